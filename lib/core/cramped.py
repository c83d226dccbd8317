"""Making room for a game on a drive that is not linked: plain source, or one with a game written for 1.0."""

from __future__ import annotations

import sys

from lib import UNLINKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.core.app import App

if UNLINKED:
    from lib.core import give_up_spare
    from lib.manifest import listed

    _FOR_PLAY_ALONE = "lib.play.turns"
    _set_aside: list[tuple[int, str]] = []  # places in the menu, and their packages

    def make_room(app: App, route: object, unload: Callable[[str], None]) -> None:
        """Before a lowest screen opens. While it is a game's, the other games are out of the menu."""
        menu = app.menu
        assert isinstance(menu, list)
        while _set_aside:
            at, package = _set_aside.pop()
            menu.insert(at, listed(package))
        games = [
            game
            for game in menu + [app.playing]
            if game and route in (game.setup, game.play, game.scores, game.lesson)
        ]
        if not games:
            return
        game = games[0]
        if route is not game.setup:
            give_up_spare()  # a game's largest module can be compiled only at the first attempt
        for at in range(len(menu) - 1, -1, -1):
            other: Any = menu[at]
            is_whole = getattr(sys.modules.get(other.package), "MANIFEST", None) is other
            if is_whole and other.package.split(".")[1] != game.package.split(".")[1]:
                _set_aside.append((at, other.package))
                unload(other.package)
                menu.pop(at)
                for name in list(other.__dict__):
                    setattr(other, name, None)  # games.MENU still holds it
        if route is game.scores and _FOR_PLAY_ALONE in sys.modules:
            unload(_FOR_PLAY_ALONE)
