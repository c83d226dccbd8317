"""Five dice, and below them a seat's card. An open box shows "+" and what the dice would score there."""

from __future__ import annotations

from games.companion.bases.dice_page import DicePage
from games.companion.pad.scoring.events import BOX
from games.companion.pad.scoring.five_dice import BONUS, BONUS_AT, BOXES, FIVE_ALIKE, NAMES, UPPER, number_of
from games.companion.pad.scoring.rules import REAL_DICE
from games.companion.pad.views.tray_view import NOWHERE, TrayView
from games.companion.views.figures import spread
from lib.core.keys import DOWN, UP, A, B, across, down
from lib.languages import _, pgettext
from lib.ui.colours import BROWN, CREAM, GREEN, INK, SAND, WHITE, YELLOW
from lib.ui.fonts import note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, place, rect

_DICE = 5
_PAR = (3, 6, 9, 12, 15, 18, 21, 14, 16, 22, 26, 14, 24)  # what a box is worth keeping for
_FELT, _TOP, _PITCH, _LETTERS, _HALF = 13, 43, 9, 15, WIDTH // 2


def _corner(box: int) -> tuple[int, int]:
    return (0, _TOP + box * _PITCH) if box < UPPER else (_HALF, _TOP + (box - UPPER) * _PITCH)


class Card(DicePage):
    """A rolls, left and right choose a die, up holds it, and down goes to the card. There the directions
    choose a box and A fills it. Real dice go in one by one: the directions turn a die, and A takes it."""

    name, page = "pad-card", "card"

    def build(self) -> None:
        group, self._is_real = self.group, self.game.rules.options & REAL_DICE > 0
        rect(group, GREEN, 0, _FELT, WIDTH, _TOP - _FELT)
        rect(group, CREAM, 0, _TOP, WIDTH, NOTE_Y - _TOP)
        rect(group, SAND, 0, _TOP + UPPER * _PITCH + 1, _HALF, _PITCH)
        self.build_bar(_FELT)
        self._cursor, self._box = rect(group, YELLOW, WIDTH, 0, _HALF, _PITCH), NOWHERE
        rect(group, BROWN, _HALF - 1, _TOP, 1, NOTE_Y - _TOP)
        self._boxes = [Text(group, x + 2, y, width=_LETTERS) for x, y in map(_corner, range(BOXES))]
        self._bonus = Text(group, 2, _TOP + UPPER * _PITCH, width=_LETTERS)
        self._count = [Text(group, 124, _FELT + y, "", 7, WHITE, CENTRED) for y in (3, 13)]
        self.dice = TrayView(layer(group), self.game.tray.sides, (126, _FELT + 1, 27))
        self._note, self.die = note_line(group), 0
        self._typed: list[int] = []  # real dice, of which the last is still being turned

    def _has_rolls_left(self) -> bool:
        return self.game.tray.turn_rolls < self.game.rules.rolls

    def _open_boxes(self) -> list[int]:
        game, is_seen = self.game, self.game.tray.is_rolled() and not self.is_rolling
        return game.sheet.cards[game.seat].open_to(game.tray.faces) if is_seen else []

    def _best_box(self) -> int:
        card, faces = self.game.sheet.cards[self.game.seat], self.game.tray.faces
        return max(self._open_boxes(), key=lambda box: card.worth(box, faces) - _PAR[box])

    def paint(self) -> None:
        sheet, seat, tray, open_boxes = self.game.sheet, self.game.seat, self.game.tray, self._open_boxes()
        if not tray.is_rolled():
            self.die, self._box = 0, NOWHERE
        elif open_boxes and not (self._has_rolls_left() or self._box in open_boxes):
            self._box = self._best_box()
        card = sheet.cards[seat]
        for box, text in enumerate(self._boxes):
            filled = str(card.points[box] + card.extra * (box == FIVE_ALIKE)) if box in card.points else ""
            text.tint(INK if filled else GREEN)
            figure = f"+{card.worth(box, tray.faces)}" if box in open_boxes else filled
            text.show(spread(NAMES[box], figure, _LETTERS))
        part = _("{number} of {count}")
        progress = str(BONUS) if card.upper >= BONUS_AT else part.format(number=card.upper, count=BONUS_AT)
        self._bonus.show(spread(pgettext("five dice", "Bonus"), progress, _LETTERS))
        rolls, number = tray.turn_rolls * (not self._is_real), sheet.round_of(sheet.open_row())
        self._count[0].show(pgettext("7 letters", "roll") if rolls else pgettext("7 letters", "round"))
        self._count[1].show(part.format(number=rolls, count=sheet.rules.rolls) if rolls else str(number))
        self.paint_turn(_("total {score}").format(score=sheet.totals[seat]))
        self.paint_cursor()

    def paint_cursor(self) -> None:
        tray, die, back = self.game.tray, NOWHERE, ""
        if self._box != NOWHERE:
            first, note = pgettext("a score", "[A]write"), _("[@]choose a box")
            back = _("[B]dice") * self._can_go_back()
        elif self._typed:
            die, first, back = len(self._typed) - 1, _("[A]next"), _("[B]back")
            note = _("[@]turn it to the face")
        elif tray.is_rolled():
            die, first, note = self.die, _("[A]roll"), self.die_keys() + _("[_]card")
        else:
            first, note = _("[A]dice") if self._is_real else _("[A]roll"), _("[<>]seat")
        x, y = (WIDTH, 0) if self._box == NOWHERE else _corner(self._box)
        place(self._cursor, x, y + 1, _HALF, _PITCH)
        self.dice.show_faces((self._typed + [0] * _DICE)[:_DICE] if self._typed else tray.faces)
        self.dice.point(die)
        self._note.show(self.note(note))
        self.show_keys(first, back)

    def _can_go_back(self) -> bool:
        return bool(self._typed) or (self._box != NOWHERE and (self._is_real or self._has_rolls_left()))

    def key(self, key: int) -> None:
        if key == B and self._can_go_back():
            self._back_to_the_dice()
        elif self.takes(key):
            return
        elif self._box != NOWHERE:
            self._on_the_card(key)
        elif self._typed:
            self._type(key)
        elif key == A and self._is_real and not self.game.why_no_roll():
            self._typed = [1]
            self.paint_cursor()
        elif key == A:
            self.roll()
        elif key == DOWN and self.game.tray.is_rolled():
            self._box = self._best_box()
            self.paint_cursor()
        else:
            self.point(key)

    def _back_to_the_dice(self) -> None:
        tray, self._box, self.is_armed = self.game.tray, NOWHERE, False
        if self._is_real and tray.is_rolled():
            self._typed = tray.faces
            tray.take(tray.dice)
        else:
            self._typed = self._typed[:-1]
        self.paint()

    def _type(self, key: int) -> None:
        """Each die starts on the face of the one before, since alike dice are read out together."""
        typed, tray = self._typed, self.game.tray
        if key == A and len(typed) == _DICE:
            tray.faces, tray.turn_rolls, self._typed = typed, self.game.rules.rolls, []
            self.save()
            self.paint()
            return
        if key == A:
            typed.append(typed[-1])
        typed[-1] = (typed[-1] - 1 + across(key) - down(key)) % 6 + 1
        self.paint_cursor()

    def _on_the_card(self, key: int) -> None:
        box, boxes = self._box, self._open_boxes()
        column = [other for other in boxes if (other < UPPER) == (box < UPPER)]
        if key == A:
            self.write(BOX + box, self.game.seat, number_of(self.game.tray.faces))
            return
        if across(key):
            beside = box + UPPER if box < UPPER else box - UPPER
            others = [other for other in boxes if other not in column] or [box]
            self._box = min(others, key=lambda other: abs(other - beside))
        elif key == UP and box == column[0] and self._has_rolls_left():
            self._box = NOWHERE
            self.app.keys.stop_repeat()
        else:
            self._box = column[(column.index(box) + down(key)) % len(column)]
        self.paint_cursor()
