"""Playing Flower Shower: the roll, each seat's write, undoing, and going on."""

from __future__ import annotations

from games.flower_shower import routes
from games.flower_shower.rules import FACE, LINE_MASK, REROLL_LIGHT
from games.flower_shower.screens.scenes import Scenes
from games.flower_shower.views import sounds
from games.flower_shower.views.dice_view import ALL
from games.flower_shower.views.watering import water
from lib.core.keys import SELECT, A, B
from lib.core.lights import HUES
from lib.core.sound import RATTLE
from lib.game import CHANCE, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.flower_shower.rules import FlowerShower


class Play(Scenes):
    """A takes the device, rolls, or hurries a bot. B undoes."""

    def key(self, key: int) -> None:
        state = self.match.state
        if key == B and not self._advised:
            self._take_back(state)
        elif self.is_writing and not self.is_bot(state.seat):
            self.write_key(key)
        elif key == SELECT and self._has_menu:
            self.open_menu()
        elif key == A and self.is_writing:
            self.hurry()
        elif key == A:
            self.go_on()

    def _take_back(self, state: FlowerShower) -> None:
        if self.bonuses and self.is_writing and not self.is_bot(state.seat):
            self.arm(0)
        elif self.match.can_undo():
            self._undo_and_show()

    def _undo_and_show(self) -> None:
        self._undo()
        self.refresh()

    def _undo(self) -> int:
        """Also puts the cursor back as it was. Returns the action that was undone."""
        undone = self.undo()
        state, write = self.match.state, undone if undone < REROLL_LIGHT else self.line
        self.line, self.bonuses, self._shows_result = write & LINE_MASK, write & ~LINE_MASK, False
        if undone < FACE and self._must_hand_over(state):
            self._news = f"Undone! Back to {self.names[state.seat]}"
        return undone

    def go_on(self) -> None:
        state = self.match.state
        if state.actor == NOBODY:
            self.finish()
            return
        if self._shows_result:
            self._shows_result = False
            waits = self._must_hand_over(state) or (self._people and self.is_bot(state.last_seat))
            if waits or state.actor >= 0:
                self.refresh()
                return
        if state.seat in self._people:
            self._holder = state.seat
        if state.actor == CHANCE:
            self._roll(state)
        else:
            self.refresh()

    def _roll(self, state: FlowerShower) -> None:
        self.leave()
        self.bonuses = 0
        if self.match.typed:
            self.app.push(
                routes.typed_dice, self.match, self.names, self.desk.dice.art, self.commit, self._undo
            )
            return
        which = ALL if state.rolling_all else state.due
        while state.actor == CHANCE:
            self.commit(FACE + self.throw())
        self.app.sound.play(RATTLE)
        self.app.animate(self._rolling(state, which))

    def _rolling(self, state: FlowerShower, which: int) -> Iterator[int]:
        self._turn_to(state, state.seat, state.turn + 1)
        self.desk.say("")
        yield from self.desk.dice.tumble(which)
        self.desk.dice.show(state, state.seat, 0, state.number())
        yield 40
        self.refresh()

    def act(self, action: int) -> None:
        state = self.match.state
        self._holder = self._holder if self.is_bot(state.seat) else state.seat
        self.commit(action)
        if action >= REROLL_LIGHT:
            self._roll(state)
        else:
            self._shows_result, self.line, self.bonuses = True, 0, 0
            self.app.animate(self._watering(state))

    def _watering(self, state: FlowerShower) -> Iterator[int]:
        sheet, line = state.sheets[state.last_seat], state.last_write & LINE_MASK
        in_hand = self.desk.view.in_hand
        yield from water(self.desk, self.app.sound, sheet, line)
        self.desk.show_scores(state, state.turn + (state.actor >= 0))
        has_won = sheet.in_hand & ~in_hand
        yield 300 if has_won else 30
        self.refresh()
        if has_won:
            self.app.sound.play(sounds.PRIZE)
            self.app.lights.blink(HUES[state.last_seat], 2)
