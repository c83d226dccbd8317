"""The face of whoever flips, large: their own animal, a rival, or a smiley for a guest."""

from __future__ import annotations

from games.ouch.views.pictures import THINGS
from games.ouch.views.tiles import HAPPY_TILE, HURT_TILE, TENSE_TILE
from lib.people.faces import ANIMALS, CALM, GLAD, GLUM
from lib.ui.kit import layer, load_art, put, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art

HAPPY, TENSE, HURT = 0, 1, 2  # also the tiles of art/moods
_SMILEYS = (HAPPY_TILE, TENSE_TILE, HURT_TILE)
_RIVAL_MOODS = (GLAD, CALM, GLUM)


class Picker:
    def __init__(self, group: Group, x: int, y: int, art: Art) -> None:
        self._smiley = sprite(layer(group, x + 2, y, 2), THINGS, TENSE_TILE, 0, 0)
        tripled = layer(group, x, y, 3)
        self._face = sprite(tripled, art, 0, 0, 0)
        self._mood = sprite(tripled, load_art("/games/ouch/art/moods"), 0, -1, 0)

    def show(self, face: int, mood: int) -> None:
        is_rival = face > ANIMALS
        reveal(self._smiley, not face)
        put(self._smiley, 0, _SMILEYS[mood])
        put(self._face, 0, face + _RIVAL_MOODS[mood] * is_rival)
        put(self._mood, 0, mood if face and not is_rival else HAPPY)

    def lift(self, height: int) -> None:
        (self._face if self._smiley.hidden else self._smiley).y = -height
