"""What the play screen needs of a challenge."""

from __future__ import annotations

from games.flower_shower.challenge.codes import shared_code
from games.flower_shower.challenge.dice import face_due
from games.flower_shower.challenge.latest import current
from lib.ui.colours import NAVY, WHITE
from lib.ui.icons import DIE
from lib.ui.kit import BAR_HEIGHT, ICONS, WIDTH, Text, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from lib.core.app import App
    from lib.match import Match


def set_dice(app: App, match: Match, group: Group) -> Callable[[], int]:
    """Show the challenge's code, and return what throws its dice. Without a saved code, they are random."""
    number = current(app.store)[0]
    if number < 0 or len(match.seats) > 1:
        return app.dice.roll
    rect(group, NAVY, WIDTH - 57, 0, 57, BAR_HEIGHT)
    sprite(group, ICONS, DIE, WIDTH - 56, 0)
    Text(group, WIDTH - 42, 1, shared_code(app, number), colour=WHITE)
    return lambda: face_due(number, match.state, match.log[-1])
