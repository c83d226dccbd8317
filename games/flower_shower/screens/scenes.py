"""What is on show: a sheet to write on, the result of a write, or the card that hands the device on."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER, MAX_DROPLETS
from games.flower_shower.rules import LINE_MASK
from games.flower_shower.screens.sheet_play import SheetPlay
from games.flower_shower.sheet import PERFECT
from games.flower_shower.teaching.tips import left_out, tip_for
from games.flower_shower.views import preview, sounds, tiles
from games.flower_shower.views.desk import Desk
from games.flower_shower.views.rivals import react
from lib.core.lights import HUES
from lib.game import CHANCE, NOBODY
from lib.match import HUMAN, SET_DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower

_NO_ONE = -1
_BONUSES = ("add 1 or take 1 away", "leave one die out", "reroll your light die")


class Scenes(SheetPlay):
    """After a write its result stays for a moment, and then comes the sheet of whoever is next."""

    name = "flower-play"
    _holder: int  # the person who has the device
    _shows_result: int  # whether the latest write is still on show
    _news = ""  # what the next picture has to say first

    def throw(self) -> int:
        return self.app.dice.roll()

    def build(self, cursor: tuple[int, ...]) -> None:
        state = self.match.state
        self._open, self._came_from, self._news = [], -1, ""
        self.desk = Desk(self.group, state, self.names, self.faces)
        if self.match.log[0] & SET_DICE:
            from games.flower_shower.challenge.in_play import set_dice

            self.throw = set_dice(self.app, self.match, self.group)  # type: ignore[method-assign]
        self.help += left_out(state.garden)
        self._people = [seat for seat in range(state.players) if self.match.seats[seat] == HUMAN]
        holder = state.seat if state.last_write < 0 <= state.actor else _NO_ONE
        self._holder, self._shows_result, self.line, self.bonuses = cursor or (
            holder,
            state.last_write >= 0,
            0,
            0,
        )

    def cursor(self) -> tuple[int, ...]:
        return self._holder, self._shows_result, self.line, self.bonuses

    def _must_hand_over(self, state: FlowerShower) -> bool:
        return len(self._people) > 1 and state.seat in self._people and state.seat != self._holder

    def _bot_is_due(self, state: FlowerShower) -> bool:
        """A roll ends undo, so it waits for a person if there is one."""
        return self.is_bot(state.seat) and (state.actor >= 0 or (state.actor == CHANCE and not self._people))

    def refresh(self) -> None:
        self.leave()
        self.show()

    def show(self) -> None:
        state = self.match.state
        self.is_writing = state.actor >= 0 and not (self._shows_result or self._must_hand_over(state))
        self.name = "flower-play" if self.is_writing else "flower-handover"
        if self.is_writing:
            self._show_sheet(state)
        elif self._shows_result:
            self._show_result(state)
        else:
            self._show_next(state)
        if self._news:
            self.desk.say(self._news, True)
            self._news = ""

    def _turn_to(self, state: FlowerShower, seat: int, turn: int) -> None:
        active = (turn - 1) % state.players
        self.desk.show(state, seat, turn)
        self.app.lights.turn(seat, state.players)
        self.app.lights.mark(active, state.players, HUES[active])

    def _offer(self, verb: str, has_menu: bool) -> None:
        undo = "[B]undo" if self.match.can_undo() or (self.bonuses and self.is_writing) else ""
        self._has_menu = has_menu
        self.legend = self.fit("[A]" + verb, undo, "[SELECT]more" * has_menu)

    def _show_sheet(self, state: FlowerShower) -> None:
        self._turn_to(state, state.seat, state.turn + 1)
        if self.is_bot(state.seat):
            self.desk.dice.show(state, state.seat, 0, state.number())
            self.desk.say(self.names[state.seat] + " is thinking...")
            self._offer("hurry", False)
            self.think()
        else:
            self.show_cursor(state)
            self._offer("write", True)
            self._news = self._news or self.tip(state)

    def tip(self, state: FlowerShower) -> str:
        return tip_for(self.app.store, state, self.desk.view.lost_rows)

    def _show_result(self, state: FlowerShower) -> None:
        seat, line, desk = state.last_seat, state.last_write & LINE_MASK, self.desk
        sheet, first = state.sheets[seat], line - line % 3
        self._turn_to(state, seat, state.turn + (state.actor >= 0))
        desk.dice.show(
            state, seat, state.last_write, sheet.numbers[line * MAX_DROPLETS + sheet.filled[line] - 1]
        )
        desk.say(preview.after(sheet, line))
        if self.is_bot(seat):
            react(desk, self.match.seats[seat], preview.points_of(sheet, line), state.turn)
        has_won = line < CLOVER and sum(sheet.points[first : first + 3]) == 3 * PERFECT
        if has_won:
            bonus = state.garden.bonuses[line // 3]
            desk.lay_card("Bonus!", "use once")
            desk.place(tiles.READY + bonus, 132, 74, 4)
            desk.say("Won: " + _BONUSES[bonus], True)
        stays = state.actor < 0 and not (self.is_bot(seat) or self._must_hand_over(state))
        if state.actor == NOBODY:
            self._offer("scores", state.players > 1)
        elif stays:
            self._offer("roll", state.players > 1)
        else:
            self._offer("go on", False)
            self.soon(beats=3 if has_won else 1)

    def _show_next(self, state: FlowerShower) -> None:
        """Before a roll, or before another person's write."""
        seat, name, rolls = state.seat, self.names[state.seat], state.actor == CHANCE
        if self.is_bot(seat) and self._people:
            seat = self._holder if self._holder in self._people else self._people[0]
        self._turn_to(state, seat, state.turn + 1)
        self.desk.dice.show(state, seat)
        self.desk.say(
            ("Time to roll" if seat == state.seat else f"{name} rolls next")
            if rolls
            else f"{name}'s turn to write"
        )
        if self._must_hand_over(state):
            self._holder = _NO_ONE
            self.desk.lay_card(name, "rolls" if rolls else "writes")
            self.app.sound.play(sounds.YOUR_TURN)
        self._offer("roll" if rolls else "ready", state.players > 1 and bool(self._people))
        if rolls and (state.due or not state.rolling_all):
            self.soon()  # a roll was begun, and typing or a stuck generator held it up
            self.hurry()
            self.is_about_to_change = True
        elif self._bot_is_due(state):
            self.soon()
