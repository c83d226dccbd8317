"""Playing Flower Shower: rolling, writing, and handing the device on."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import CLOVER, MAX_DROPLETS
from games.flower_shower.rules import FACE, LINE_MASK, REROLL_DARK, REROLL_LIGHT
from games.flower_shower.views import preview
from games.flower_shower.views.dice_view import ALL, DiceView
from games.flower_shower.views.sheet_view import SIDE, TOP, SheetView
from lib.core.keys import SELECT, A, B, across, down
from lib.core.lights import HUES
from lib.core.sound import CLICK, HAPPY, RATTLE, SAD
from lib.core.stack import load
from lib.game import CHANCE, NOBODY
from lib.match import BEST, HUMAN
from lib.play.seats import Handover, SeatBar
from lib.play.turns import Turns
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.flower_shower.rules import FlowerShower


class Play(Turns):
    """Directions move the cursor, A writes, B undoes, and SELECT has rerolls, bonuses, sheets and the hint.

    After a write the sheet stays in view, and A hands over or rolls.
    """

    name = "flower-play"
    manifest = MANIFEST
    _taken: int
    _reason: Callable[[FlowerShower, int], str] | None = None  # loaded with the first hint

    def build(self, cursor: tuple[int, ...]) -> None:
        state, group = self.match.state, self.group
        self.view = SheetView(group, state.garden)
        self.dice = DiceView(group, self.view.art, state.players)
        self.bar = SeatBar(group, state.players)
        self.note = note_line(group)
        self.handover = Handover(group, SIDE, TOP, WIDTH - SIDE, NOTE_Y - TOP, 4)
        # Whether the seat that must write has the device; and, together, the write under the cursor.
        self._taken, self._line, self.bonuses = cursor or (state.last_write < 0, 0, 0)

    def cursor(self) -> tuple[int, ...]:
        return self._taken, self._line, self.bonuses

    def show(self) -> None:
        state = self.match.state
        if state.actor != NOBODY:
            self.app.lights.turn(state.seat, state.players)
            self.app.lights.mark(state.active, state.players, HUES[state.active])
        self._writing = state.actor >= 0 and self._taken
        if self._writing:
            self._show_sheet(state)
        else:
            self._show_handover(state)
            if state.actor == CHANCE and (state.due or not state.rolling_all):
                self.soon()  # a roll was begun, and typing or a stuck generator held it up
                self.hurry()
                self.is_about_to_change = True

    def _show_sheet(self, state: FlowerShower) -> None:
        self.name = "flower-play"
        sheet = state.sheets[state.seat]
        self._open = [line for line in state.garden.lines if sheet.is_open(line)]
        self._number = state.number(self.bonuses)
        self.handover.hide()
        self.bar.show(state.seat, state.scores(), state.active)
        self.view.show(sheet)
        self.dice.show(state, state.seat, self.bonuses, self._number)
        if self.is_bot(state.seat):
            self.view.hide_cursor()
            self.note.show(self.names[state.seat] + " is thinking...")
            self._offer("skip", "")
            self.think()
        else:
            self._point(self._line if self._line in self._open else self._open[0])
            has_bonus = sheet.in_hand and (state.seat != state.active or state.players == 1)
            more = "bonus" if has_bonus else "reroll" if state.may_reroll else "more"
            self._offer("write", more)

    def _show_handover(self, state: FlowerShower) -> None:
        self.name = "flower-handover"
        written = state.last_write >= 0
        seat, line = state.last_seat if written else state.seat, state.last_write & LINE_MASK
        sheet = state.sheets[seat]
        self.bar.show(seat if state.actor == NOBODY else state.seat, state.scores(), state.active)
        self.view.show(sheet)
        self.view.hide_cursor()
        if written:
            number = sheet.numbers[line * MAX_DROPLETS + sheet.filled[line] - 1]
            self.dice.show(state, seat, state.last_write, number)
            self.note.show(preview.after(sheet, line))
        else:
            self.dice.show(state, seat)
            self.note.show(f"Turn {state.turn + 1} of {state.garden.turns}: roll!")
        if state.players > 1 and state.actor != NOBODY:
            # The card lies beside the line that was just written, never over it.
            self.handover.span(*((0, SIDE - 1) if written and line >= CLOVER else (SIDE, WIDTH - SIDE)))
            self.handover.show(
                state.seat, self.names[state.seat], "rolls" if state.actor == CHANCE else "writes"
            )
        else:
            self.handover.hide()
        verb = "scores" if state.actor == NOBODY else "roll" if state.actor == CHANCE else "ready"
        self._offer(verb, "more" if state.players > 1 else "")
        # A roll ends undo, so it waits for a person if there is one.
        if (
            state.actor != NOBODY
            and self.is_bot(state.seat)
            and (state.actor >= 0 or min(self.match.seats) > HUMAN)
        ):
            self.soon(beats=1 if self.is_bot(seat) else 2)

    def _offer(self, verb: str, more: str) -> None:
        undo = "[B]undo" if self.bonuses or self.match.can_undo() else ""
        self.legend = self.fit(f"[A]{verb}", undo, "[SEL]" + more if more else "")

    def _point(self, line: int) -> None:
        state = self.match.state
        self._line = line
        self.view.point(line, self._number)
        self.note.show(preview.before(state.sheets[state.seat], line, self._number))

    def key(self, key: int) -> None:
        state = self.match.state
        if key == B:
            self._take_back()
        elif self._writing and self.is_bot(state.seat):
            if key == A:
                self.hurry()
        elif key == SELECT:
            if self._writing or state.players > 1:
                self._open_menu()
        elif self.is_thinking():
            pass  # a hint is on its way
        elif key == A:
            if self._writing:
                self.act(self._line + self.bonuses)
            else:
                self.go_on()
        elif self._writing and down(key):
            self._point(self._open[(self._open.index(self._line) + down(key)) % len(self._open)])
        elif self._writing and across(key):
            self._cross_over()

    def _cross_over(self) -> None:
        """Move to the nearest open line in the other half of the sheet."""
        grids, here = self.view.grids, self._line
        others = [
            (abs(grids[line].y - grids[here].y), line)
            for line in self._open
            if (line < CLOVER) != (here < CLOVER)
        ]
        if others:
            self._point(min(others)[1])

    def _take_back(self) -> None:
        state = self.match.state
        if self.bonuses and not self.is_bot(state.seat):
            self.bonuses = 0
        elif self.match.can_undo():
            self._undo()
        else:
            return
        self.refresh()

    def _undo(self) -> int:
        """Also puts the cursor back as it was. Returns the action that was undone."""
        undone = self.undo()
        write = undone if undone < REROLL_LIGHT else self._line
        self._line, self.bonuses, self._taken = write & LINE_MASK, write & ~LINE_MASK, True
        return undone

    def _open_menu(self, advised: int = -1, why: str = "") -> None:
        state = self.match.state
        self.app.push(
            routes.actions_menu, state if self._writing else None, self.bonuses, self.view.art,
            self.act, self._arm, self._advise, self._look if state.players > 1 else None, advised, why,
        )  # fmt: skip

    def _advise(self, point_in_menu: Callable[[int, str], None]) -> Iterator[None]:
        """A hint in slices. Once its code is loaded the menu stays open, since a reroll is advised there."""
        if not (self._reason and self._bot):
            self.app.answer(self.hint)
            return
        thoughts = self._bot(self.match.state, BEST, self.app.dice.below)
        while (action := next(thoughts)) is None:
            yield
        if action < REROLL_LIGHT:
            self.app.answer(self.suggest, action)
        else:
            self.mark_hinted()
            point_in_menu(action, self._reason(self.match.state, action))

    def _arm(self, bonuses: int) -> None:
        self.bonuses = bonuses
        self.refresh()

    def _look(self) -> None:
        self.handover.hide()
        self.view.hide_cursor()
        self.app.push(routes.all_sheets, self.match.state, self._peek)

    def _peek(self, seat: int) -> None:
        state = self.match.state
        self.view.show(state.sheets[seat])
        self.dice.show(state, seat)
        self.bar.show(seat, state.scores(), state.active)
        self.note.show(f"Looking at {self.names[seat]}")

    def go_on(self) -> None:
        actor = self.match.state.actor
        if actor == NOBODY:
            self.finish()
        elif actor == CHANCE:
            self._roll()
        else:
            self._taken = True
            self.refresh()

    def _roll(self) -> None:
        state = self.match.state
        self._taken, self.bonuses = True, 0
        if self.match.typed:
            self.app.push(routes.typed_dice, self.match, self.names, self.dice.art, self.commit, self._undo)
            return
        which = ALL if state.rolling_all else state.due
        if which == ALL:
            self._line = 0
        while state.actor == CHANCE:
            self.commit(FACE + self.app.dice.roll())
        self.app.sound.play(RATTLE)
        self.app.animate(self._rolling(state, which))

    def _rolling(self, state: FlowerShower, which: int) -> Iterator[int]:
        self.handover.hide()
        self.view.hide_cursor()
        self.view.show(state.sheets[state.seat])
        self.note.show(f"Turn {state.turn + 1} of {state.garden.turns}")
        yield from self.dice.tumble(which)
        self.refresh()

    def act(self, action: int) -> None:
        self.commit(action)
        if action >= REROLL_LIGHT:
            self._roll()
            return
        state = self.match.state
        points = preview.points_of(state.sheets[state.last_seat], action & LINE_MASK)
        self.app.sound.play(HAPPY if points > 0 else SAD if points else CLICK)
        self._taken, self._line, self.bonuses = False, 0, 0
        self.refresh()

    def suggest(self, action: int) -> None:
        state = self.match.state
        if action < REROLL_LIGHT:
            self.bonuses = action & ~LINE_MASK
            self._number = state.number(action)
            self.dice.show(state, state.seat, action, self._number)
            self._point(action & LINE_MASK)
        if self.is_bot(state.seat):
            if action >= REROLL_LIGHT:
                self.note.show(f"Rerolls the {'dark' if action == REROLL_DARK else 'light'} die.")
            self.soon(action)
            return
        reason = self._reason = load(routes.hint_reason)
        self.mark_hinted()
        if action < REROLL_LIGHT:
            self.note.show(reason(state, action))
            self._offer("write", "more")
        else:
            self._open_menu(action, reason(state, action))
