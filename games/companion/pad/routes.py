"""The ways to the pad's screens. What an earlier release stored is brought up to date on the way."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad import MANIFEST
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.core.app import App
    from lib.ui.screen import AnyRoute, Screen

more = route("games.companion.pad.menus.more.PadMore")
players = route("games.companion.pad.menus.players.Players")
setup = route("games.companion.pad.menus.setup.PadSetup")
rules_editor = route("games.companion.pad.menus.rules_editor.RulesEditor")
naming = route("games.companion.pad.menus.naming.Naming")
favourites = route("games.companion.pad.menus.favourites.Favourites")
mixer = route("games.companion.pad.menus.mixer.Mixer")
dice = route("games.companion.pad.pages.dice.Dice")
_history = route("games.companion.pad.pages.history.History")
_upgrading = route("games.companion.old_formats.upgrading.Upgrading")
_PAGES: list[AnyRoute] = [  # as in Pad.PAGES
    dice,
    route("games.companion.pad.pages.card.Card"),
    route("games.companion.pad.pages.farkle.Farkle"),
    route("games.companion.pad.pages.scores.Scores"),
    _history,
    route("games.companion.pad.pages.result.PadResult"),
    route("games.companion.pad.pages.sums.Sums"),
]
PAGE_AT, DICE_PAGE_AT, FLAGS_AT = 1, 2, 7  # in the save


def _in_play(app: App, at: int, again: AnyRoute) -> Screen:
    if not app.store.get(MANIFEST.entry) and app.store.get(MANIFEST.key):
        return _upgrading()(app, again)
    return routes.left_open(app, MANIFEST.entry, at, _PAGES)


def _kept(app: App, screen: AnyRoute) -> Any:
    if any("leaf" not in key and app.store.get(key) for key in app.store.keys_from("kept-pad-")):
        return _upgrading()(app, screen)
    return screen()(app)


def open_page(app: App) -> Screen:
    return _in_play(app, PAGE_AT, MANIFEST.play or dice)


def open_dice(app: App) -> Screen:
    return _in_play(app, DICE_PAGE_AT, MANIFEST.setup)


def open_kept(app: App) -> Any:
    return _kept(app, _history)


def open_amend(app: App) -> Any:
    return _kept(app, routes.amend)
