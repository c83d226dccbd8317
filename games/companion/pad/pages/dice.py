"""Plain dice, and the turns of a game with own rules. Beside the felt stand the sum, and the rolls before."""

from __future__ import annotations

from games.companion.bases.dice_page import DicePage
from games.companion.pad import routes
from games.companion.pad.rolling.handful import KEEP_AT
from games.companion.pad.rolling.names import name_of
from games.companion.pad.rolling.tray import ROLLS
from games.companion.pad.scoring.events import SCORE
from games.companion.pad.scoring.rules import ANY_ROLLS, PUSH_YOUR_LUCK
from games.companion.pad.views.tray_view import NOWHERE, TOP, WIDE, TrayView
from games.companion.views.figures import Fitted, spread
from lib.core.keys import DOWN, RIGHT, A, B, across
from lib.languages import _, pgettext
from lib.ui.colours import BROWN, CREAM, GREEN, INK, NAVY, SAND, WHITE
from lib.ui.fonts import note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, recolour, rect

_SIDE, _LIST_Y, _LETTERS = WIDTH - WIDE, 55, 10
_KEPT = (pgettext("10 letters", "sum"), pgettext("10 letters", "highest"), pgettext("10 letters", "lowest"))
_SHAKE_MS = 300  # for which a favourite is seen before it rolls


class Dice(DicePage):
    """A rolls the dice that are not held. Left and right choose a die, and up holds it or lets it go. Down
    goes to the die below, or else to the score in a game of turns, or else to other dice."""

    name, page = "pad-dice", "dice"

    def enter(self, favourite: bytes = b"") -> None:  # type: ignore[override]
        """A favourite is shown for a moment, and then rolled."""
        self._favourite = favourite
        super().enter()

    def build(self) -> None:
        if self._favourite:
            self.game.tray.take(self._favourite)
            self.app.after(_SHAKE_MS)
        group, self._rolls = self.group, self.game.rules.rolls  # of a turn
        rect(group, GREEN, 0, TOP, WIDE, NOTE_Y - TOP)
        rect(group, INK, 0, NOTE_Y - 1, WIDE, 1)
        rect(group, SAND, WIDE, _LIST_Y, _SIDE, NOTE_Y - _LIST_Y)
        self.build_bar(TOP)
        self._paper = rect(group, CREAM, WIDE, TOP, _SIDE, _LIST_Y - TOP)
        self._caption = Text(group, WIDE + 3, TOP + 1, "", _LETTERS, BROWN, CENTRED)
        self._sum = Fitted(group, WIDE, TOP + 11, _SIDE - 1, 24)
        heading = pgettext("10 letters", "score") if self._rolls else pgettext("10 letters", "before")
        Text(group, WIDE + 3, _LIST_Y + 1, heading, _LETTERS, BROWN, CENTRED)
        self._list = [Text(group, WIDE + 3, _LIST_Y + 1 + 10 * row, "", _LETTERS) for row in range(1, ROLLS)]
        self._total = Fitted(group, WIDE, _LIST_Y + 12, _SIDE - 1, 24)
        self._note, self.dice = note_line(group), TrayView(layer(group), self.game.tray.sides)

    def _is_out_of_rolls(self) -> bool:
        return ANY_ROLLS < self._rolls <= self.game.tray.turn_rolls and self._rolls != PUSH_YOUR_LUCK

    def _title(self) -> str:
        pad, rolls, done = self.game, self._rolls, self.game.tray.turn_rolls
        if rolls and done:
            words = _("roll {number}") if rolls == PUSH_YOUR_LUCK else _("roll {number} of {count}")
            return words.format(number=done, count=rolls)
        if rolls:
            return _("round {number}").format(number=pad.sheet.round_of(len(pad.sheet.cells[pad.seat])))
        return name_of(pad.tray.dice, 12 if pad.has_begun else 26)

    def paint(self) -> None:
        game, tray, rolls = self.game, self.game.tray, self._rolls
        if not tray.is_rolled() or self._is_out_of_rolls():
            self.die = NOWHERE
        elif rolls:
            self.die = max(0, self.die)
        self.paint_turn(self._title())
        self.paint_cursor()
        self.landed()
        if rolls:
            self._total.show(str(game.sheet.totals[game.seat]))
            return
        before = tray.rolls[tray.is_rolled() :]
        for row, text in enumerate(self._list):
            total = str(before[row][1]) if row < len(before) else ""
            dice = name_of(before[row][0], _LETTERS - 1 - len(total)) if total else ""
            text.show(spread(dice, total, _LETTERS))

    def landed(self) -> None:
        """The sum's paper changes with every roll, so that the same sum twice is plainly two rolls."""
        tray, is_pushing = self.game.tray, self._rolls == PUSH_YOUR_LUCK
        is_dark = tray.game_rolls % 2 == 1 and not is_pushing
        recolour(self._paper, NAVY if is_dark else CREAM)
        counts = self._rolls == ANY_ROLLS and tray.is_rolled() and tray.game_rolls
        caption = _("this turn") if is_pushing else _KEPT[tray.dice[KEEP_AT]]
        self._caption.tint(SAND if is_dark else BROWN)
        self._caption.show(_("roll {number}").format(number=counts) if counts else caption)
        total = str(tray.pot) if is_pushing else str(tray.total()) if tray.is_rolled() else "?"
        self._sum.show("?" if self.is_rolling else total, 0, WHITE if is_dark else INK)

    def paint_cursor(self) -> None:
        tray, has_turns = self.game.tray, self._rolls > 0
        if self.die != NOWHERE:
            below = _("[_]score") if has_turns else _("[_]dice")
            note = self.die_keys() + below * (self.dice.below(self.die) == NOWHERE)
        elif has_turns:
            note = _("[>]pass without a score") if tray.is_rolled() else _("[<>]seat [_]score")
        else:
            can_hold = tray.is_rolled() and len(tray.faces) > 1
            note = _("[_]other dice [<>]hold") if can_hold else _("[_]other dice")
        self.dice.point(self.die)
        self._note.show(self.note(note))
        back = _("[B]let go") if tray.held and not has_turns else "" if self.game.has_begun else _("[B]home")
        self.show_keys(_("[A]score") if self._is_out_of_rolls() else _("[A]roll"), back)

    def key(self, key: int) -> None:
        game, tray, has_turns = self.game, self.game.tray, self._rolls > 0
        if key == B and tray.held and not has_turns:
            tray.held, self.is_armed = 0, False
            self.save()
            self.paint()
        elif key == B and not game.has_begun:
            self.app.home()
        elif self.takes(key) or (self.app.keys.repeats and not (across(key) and self.die != NOWHERE)):
            return
        elif key == DOWN and self.dice.below(self.die) != NOWHERE:
            self.die = self.dice.below(self.die)
            self.paint_cursor()
        elif key == DOWN and not has_turns:
            self.app.visit(routes.favourites, tray.dice)
        elif key == DOWN or (key == A and self._is_out_of_rolls()):
            self.turn_to("scores")
        elif key == A:
            self.roll()
        elif self._is_out_of_rolls():
            if key == RIGHT:
                self.write(SCORE, game.seat, 0)
        elif tray.is_rolled() and self.die == NOWHERE:
            self.die = len(tray.faces) - 1 if across(key) < 0 else 0
            self.paint_cursor()
        elif tray.is_rolled() or has_turns:
            self.point(key)

    def tick(self) -> None:
        self.roll()
