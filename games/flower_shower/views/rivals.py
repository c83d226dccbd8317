"""How a rival takes what it has just scored."""

from __future__ import annotations

from lib.people.faces import GLAD, GLUM
from lib.play.reactions import LUCK, MISHAP, reaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.views.desk import Desk


def react(desk: Desk, kind: int, points: int, turn: int) -> None:
    if points:
        desk.pull_face(GLAD if points > 0 else GLUM)
        desk.say("%+d  %s" % (points, reaction(kind, LUCK if points > 0 else MISHAP, turn)))
