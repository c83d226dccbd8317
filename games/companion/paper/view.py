"""The dark die above, and a card for each seat with its light die and its total."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.views.figures import figure
from games.companion.views.seat_tag import SeatTag
from games.flower_shower.rules import DARK, SOLO_REROLLS
from lib.languages import _, pgettext
from lib.ui.colours import CREAM, INK, NAVY, RED, SAND, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.icons import DARK_DIE, DIE, NO
from lib.ui.kit import (
    CENTRED,
    ICONS,
    NOTE_Y,
    WIDTH,
    Text,
    layer,
    load_art,
    put,
    recolour,
    rect,
    reveal,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.companion.paper.game import Paper

_DARK_STYLE = 7  # in lib/art/dice, where the light style is 0
TOP = 35


class PaperView:
    def __init__(self, group: Group, players: int, faces: list[int]) -> None:
        solo, self._pitch = players == 1, WIDTH // players
        rect(group, INK, 0, 0, WIDTH, NOTE_Y)
        self._bar = rect(group, SAND, 0, 0, WIDTH, TOP)
        Text(group, 117, 1, pgettext("8 letters", "turn"), 8, NAVY, CENTRED)
        self._last_turn = Text(group, 117, 25, "", 8, NAVY, CENTRED)
        self._turn = figure(group, 120, 11, 3, 2, colour=NAVY)
        self._name = Text(group, 42, 4, width=8, font=BIG)
        Text(group, 42, 19, pgettext("7 letters", "rerolls") if solo else _("has dark die"), colour=NAVY)
        self._rerolls = sprite(group, ICONS, 0, 80, 18, SOLO_REROLLS)
        self._cards, self._totals = [], []
        self._places = [(4, 2, 2)]  # x, y and scale of each die
        for seat in range(players):
            x = seat * self._pitch
            middle = x + self._pitch // 2
            self._cards.append(rect(group, CREAM, x + 1, TOP + 1, self._pitch - 2, NOTE_Y - TOP - 2))
            SeatTag(group, FACES, x + 1, TOP + 1).show(seat, faces[seat])
            if players > 2:
                self._places.append((middle - 16, TOP + 12, 2))
                self._totals.append(figure(group, middle - 16, TOP + 47, 2, 3))
            elif solo:
                self._places.append((14, TOP + 14, 3))
                self._totals.append(figure(group, 78, TOP + 17, 2, 6))
            else:
                self._places.append((middle - 12, TOP + 4, 2))
                self._totals.append(figure(group, middle - 22, TOP + 39, 2, 4))
        self._holder = sprite(group, ICONS, DARK_DIE, 0, TOP + 1)
        self._frame = Frame(group, RED, 3)
        art, blank = load_art("/lib/art/dice"), load_art("/games/companion/paper/art/unrolled")
        self._dice = [sprite(layer(group, *place), art, 0, 0, 0) for place in self._places]
        self._unrolled = layer(group)
        for die, place in enumerate(self._places):
            sprite(layer(self._unrolled, *place), blank, int(die == DARK), 0, 0)

    def show(self, game: Paper, name: str) -> None:
        self._turn.show(str(game.turn))
        self._last_turn.show(_("of {count}").format(count=game.last_turn) if game.last_turn else "")
        recolour(self._bar, WHITE if game.later else SAND)
        reveal(self._unrolled, not game.rolled())
        self._name.show(name)
        self._holder.x = (game.active + 1) * self._pitch - 13
        self.land(game)
        for seat, card in enumerate(self._cards):
            recolour(card, SEATS[seat] if seat == game.active else CREAM)
            self._totals[seat].show(str(game.dice[DARK] + game.dice[1 + seat]) if game.rolled() else "?")
        for at in range(SOLO_REROLLS * (game.players == 1)):
            put(self._rerolls, at, DIE if at < game.rerolls else NO)

    def land(self, game: Paper) -> None:
        for die, picture in enumerate(self._dice):
            put(picture, 0, game.dice[die] + (_DARK_STYLE if die == DARK else 0))
            if picture.y:
                picture.y = 0
            reveal(picture, game.rolled())

    def point(self, die: int) -> None:
        """Frame one of the dice, or none for -1."""
        x, y, scale = self._places[die]
        if die < 0:
            self._frame.hide()
        else:
            self._frame.around(x, y, 16 * scale, 16 * scale)

    def tumble(self, dice: range) -> Iterator[int]:
        """Throw these dice into the air. The faces on the way are only for show."""
        for seat, total in enumerate(self._totals):
            if dice[0] in (DARK, 1 + seat):
                total.show("?")
        for face in (0, 4, 0, 1, 0):
            for die in dice:
                style = _DARK_STYLE if die == DARK else 0
                self._dice[die][0] = style + (face and (face + die) % 6 + 1)
                self._dice[die].y = 0 if face else -1
            yield 60
