"""The whole picture of a game: the table or the close-up of a flip, above everyone's cards and the note."""

from __future__ import annotations

from displayio import Group

from games.ouch.views.collections import Collections
from games.ouch.views.flip_view import FlipView
from games.ouch.views.note import Note
from lib.play.seat_look import face_art
from lib.ui.kit import layer, redraw_all


class Stage:
    """Its owner draws a table in the group `table`."""

    def __init__(self, group: Group, faces: list[int]) -> None:
        art = face_art(faces)
        self.collections = Collections(group, faces, art)
        self.note = Note(group, faces, art)
        self._shown, self._aside = layer(group), Group()
        self.table = layer(self._shown)
        self.flip = FlipView(self._aside, faces, art)

    def turn_to(self, view: Group) -> None:
        """`table`, or the flip's group."""
        if self._shown[0] is not view:
            self._aside.append(self._shown.pop())
            self._shown.append(self._aside.pop(0))
            redraw_all()
