"""A person's stickers. Those still to be won are blanks that say how."""

from __future__ import annotations

from lib.core.keys import A, B, across, down
from lib.languages import _
from lib.people.career import STICKERS, read_career
from lib.people.roster import person, read_people
from lib.people.screens.stickers import COMMON, name_and_feat, read_stickers
from lib.ui.colours import SAND
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, Text, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

_COLUMNS = 7


class Album(Screen):
    """The directions choose a sticker, and A or B goes back."""

    name = "people-album"
    legend = _("[@]move [B]back")

    def enter(self, number: int) -> None:
        app, group = self.app, self.group
        folders = [("", COMMON)] + [(game.key, game.file("")) for game in app.menu if game.rules]
        stickers = [(key, folder, sticker) for key, folder in folders for sticker in read_stickers(folder)]
        career = read_career(app.store, number)
        page(group, _("{name}'s stickers").format(name=person(read_people(app.store), number)[0]))
        self._stickers: list[tuple[str, str, int]] = []
        self._pitch = 68 // ((len(stickers) - 1) // _COLUMNS + 1)
        for at, (key, folder, (art, tile, line)) in enumerate(stickers):
            x, y = self._corner(at)
            is_won = career.get(STICKERS + key, 0) >> tile & 1
            if is_won:
                sprite(group, art, tile, x, y)
            else:
                rect(group, SAND, x + 2, y + 2, 14, 14)
            self._stickers.append((folder, line, is_won))
        self._name, self._note = Text(group, 2, 92, width=26, align=CENTRED, font=BIG), note_line(group)
        self._frame, self._index = Frame(group), 0
        self._point()

    def _corner(self, at: int) -> tuple[int, int]:
        return 5 + at % _COLUMNS * 22, 23 + at // _COLUMNS * self._pitch

    def _point(self) -> None:
        (x, y), (folder, line, is_won) = self._corner(self._index), self._stickers[self._index]
        name, feat = name_and_feat(folder, line)
        self._frame.around(x, y, 18, 18)
        self._name.show(name if is_won else _("Still to win"))
        self._note.show(feat)

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop()
        else:
            self._index = (self._index + across(key) + _COLUMNS * down(key)) % len(self._stickers)
            self._point()
