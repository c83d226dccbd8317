"""The ways to the pad's screens."""

from __future__ import annotations

from games.companion.pad import MANIFEST, PAGE_NAMES, is_format_1
from games.companion.routes import left_open
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from lib.core.app import App
    from lib.saves.store import Store
    from lib.ui.screen import Screen


dice = route("games.companion.pad.screens.dice.DicePage")
scores = route("games.companion.pad.screens.scores.Play")
history = route("games.companion.pad.screens.history.History")
result = route("games.companion.pad.screens.result.PadResult")
sums = route("games.companion.pad.screens.sums.Sums")
more = route("games.companion.pad.screens.more.PadMore")
setup = route("games.companion.pad.screens.setup.PadSetup")
favourites = route("games.companion.pad.screens.favourites.Favourites")
mixer = route("games.companion.pad.screens.mixer.Mixer")
stake = route("games.companion.pad.screens.stake.Stake")
PAGES: Pages = {"dice": dice, "scores": scores, "history": history, "result": result, "sums": sums}
_PAGE_AT = 2  # in a save


def _bring_up_to_date(store: Store) -> None:
    if is_format_1(store.get(MANIFEST.key)):
        from games.companion.old_formats.pad_1 import upgrade

        try:
            upgrade(store)
        except ValueError:
            pass  # the page reports the damage


def open_dice(app: App) -> Screen:
    _bring_up_to_date(app.store)
    return dice()(app)


def open_page(app: App) -> Screen:
    _bring_up_to_date(app.store)
    return left_open(app, MANIFEST.key, _PAGE_AT, [PAGES[name] for name in PAGE_NAMES])
