"""The ways to the pad's screens."""

from __future__ import annotations

from games.companion.pad import MANIFEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from games.companion.pad.screens.history import History
    from games.companion.pad.screens.more import PadMore
    from games.companion.pad.screens.result import PadResult


def history() -> type[History]:
    from games.companion.pad.screens.history import History

    return History


def result() -> type[PadResult]:
    from games.companion.pad.screens.result import PadResult

    return PadResult


def more() -> type[PadMore]:
    from games.companion.pad.screens.more import PadMore

    return PadMore


PAGES: Pages = {"dice": MANIFEST.setup, "history": history, "result": result}
