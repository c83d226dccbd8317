"""The ways to the pad's screens."""

from __future__ import annotations

from games.companion.pad import MANIFEST, PAGE_NAMES, is_format_1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from games.companion.pad.screens.favourites import Favourites
    from games.companion.pad.screens.history import History
    from games.companion.pad.screens.mixer import Mixer
    from games.companion.pad.screens.more import PadMore
    from games.companion.pad.screens.result import PadResult
    from games.companion.pad.screens.scores import Play
    from games.companion.pad.screens.setup import PadSetup
    from games.companion.pad.screens.stake import Stake
    from games.companion.pad.screens.sums import Sums
    from games.companion.pad.screens.upgrading import Upgrading
    from lib.saves.store import Store
    from lib.ui.screen import Route


def scores() -> type[Play]:
    from games.companion.pad.screens.scores import Play

    return Play


def history() -> type[History]:
    from games.companion.pad.screens.history import History

    return History


def result() -> type[PadResult]:
    from games.companion.pad.screens.result import PadResult

    return PadResult


def sums() -> type[Sums]:
    from games.companion.pad.screens.sums import Sums

    return Sums


def more() -> type[PadMore]:
    from games.companion.pad.screens.more import PadMore

    return PadMore


def setup() -> type[PadSetup]:
    from games.companion.pad.screens.setup import PadSetup

    return PadSetup


def favourites() -> type[Favourites]:
    from games.companion.pad.screens.favourites import Favourites

    return Favourites


def mixer() -> type[Mixer]:
    from games.companion.pad.screens.mixer import Mixer

    return Mixer


def stake() -> type[Stake]:
    from games.companion.pad.screens.stake import Stake

    return Stake


def upgrading() -> type[Upgrading]:
    from games.companion.pad.screens.upgrading import Upgrading

    return Upgrading


PAGES: Pages = {"dice": MANIFEST.setup, "scores": scores, "history": history, "result": result, "sums": sums}
_PAGE_AT = 2  # in a save; the page itself finds out whether the rest is sound


def page_left_open(store: Store) -> Route[[]]:
    saved = store.get(MANIFEST.key)
    page = saved[_PAGE_AT] if len(saved) > _PAGE_AT and not is_format_1(saved) else 0
    return PAGES[PAGE_NAMES[page % len(PAGE_NAMES)]]
