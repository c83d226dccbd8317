"""What is told beside a flipped card: a tile of THINGS, and two lines of ten letters, parted by a bar."""

from __future__ import annotations

from games.ouch.cards import FENNEC, KINDS, SNAKE
from games.ouch.rules import DISCARDING, FULL_HAND
from games.ouch.views.tiles import (
    BOX_TILE,
    FENNEC_TILE,
    FLAG_TILE,
    GLOVE_TILE,
    PILE_TILE,
    POISON_TILE,
    SNAKE_TILE,
)
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch

SIDE = 109  # where it begins
AT_THE_SIDE = (SIDE + 20, 12)

NOTHING = (-1, "")
INTO_THE_BOX = (BOX_TILE, _("Into|the box"))
GLOVE = (GLOVE_TILE, _("The glove|saved you"))
SEVENTH_CARD = (FLAG_TILE, _("7 cards!|One to go"))


def sequel(state: Ouch) -> tuple[int, str]:
    """What the latest flip leads to. Animals do nothing after the last flip."""
    animal = -1 if state.is_decided() else state.card % KINDS
    if state.phase == DISCARDING:
        return POISON_TILE, _("Lose one|card too!")
    if state.pricked():
        is_stolen = any(is_won for _seat, _card, is_won in state.moved)
        return (SNAKE_TILE, _("The snake|takes it!")) if is_stolen else INTO_THE_BOX
    if animal == FENNEC and state.fennec >= 0:
        return FENNEC_TILE, _("Pick|again!")
    if animal == SNAKE and state.snake_owner == state.picker:
        return SNAKE_TILE, _("The snake|is waiting")
    if len(state.hands[state.picker]) == FULL_HAND - 1 and not state.is_decided():
        return SEVENTH_CARD
    return GLOVE if state.used_glove else NOTHING


def why_it_ends(state: Ouch) -> tuple[int, str]:
    if max(map(len, state.hands)) == FULL_HAND:
        return FLAG_TILE, _("8 cards!|The end")
    return PILE_TILE, _("Last card!|The end")
