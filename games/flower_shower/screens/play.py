"""Playing Flower Shower: whose turn it is, and what the keys do."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.rules import FACE, REROLL_DARK, REROLL_LIGHT
from games.flower_shower.screens.holder import NO_ONE, Holder
from games.flower_shower.screens.pen import Pen
from games.flower_shower.screens.scenes import Scenes, has_won_bonus
from games.flower_shower.teaching.tips import left_out, tip_for
from games.flower_shower.views.desk import Desk
from games.flower_shower.views.dice_view import ALL
from lib.core.keys import SELECT, A, B
from lib.game import CHANCE, NOBODY
from lib.languages import _
from lib.match import HUMAN, SET_DICE
from lib.people.roster import read_table
from lib.people.setting import LITTLE, own_setting
from lib.play.turns import Turns
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.flower_shower.rules import FlowerShower

_GLIMPSE_MS = 350  # of the place that a bot has chosen


class Play(Turns):
    """A turn goes round three pictures: waiting for a seat, its sheet to write on, and the result.

    On a sheet, the directions move the pen and A writes. Elsewhere A takes the device, rolls, or hurries
    a bot. B undoes, and SELECT has the rerolls, the bonuses, the other sheets and the hint.
    """

    name = "flower-play"
    manifest = MANIFEST
    _is_writing = _has_menu = False
    _shows_result: int  # whether the latest write is still on show
    _advised = 0  # a reroll that the hint has proposed, until the next key
    _news = ""  # what the next picture has to say first
    _tip, _tip_is_for = "", (-1, -1)  # a turn and a seat

    def build(self, cursor: tuple[int, ...]) -> None:
        state = self.match.state
        self.help += left_out(state.garden)
        self._is_little = [
            kind == HUMAN and own_setting(self.app.store, number, LITTLE) > 0
            for kind, number in zip(self.match.seats, read_table(self.app.store, MANIFEST.key))
        ]
        self.desk = Desk(self.group, state, self.names, self.faces)
        self.pen = Pen(self.desk)
        self._scenes = Scenes(self.app, self.desk, self.refresh)
        self._throw = self._choose_dice()
        has_written = state.last_write >= 0
        holder = state.seat if state.actor >= 0 and not has_written else NO_ONE
        holder, self._shows_result, write = cursor or (holder, has_written, 0)
        self._holder = Holder(self.match.seats, holder)
        self.pen.take(write)

    def _choose_dice(self) -> Callable[[], int]:
        if self.match.log[0] & SET_DICE:
            set_dice = route("games.flower_shower.challenge.in_play.set_dice")()
            return set_dice(self.app, self.match, self.group)
        return self.app.dice.roll

    def cursor(self) -> tuple[int, ...]:
        return self._holder.seat, self._shows_result, self.pen.write()

    def leave(self) -> None:
        super().leave()
        self._advised = 0

    # The three pictures

    def show(self) -> None:
        state = self.match.state
        must_pass = self._holder.must_pass_to(state.seat)
        self._is_writing = state.actor >= 0 and not (self._shows_result or must_pass)
        self.name = "flower-play" if self._is_writing else "flower-handover"
        if self._is_writing:
            self._show_sheet(state)
        elif self._shows_result:
            self._show_result(state, must_pass)
        else:
            self._show_waiting(state, must_pass)
        if self._news:
            self.desk.say(self._news, True)
            self._news = ""

    def _offer(self, on_a: str, has_menu: bool) -> None:
        can_undo = self.match.can_undo() or (self._is_writing and self.pen.bonuses > 0)
        self._has_menu = has_menu
        self.legend = self.fit(on_a, _("[B]undo") * can_undo, _("[SELECT]more") * has_menu)

    def _show_waiting(self, state: FlowerShower, must_pass: bool) -> None:
        rolls, has_people = state.actor == CHANCE, bool(self._holder.people)
        self._scenes.waiting(state, self._holder.watcher(state.seat))
        if must_pass:
            self._holder.seat = NO_ONE
            self._scenes.handing_over(state)
        self._offer(_("[A]roll") if rolls else _("[A]ready"), state.players > 1 and has_people)
        if rolls and (state.due or not state.rolling_all):
            self.soon()  # finish a roll that was interrupted after its first die, or a reroll
            self.hurry()
            self.is_about_to_change = True
        elif rolls and not has_people:  # a roll ends undo, so it waits for a person if there is one
            self.soon()

    def _show_sheet(self, state: FlowerShower) -> None:
        if self.is_bot(state.seat):
            self._scenes.thinking(state)
            self._offer(_("[A]hurry"), False)
            self.think()
        else:
            self._scenes.writing(state, self._tip_of(state))
            self.pen.show(state, self._is_little[state.seat])
            self._offer(_("[A]write"), True)

    def _tip_of(self, state: FlowerShower) -> str:
        """A person's write has at most one, which stays until it is made. The fullest sheets lack room."""
        if self.is_bot(state.seat) or not self.desk.view.layout.has_lawn:
            return ""
        write = state.turn, state.seat
        if write != self._tip_is_for:
            self._tip, self._tip_is_for = tip_for(self.app.store, state), write
        return self._tip

    def _show_result(self, state: FlowerShower, must_pass: bool) -> None:
        self._scenes.result(state, self.match.seats[state.last_seat])
        if state.actor == NOBODY:
            self._offer(_("[A]scores"), state.players > 1)
        elif state.actor == CHANCE and not (self.is_bot(state.last_seat) or must_pass):
            self._offer(_("[A]roll"), state.players > 1)
        else:
            self._offer(_("[A]go on"), False)
            self.soon(beats=3 if has_won_bonus(state) else 1)

    # The keys

    def key(self, key: int) -> None:
        state = self.match.state
        has_pen = self._is_writing and not self.is_bot(state.seat)
        if self._advised and key == A:
            self.act(self._advised)
        elif self._advised:
            self.refresh()
        elif key == B and has_pen and self.pen.bonuses:
            self._arm(0)
        elif key == B and self.match.can_undo():
            self._take_back()
            self.refresh()
        elif key == SELECT and self._has_menu:
            self._open_menu(state)
        elif self.is_thinking():
            pass  # a hint or a bot's choice is on its way
        elif has_pen and key == A:
            self.act(self.pen.write())
        elif has_pen:
            self.pen.steer(state, key)
        elif key == A and self._is_writing:
            self.hurry()
        elif key == A:
            self.go_on()

    def _open_menu(self, state: FlowerShower) -> None:
        self.app.push(
            route("games.flower_shower.screens.actions_menu.ActionsMenu"),
            self.desk,
            state if self._is_writing else None,
            self.pen.bonuses,
            self.act,
            self._arm,
            self.hint,
            self._look_round if state.players > 1 else None,
        )

    def _arm(self, bonuses: int) -> None:
        self.pen.bonuses = bonuses
        self.refresh()

    def _look_round(self) -> None:
        self.app.push(route("games.flower_shower.screens.all_sheets.AllSheets"), self.desk, self.match.state)

    def _take_back(self) -> int:
        """Undo, and put the pen back as it was. Returns the action that was undone."""
        undone = self.undo()
        seat, self._shows_result = self.match.state.seat, False
        self.pen.take(undone if undone < REROLL_LIGHT else self.pen.line)
        if undone < FACE and self._holder.must_pass_to(seat):
            self._news = _("Undone! Back to {name}").format(name=self.names[seat])
        return undone

    # The moves

    def go_on(self) -> None:
        state, holder = self.match.state, self._holder
        if state.actor == NOBODY:
            self.finish()
            return
        was_watching = holder.people and self.is_bot(state.last_seat)
        pauses = self._shows_result and (was_watching or holder.must_pass_to(state.seat))
        self._shows_result = False
        if not pauses:
            holder.pass_to(state.seat)
        if state.actor == CHANCE and not pauses:
            self._roll(state)
        else:
            self.refresh()

    def act(self, action: int) -> None:
        state = self.match.state
        self._holder.pass_to(state.seat)
        self.commit(action)
        if action >= REROLL_LIGHT:
            self._roll(state)
        else:
            self._shows_result = True
            self.pen.take(0)
            self.app.animate(self._scenes.watering(state))

    def _roll(self, state: FlowerShower) -> None:
        self.leave()
        self.pen.bonuses = 0
        if self.match.typed:
            typed_dice = route("games.flower_shower.screens.typed_dice.TypedDice")
            self.app.push(typed_dice, self.match, self.names, self.help, self.commit, self._take_back)
            return
        die = ALL if state.rolling_all else state.due
        while state.actor == CHANCE:
            self.commit(FACE + self._throw())
        self.app.animate(self._scenes.rolling(state, die, self._tip_of(state)))

    def hint(self) -> None:
        """The sheet is on show already, under the menu that has asked."""
        self.think()
        self.is_about_to_change = True

    def suggest(self, action: int) -> None:
        state = self.match.state
        is_write, is_dark = action < REROLL_LIGHT, action == REROLL_DARK
        if is_write:
            self.pen.take(action)
            self.pen.show(state, self._is_little[state.seat])
        if self.is_bot(state.seat):
            self.soon(action)
            if is_write:
                self.app.after(_GLIMPSE_MS)
            else:
                words = _("{name} rerolls the dark die") if is_dark else _("{name} rerolls the light die")
                self.desk.say(words.format(name=self.names[state.seat]))
            return
        reason = route("games.flower_shower.bot.hint.reason")()
        self.desk.say(reason(state, action), True)
        self.mark_hinted()
        if not is_write:
            self._advised = action
            self.legend = _("[A]reroll the dark die [B]no") if is_dark else _("[A]reroll the light die [B]no")
            self.desk.view.hide_cursor()
