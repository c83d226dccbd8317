"""The table: six cards, and beside them who picks, the pile and the odds."""

from __future__ import annotations

from games.ouch.rules import BOX, MOST_GLOVES, PICKING, PLACES
from games.ouch.views import collections
from games.ouch.views.pictures import CARD, HAND, NO_EDGE, THINGS, Face, hold
from games.ouch.views.tiles import FENNEC_TILE, GLOVE_TILE, PILE_TILE, SNAKE_TILE
from lib.languages import _
from lib.play.seat_look import Portrait
from lib.ui.colours import CREAM, INK, NAVY, RED, SAND, SEATS
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.icons import SEAT
from lib.ui.kit import CENTRED, ICONS, WIDTH, Text, layer, panel, put, recolour, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.ouch.rules import Ouch
    from lib.ui.kit import Art

TOP, BOTTOM, SIDE = 0, collections.TOP, 105
PASS_PLACE = PLACES  # the button that declines a fennec's extra flip
_PASS_WIDTH, _PASS_HEIGHT = 49, 16


def corner(place: int) -> tuple[int, int]:
    return (SIDE + 3, 45) if place == PASS_PLACE else (3 + place % 3 * 34, 1 + place // 3 * 31)


def odds_text(odds: int) -> str:
    # Translators: at most 10 letters, also for the 100% of a glove.
    return _("100% safe") if odds == 100 else _("{number}% safe").format(number=odds)


class TableView:
    def __init__(self, group: Group, names: list[str], faces: list[int], art: Art) -> None:
        self._names, self._seat_faces = names, faces
        table = layer(group)
        rect(table, SAND, 0, 0, SIDE, BOTTOM)
        self._side = rect(table, SAND, SIDE, TOP, WIDTH - SIDE, BOTTOM - TOP)
        self._faces = [Face(table, *corner(place)) for place in range(PLACES)]
        self._portrait = Portrait(table, art, SIDE + 1, 1)
        self._name = Text(table, SIDE + 14, 2, width=8)
        self._gloves = [sprite(table, THINGS, GLOVE_TILE, SIDE + 6 * at, 12) for at in range(MOST_GLOVES)]
        self._snake = layer(table, SIDE + 27, 12)
        sprite(self._snake, THINGS, SNAKE_TILE, 0, 0)
        self._snake_owner = sprite(self._snake, ICONS, SEAT, 15, 4)
        sprite(table, THINGS, PILE_TILE, SIDE + 1, 28)
        self._pile = Text(table, SIDE + 19, 30, width=6, font=BIG)
        self._chance = Text(table, SIDE + 3, 48, width=10, align=CENTRED)
        self._pass = layer(table, *corner(PASS_PLACE))
        panel(self._pass, CREAM, 0, 0, _PASS_WIDTH, _PASS_HEIGHT)
        sprite(self._pass, THINGS, FENNEC_TILE, 1, 0)
        Text(self._pass, 18, 3, _("pass"), 6, align=CENTRED)
        self._frame = Frame(table, NAVY, 3)
        self._hand, self._is_gloved = sprite(table, HAND, 0, 0, 0), False

    def show(self, state: Ouch) -> None:
        seat, left = state.seat, sum(state.pile)
        for place, face in enumerate(self._faces):
            face.show(state.table[place])
        recolour(self._side, SEATS[seat])
        self._portrait.show(seat, self._seat_faces[seat])
        self._name.show(self._names[seat])
        self._is_gloved = state.gloves[seat] > 0
        for at, glove in enumerate(self._gloves):
            reveal(glove, at < state.gloves[seat])
        self._pile.show(_("last!") if left == 1 else str(left))  # each flip is followed by one from the pile
        self._pile.tint(RED if left <= state.players else INK)
        reveal(self._snake, state.snake_owner != BOX)
        put(self._snake_owner, 0, SEAT + max(0, state.snake_owner))
        reveal(self._pass, state.fennec >= 0 and state.phase == PICKING)

    def point(self, place: int, edge: int, odds: int) -> None:
        """Frame a place; with an edge, put the hand on it; with odds, show them."""
        x, y = corner(place)
        if place == PASS_PLACE:
            self._frame.around(x, y, _PASS_WIDTH, _PASS_HEIGHT - 2)
        else:  # there is no room above and below a card, so the frame lies on its margin
            self._frame.around(x, y + 2, CARD, CARD - 5)
        reveal(self._hand, edge != NO_EDGE)
        if edge != NO_EDGE:
            hold(self._hand, edge, x, y, CARD, self._is_gloved)
        self._chance.show(odds_text(odds) if odds else "")
