"""How often each sum has come up in this game, beside what is expected."""

from __future__ import annotations

from games.companion.bases.pad_page import PadPage
from games.companion.pad.rolling.handful import range_of
from games.companion.pad.rolling.names import name_of
from games.companion.pad.rolling.odds import CERTAIN, chances
from games.companion.pad.rolling.tray import Tray, sums_to_a_bar
from lib.core.keys import SELECT, A, B, across
from lib.languages import _, ngettext
from lib.ui.colours import BROWN, INK, ORANGE, YELLOW
from lib.ui.fonts import note_line
from lib.ui.kit import WIDTH, Text, place, rect
from lib.ui.page import page

_TOP, _FLOOR = 32, 96
_PARTS = 1024  # of a roll, in which the expected counts are kept


class Sums(PadPage):
    """Left and right read a bar, and A goes back to the dice. SELECT counts afresh, which B undoes."""

    name, page = "pad-sums", "sums"

    def build(self) -> None:
        group, tray, self._before_clearing = self.group, self.game.tray, b""
        page(group, _("Sums of {what}").format(what=name_of(tray.dice, 18)))
        self._chances, self._width = chances(tray.dice), sums_to_a_bar(tray.dice)
        self._lowest, count = range_of(tray.dice)[0], len(self._chances)
        self._pitch = pitch = min(24, (WIDTH - 12) // count)
        self._left = left = (WIDTH - pitch * count) // 2
        self._cursor = rect(group, YELLOW, left, _TOP - 2, pitch, _FLOOR - _TOP + 2)
        self._bars = [[rect(group, ink, 0, 0, 1, 1) for ink in (ORANGE, INK)] for _bar in range(count)]
        rect(group, BROWN, 0, _FLOOR, WIDTH, 1)
        letters = max(len(str(self._lowest)), len(str(self._lowest + count * self._width)))
        for bar in range(0, count, (5 * letters + 4) // pitch + 1):
            label = str(self._lowest + bar * self._width)
            Text(group, max(0, left + bar * pitch + (pitch - 5 * len(label)) // 2 + 1), _FLOOR + 1, label)
        rect(group, ORANGE, 2, 20, 5, 7)
        self._rolls = Text(group, 9, 19, width=16)
        rect(group, INK, 106, 23, 9, 2)
        Text(group, 117, 19, _("expected"))
        self._note, self._at = note_line(group), count // 2

    def paint(self) -> None:
        self._counts = counts = self.game.tray.tally()
        rolls, pitch = sum(counts), self._pitch
        self._expected = [chance * rolls // (CERTAIN // _PARTS) for chance in self._chances]
        tallest, high = max(_PARTS, _PARTS * max(counts), max(self._expected)), _FLOOR - _TOP
        for bar, (seen, expected) in enumerate(self._bars):
            x, height = self._left + bar * pitch, _PARTS * counts[bar] * high // tallest
            place(seen, x + 1, _FLOOR - height, pitch - 2, max(1, height))
            place(expected, x, _FLOOR - 1 - self._expected[bar] * high // tallest, pitch, 2)
        self._rolls.show(ngettext("{count} roll", "{count} rolls", rolls).format(count=rolls))
        can_undo = bool(self._before_clearing)
        self.legend = _("[<>]sum[SELECT]clear[B]undo") if can_undo else _("[<>]sum[SELECT]clear[B]dice")
        self._point()

    def _point(self) -> None:
        bar, tray = self._at, self.game.tray
        first, tenths = self._lowest + bar * self._width, (10 * self._expected[bar] + _PARTS // 2) // _PARTS
        last = min(first + self._width - 1, range_of(tray.dice)[1])
        sums = _("{fewest} to {most}").format(fewest=first, most=last) if last > first else first
        words, count = _("{number}: {count} seen, {points}.{other} expected"), self._counts[bar]
        note = words.format(number=sums, count=count, points=tenths // 10, other=tenths % 10)
        if len(note) > self._note.width:
            words = _("{number}: {count}, exp. {points}")
            note = words.format(number=sums, count=count, points=(tenths + 5) // 10)
        self._note.show(note)
        self._cursor.x = self._left + bar * self._pitch

    def key(self, key: int) -> None:
        pad = self.game
        if key == SELECT or (key == B and self._before_clearing):
            if key == SELECT:
                self._before_clearing = self._before_clearing or pad.tray.pack()
                pad.tray.forget_sums()
            else:
                pad.tray, self._before_clearing = Tray(self._before_clearing), b""
            self.save()
            self.paint()
        elif key in (A, B):
            self.turn_to(pad.dice_page())
        elif across(key):
            self._at = (self._at + across(key)) % len(self._bars)
            self._point()
