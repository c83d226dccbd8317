"""The whole picture of a game in play: the table or the close-up of a flip, above everyone's cards."""

from __future__ import annotations

from displayio import Group

from games.ouch.views.collections import Collections
from games.ouch.views.flip_view import FlipView
from games.ouch.views.table_view import TableView
from lib.play.seat_look import face_art
from lib.ui.fonts import note_line
from lib.ui.kit import layer, redraw_all, reveal


class Stage:
    def __init__(self, group: Group, names: list[str], faces: list[int]) -> None:
        art = face_art(faces)
        self.collections = Collections(group, faces, art)
        self._shown, self._aside = layer(group), Group()
        self.table = TableView(self._shown, names, faces, art)
        self.flip = FlipView(self._aside, art)
        self._note = layer(group)
        self._words = note_line(self._note)

    def turn_to(self, view: TableView | FlipView) -> None:
        if self._shown[0] is not view.group:
            self._aside.append(self._shown.pop())
            self._shown.append(self._aside.pop(0))
            redraw_all()

    def say(self, text: str) -> None:
        """The note covers the last seat's cards, so it is hidden when it has no words."""
        reveal(self._note, bool(text))
        if text:
            self._words.show(text)
