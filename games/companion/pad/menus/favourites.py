"""The six favourite handfuls."""

from __future__ import annotations

from games.companion.pad import remembered, routes
from games.companion.pad.rolling.handful import sides_of
from games.companion.pad.rolling.names import name_of
from games.companion.pad.views.tray_view import SHAPES, shape_of
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.route import route
from lib.ui.colours import SAND
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import Text, put, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

_mixer = route("games.companion.pad.menus.mixer.Mixer")
_WIDE, _HIGH, _LETTERS = 76, 25, 9


def _corner(at: int) -> tuple[int, int]:
    return 2 + at % 2 * (_WIDE + 4), 21 + at // 2 * (_HIGH + 4)


class Favourites(Screen):
    """The directions choose, A rolls these dice, and SELECT changes them. B undoes that, or goes back."""

    name = "pad-favourites"

    def enter(self, in_use: bytes) -> None:
        group, self._favourites = self.group, remembered.read(self.app.store, remembered.FAVOURITES)
        page(group, _("Favourite dice"))
        self._cards = []
        for at in range(len(self._favourites)):
            x, y = _corner(at)
            rect(group, SAND, x, y, _WIDE, _HIGH)
            die = sprite(group, SHAPES, 0, x + 2, y + 4)
            self._cards.append((die, Text(group, x + 21, y + 6, width=_LETTERS, font=BIG)))
        self._frame, self._note = Frame(group), note_line(group)
        self._at = self._favourites.index(in_use) if in_use in self._favourites else 0
        self._earlier: list[list[bytes]] = []
        self._paint()

    def _paint(self) -> None:
        for (die, text), dice in zip(self._cards, self._favourites):
            sides = sides_of(dice)[-1]
            put(die, 0, shape_of(sides) + 5 * (sides == 6))
            text.show(name_of(dice, _LETTERS))
        self.legend = (
            _("[A]roll[SELECT]change[B]undo") if self._earlier else _("[A]roll[SELECT]change[B]back")
        )
        self._point()

    def _point(self) -> None:
        self._frame.around(*_corner(self._at), _WIDE, _HIGH)
        self._note.show(name_of(self._favourites[self._at], 27))

    def key(self, key: int) -> None:
        if key == A:
            self.app.go(routes.dice, self._favourites[self._at])
        elif key == SELECT:
            self.app.push(_mixer, self._favourites[self._at], self._change)
        elif key == B and self._earlier:
            self._keep(self._earlier.pop())
        elif key == B:
            self.app.pop()
        else:
            self._at = ((self._at ^ abs(across(key))) + 2 * down(key)) % len(self._favourites)
            self._point()

    def _change(self, dice: bytes) -> None:
        self._earlier = self._earlier[-5:] + [self._favourites]
        self._keep([dice if at == self._at else other for at, other in enumerate(self._favourites)])

    def _keep(self, favourites: list[bytes]) -> None:
        self._favourites = favourites
        remembered.write(self.app.store, remembered.FAVOURITES, favourites)
        self._paint()
