"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from games.companion.paper.screens.dice import Play
    from games.companion.paper.screens.more import PaperMore
    from games.companion.paper.screens.result import PaperResult
    from games.companion.paper.screens.sheet_entry import SheetEntry


def dice() -> type[Play]:
    from games.companion.paper.screens.dice import Play

    return Play


def sheet_entry() -> type[SheetEntry]:
    from games.companion.paper.screens.sheet_entry import SheetEntry

    return SheetEntry


def result() -> type[PaperResult]:
    from games.companion.paper.screens.result import PaperResult

    return PaperResult


def more() -> type[PaperMore]:
    from games.companion.paper.screens.more import PaperMore

    return PaperMore


PAGES: Pages = {"play": dice, "sheet": sheet_entry, "result": result}
IN_ORDER = dice, sheet_entry, result  # as a save numbers them
