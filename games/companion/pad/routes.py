"""The ways to the pad's screens. What an earlier release stored is brought up to date on the way."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad import MANIFEST
from games.companion.parts.storing import put_in_play
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from games.companion.pad.pad import Pad
    from lib.core.app import App
    from lib.ui.screen import AnyRoute

more = route("games.companion.pad.menus.more.PadMore")
favourites = route("games.companion.pad.menus.favourites.Favourites")
dice = route("games.companion.pad.pages.dice.Dice")
_result = route("games.companion.pad.pages.result.PadResult")
_history = route("games.companion.pad.pages.history.History")
_upgrading = route("games.companion.old_formats.upgrading.Upgrading")
_PAGES: list[AnyRoute] = [  # as in Pad.PAGES
    dice,
    route("games.companion.pad.pages.card.Card"),
    route("games.companion.pad.pages.farkle.Farkle"),
    route("games.companion.pad.pages.scores.Scores"),
    _history,
    _result,
    route("games.companion.pad.pages.sums.Sums"),
]
PAGE_AT, DICE_PAGE_AT, FLAGS_AT = 1, 2, 7  # in the save


def turn_to(app: App, pad: Pad, page: str) -> None:
    """Save the pad, and open this page. The ending celebrates, unless it has been seen already."""
    has_just_ended, pad.page = page == "result" and pad.page not in ("result", "history"), page
    pad.save(app.store)
    if has_just_ended:
        app.go(_result, True)
    else:
        app.play(MANIFEST)


def put_away(app: App) -> None:
    """A game in which nothing was written has no result."""
    put_in_play(app.store, MANIFEST, [])
    app.home()


def open_page(app: App, at: int = PAGE_AT) -> Any:
    """The one whose number is byte `at` of the save. That page finds out whether the save is sound."""
    saved = app.store.get(MANIFEST.entry)
    if not saved and app.store.get(MANIFEST.key):
        return _upgrading()(app, (at == PAGE_AT and MANIFEST.play) or MANIFEST.setup)
    return _PAGES[sum(saved[at : at + 1]) % len(_PAGES)]()(app)


def open_dice(app: App) -> Any:
    return open_page(app, DICE_PAGE_AT)


def open_kept(app: App, screen: AnyRoute = _history) -> Any:
    if any("leaf" not in key and app.store.get(key) for key in app.store.keys_from("kept-pad-")):
        return _upgrading()(app, screen)
    return screen()(app)


def open_amend(app: App) -> Any:
    return open_kept(app, routes.amend)
