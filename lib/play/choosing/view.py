"""The picture of a set-up: the players' faces, and four lines of buttons and choices."""

from __future__ import annotations

from lib.languages import _
from lib.play.seat_look import Portrait
from lib.ui.colours import RED, SEATS
from lib.ui.fonts import note_line
from lib.ui.frame import Frame
from lib.ui.icons import HEART, MINUS, NONE, PLUS
from lib.ui.kit import CENTRED, FACE_ART, ICONS, WIDTH, Text, drop, layer, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.rows import Row

    Box = tuple[int, int, int, int]
    Seat = tuple[str, int, bool]  # the name, the face, and whether it is a little kid's

LINES = 4
_FACES_Y, _FACES_WIDTH, _FACES_HEIGHT = 20, 144, 32
_TOP, _PITCH, _HALF = 55, 13, WIDTH // 2
_CELLS = 28


class SetupView:
    """Its methods return the boxes of what they show, for the cursor."""

    def __init__(self, group: Group) -> None:
        self._table = layer(group)
        self._seats: list[Seat] = []
        layer(self._table)
        self._signs = [sprite(group, ICONS, NONE, _FACES_WIDTH + 2, _FACES_Y + y) for y in (2, 18)]
        self._slots = [
            [
                (sprite(group, ICONS, NONE, x + 2, y), Text(group, x + 15, y + 1, width=13 if x else _CELLS))
                for x in (0, _HALF - 1)
            ]
            for y in range(_TOP, _TOP + LINES * _PITCH, _PITCH)
        ]
        self._note, self._frame = note_line(group), Frame(group, RED, 1)
        self._thick = Frame(group)

    def show_seats(self, seats: list[Seat], may_grow: bool, may_shrink: bool) -> list[Box]:
        pitch = min(48, _FACES_WIDTH // len(seats))
        left = 2 + (_FACES_WIDTH - pitch * len(seats)) // 2
        boxes = [(left + seat * pitch, _FACES_Y, pitch - 2, _FACES_HEIGHT) for seat in range(len(seats))]
        if seats != self._seats:
            self._seats = seats
            drop(self._table)
            table, art, letters = layer(self._table), load_art(FACE_ART), (pitch - 2) // 5
            for seat, (name, face, is_little) in enumerate(seats):
                x, y, width = boxes[seat][:3]
                rect(table, SEATS[seat], *boxes[seat])
                Portrait(layer(table, x + width // 2 - 12, y, 2), art, 0, 0).show(seat, face)
                label = (
                    _("Guest") if not face else name if len(name) <= letters else name[: letters - 1] + "."
                )
                Text(table, x + (width - 5 * letters) // 2, y + 22, label, letters, align=CENTRED)
                if is_little:
                    sprite(table, ICONS, HEART, x + width - 12, y - 1)
        for sign, tile, is_shown in zip(self._signs, (PLUS, MINUS), (may_grow, may_shrink)):
            put(sign, 0, tile if is_shown else NONE)
            boxes += [(sign.x, sign.y, 12, 12)] * is_shown
        return boxes

    def show_line(self, line: int, rows: list[Row]) -> list[Box]:
        """One choice, or up to two commands."""
        boxes = []
        for at, (icon, text) in enumerate(self._slots[line]):
            tile, label, value = rows[at][:3] if at < len(rows) else (NONE, "", "")
            put(icon, 0, tile)
            if value:
                value = f"< {value} >"
                label = label + " " * max(1, _CELLS - len(label) - len(value)) + value
            text.show(label)
            if label:
                boxes.append((icon.x - 1, icon.y, WIDTH - 2 if value else _HALF - 1, _PITCH - 2))
        return boxes

    def point(self, box: Box, note: str) -> None:
        is_face = box[3] == _FACES_HEIGHT
        (self._frame if is_face else self._thick).hide()
        (self._thick if is_face else self._frame).around(*box)
        self._note.show(note)
