"""Starting a solo game from the trail or from a challenge, which leaves the set-up's choices as they are."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from lib.match import HUMAN, new_log
from lib.people.roster import sit_down
from lib.screens import routes
from lib.ui.icons import PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.core.app import App


def unless_refused(app: App, start: Callable[[], None]) -> None:
    """Asks first if that would replace an unfinished game."""
    if app.store.get(MANIFEST.key):
        text = f"Your unfinished game of {MANIFEST.title} will be gone for good."
        app.push(routes.question, "Start a new game?", text, PLAY, "new game", start)
    else:
        start()


def start_solo(app: App, garden: bytes, flags: int = 0) -> None:
    sit_down(app.store, MANIFEST.key)
    app.store.put_match(MANIFEST.key, new_log(bytes((HUMAN,)), garden, flags))
    app.play(MANIFEST)
