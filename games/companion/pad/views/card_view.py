"""A card of five dice. A filled box shows its points, and an open one "+" and what the dice would score."""

from __future__ import annotations

from games.companion.pad.scoring.five_dice import BONUS, BONUS_AT, BOXES, FIVE_ALIKE, NAMES, UPPER
from games.companion.pad.views.seat_bar import SeatBar
from games.companion.pad.views.tray_view import NOWHERE, TrayView
from lib.ui.colours import BROWN, CREAM, GREEN, INK, SAND, WHITE, YELLOW
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, place, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.scribe import Scribe

_FELT, _TOP, _PITCH, _LETTERS, _HALF = 13, 43, 9, 15, WIDTH // 2


def _corner(box: int) -> tuple[int, int]:
    return (0, _TOP + box * _PITCH) if box < UPPER else (_HALF, _TOP + (box - UPPER) * _PITCH)


def _spread(name: str, figure: str) -> str:
    return name + " " * (_LETTERS - len(name) - len(figure)) + figure


class CardView:
    def __init__(self, group: Group, scribe: Scribe) -> None:
        self._pad = scribe.pad
        rect(group, GREEN, 0, _FELT, WIDTH, _TOP - _FELT)
        rect(group, CREAM, 0, _TOP, WIDTH, NOTE_Y - _TOP)
        rect(group, SAND, 0, _TOP + UPPER * _PITCH + 1, _HALF, _PITCH)
        self._bar, self._cursor = SeatBar(group, scribe, _FELT), rect(group, YELLOW, WIDTH, 0, _HALF, _PITCH)
        rect(group, BROWN, _HALF - 1, _TOP, 1, NOTE_Y - _TOP)
        self._boxes = [Text(group, x + 2, y, width=_LETTERS) for x, y in map(_corner, range(BOXES))]
        self._bonus = Text(group, 2, _TOP + UPPER * _PITCH, width=_LETTERS)
        self._count = [Text(group, 124, _FELT + y, "", 7, WHITE, CENTRED) for y in (3, 13)]
        self.dice = TrayView(layer(group), scribe.pad.tray.sides, (126, _FELT + 1, 27))

    def show(self, open_boxes: list[int], is_real: bool) -> None:
        sheet, seat, tray = self._pad.sheet, self._pad.seat, self._pad.tray
        card = sheet.cards[seat]
        self._bar.show(f"total {sheet.totals[seat]}")
        for box, text in enumerate(self._boxes):
            if box in open_boxes:
                figure = f"+{card.worth(box, tray.faces)}"
            else:
                extra = card.extra * (box == FIVE_ALIKE)
                figure = str(card.points[box] + extra) if box in card.points else ""
            text.tint(INK if box in card.points else GREEN)
            text.show(_spread(NAMES[box], figure))
        progress = str(BONUS) if card.upper >= BONUS_AT else f"{card.upper} of {BONUS_AT}"
        self._bonus.show(_spread("Bonus", progress))
        if tray.turn_rolls and not is_real:
            words = "roll", f"{tray.turn_rolls} of {sheet.rules.rolls}"
        else:
            words = "round", str(sheet.round_of(sheet.open_row()))
        for text, word in zip(self._count, words):
            text.show(word)
        self.dice.show(tray)

    def point(self, die: int, box: int) -> None:
        x, y = (WIDTH, 0) if box == NOWHERE else _corner(box)
        place(self._cursor, x, y + 1, _HALF, _PITCH)
        self.dice.point(die)
