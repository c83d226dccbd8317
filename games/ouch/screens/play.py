"""Playing Ouch!: whose turn it is, and what the keys do."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import TOP
from games.ouch.rules import DISCARD, DISCARDING, FLIPPING, PASS, PICKING
from games.ouch.screens.pointer import Pointer
from games.ouch.teaching.tips import left_out, tip_for
from games.ouch.views import sounds
from games.ouch.views.pictures import NO_EDGE
from games.ouch.views.sequel import sequel, why_it_ends
from games.ouch.views.stage import Stage
from games.ouch.views.table_view import PASS_PLACE, TableView, odds_text
from lib.core.keys import SELECT, A, B
from lib.core.lights import PRICK
from lib.game import CHANCE, NOBODY
from lib.languages import _
from lib.play.seat_look import face_art
from lib.play.turns import Turns
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.ouch.rules import Ouch

_actors = route("games.ouch.views.acting.Actors")


class Play(Turns):
    """A turn has two pictures: the table to pick from, and the close-up of the flip.

    At the table, the directions choose a card and A takes hold of it; the directions then choose the edge,
    and A flips. SELECT asks for a hint. Elsewhere A goes on, or hurries a bot. B lets go of a card, or
    undoes a discard or a pass.
    """

    name = "ouch-play"
    manifest = MANIFEST
    keeps_bot = False
    _news = ""  # what the next picture has to say first

    def build(self, cursor: tuple[int, ...]) -> None:
        self.help += left_out(self.match.options)
        self._stage = Stage(self.group, self.faces)
        self._table = TableView(self._stage.table, self.names, self.faces, face_art(self.faces))
        # A result lingers: it is its picker's for a moment, and only then is the next seat named.
        place, edge, self._lingers = cursor or (0, NO_EDGE, False)
        self._pointer = Pointer(place, edge)

    def cursor(self) -> tuple[int, ...]:
        return self._pointer.place, self._pointer.edge, self._lingers

    def _has_just_passed(self) -> bool:
        """The next seat could pick at once, but it gets a hand-over like any other."""
        match = self.match
        return match.state.phase == PICKING and match.log[-1] == PASS and self._pointer.place == PASS_PLACE

    def _is_picking(self) -> bool:
        return self.match.state.phase == PICKING and not self._has_just_passed()

    # The two pictures

    def show(self) -> None:
        state = self.match.state
        if state.phase == FLIPPING:
            self.commit(self.app.dice.draw(state))  # finish a flip that was interrupted
        elif state.card < 0:
            self._deal()  # the opening cards
        is_picking = self._is_picking()
        self._turn_to_table(is_picking)
        seat = state.picker if not is_picking and (self._lingers or state.is_decided()) else state.seat
        self._stage.collections.show(state.hands, state.score_table())
        self._stage.collections.light(seat)
        self.app.lights.turn(seat, state.players)
        if is_picking:
            self._show_table(state)
        else:
            self._show_flip(state)
        if self._news or is_picking or not self._stage.note.sum_up(state):
            self._stage.note.say(self._news)
        self._news = ""

    def _turn_to_table(self, is_wanted: bool) -> None:
        self.name = "ouch-play" if is_wanted else "ouch-flip"
        self._stage.turn_to(self._stage.table if is_wanted else self._stage.flip.group)

    def _show_table(self, state: Ouch) -> None:
        if self._pointer.place == PASS_PLACE and state.fennec < 0:
            self._pointer.place = 0
        self._table.show(state)
        self._show_pointer(state)
        if self.is_bot(state.seat):
            self.think()
        else:
            self._news = self._news or tip_for(self.app.store, state)

    def _show_pointer(self, state: Ouch) -> None:
        place, odds = self._pointer.place, 0
        if place != PASS_PLACE and self.match.shows_odds:
            odds = 100 if state.gloves[state.seat] else 75 - state.table[place] % 3 * 25
        may_pass = state.fennec >= 0  # that button stands where the odds do, so they move to the legend
        self._stage.note.say("")
        self._table.point(place, self._pointer.edge, 0 if may_pass else odds)
        if self.is_bot(state.seat):
            self.legend = self.fit(_("[A]hurry"))
        elif self._pointer.is_holding():
            self.legend = self.fit(_("[A]flip[@]edge[B]back"))
        else:
            middle = " " + odds_text(odds) if may_pass and odds else ""
            self.legend = self.fit(
                _("[A]pass") if place == PASS_PLACE else _("[A]grab"),
                _("[B]undo") if self.match.can_undo() else middle,
                _("[SELECT]hint"),
            )

    def _show_flip(self, state: Ouch) -> None:
        flip, seat, ends = self._stage.flip, state.seat, state.is_decided()
        flip.show(state)
        if state.pricked():
            self.app.lights.mark(state.picker, state.players, PRICK)
        # The refill ends undo, so it waits for a person who could still use it.
        runs_on = self.is_bot(seat) and not (ends or self.match.can_undo())
        flip.tell(*(why_it_ends(state) if ends and not self._lingers else sequel(state)))
        if not (self._lingers or runs_on or ends or seat == state.picker):
            flip.hand_over(seat, self.names[seat])
        must_discard = state.phase == DISCARDING and not runs_on
        onward = _("[A]scores") if ends else _("[A]choose a card") if must_discard else _("[A]go on")
        self.legend = self.fit(onward, _("[B]undo") if self.match.can_undo() else "")
        if runs_on:
            self._lingers = False
            self.soon(beats=2)
        elif self._lingers:
            self.soon()

    # The keys

    def key(self, key: int) -> None:
        state = self.match.state
        is_bot, is_picking = self.is_bot(state.seat), self._is_picking()
        if key == B and is_picking and not is_bot and self._pointer.is_holding():
            self._pointer.let_go()
            self._show_pointer(state)
        elif key == B:
            self._take_back()
        elif self.is_thinking():
            pass  # a hint or a bot's choice is on its way
        elif is_picking and not is_bot:
            self._pick_key(state, key)
        elif key == A and is_bot and (is_picking or state.phase == DISCARDING):
            self.hurry()
        elif key == A:
            self._lingers = False
            self.go_on()

    def _pick_key(self, state: Ouch, key: int) -> None:
        pointer = self._pointer
        if key == SELECT:
            self.think()
        elif key != A:
            pointer.steer(key, state.fennec >= 0)
            self._show_pointer(state)
        elif pointer.is_holding() or pointer.place == PASS_PLACE:
            self.act(pointer.action())
        else:
            pointer.edge = TOP
            self._show_pointer(state)
            self.app.sound.play(sounds.GRAB)

    def _take_back(self) -> None:
        if self.match.can_undo():
            named = self.app.lights.seat
            self._pointer, self._lingers = Pointer(PASS_PLACE if self.undo() == PASS else 0, NO_EDGE), False
            if named != self.match.state.seat:
                self._news = _("Undone! Back to {name}").format(name=self.names[self.match.state.seat])
            self.refresh()

    # The moves

    def _deal(self) -> None:
        while self.match.state.actor == CHANCE:
            self.commit(self.app.dice.draw(self.match.state))

    def go_on(self) -> None:
        state = self.match.state
        if self._lingers:
            self._lingers = False
            self.refresh()
        elif state.phase != DISCARDING:
            if self._has_just_passed():
                self._pointer.place = 0
            self._deal()
            if state.actor == NOBODY:
                self.finish()
            else:
                self.refresh()
        elif self.is_bot(state.seat):
            self.think()
        else:
            self._ask_for_discard()

    def _ask_for_discard(self, advised: int = -1, reason: str = "") -> None:
        discard = route("games.ouch.screens.discard.Discard")
        self.app.push(discard, self.match, self._stage, self.act, self.hint, advised, reason)

    def act(self, action: int) -> None:
        state = self.match.state
        self._pointer.let_go()
        self._lingers = action != PASS
        self._stage.note.say("")
        if action == PASS:
            self.commit(action)
            self.refresh()
        elif action >= DISCARD:
            self.commit(action)
            self.app.animate(self._discarding(state))
        else:
            self.commit(action)
            self.commit(self.app.dice.draw(state))
            self.app.animate(self._flipping(state))

    def _flipping(self, state: Ouch) -> Iterator[int]:
        stage, sound = self._stage, self.app.sound
        actors = self.for_this_move(_actors)(sound, stage)
        self._turn_to_table(False)
        self.legend = _("[A]skip")
        yield from stage.flip.turn_over(state, sound)
        if state.pricked():
            self.app.lights.blink(PRICK, 2)
        yield from actors.flip(state)
        if not stage.note.sum_up(state):
            self._news = actors.rival_says(self.match.seats[state.picker], state)
        if self._news:
            stage.note.say(self._news)
            yield 60
        self.refresh()

    def _discarding(self, state: Ouch) -> Iterator[int]:
        self.legend = _("[A]skip")
        yield from self.for_this_move(_actors)(self.app.sound, self._stage).discard(state)
        self.refresh()

    def suggest(self, action: int) -> None:
        state, is_discard = self.match.state, DISCARD <= action < PASS
        if not is_discard:
            self._pointer.take(action)
            self._show_pointer(state)
        if self.is_bot(state.seat):
            self.soon(action)
            if is_discard:
                self.hurry()  # the poison has been on show for long enough
            return
        reason = route("games.ouch.bot.hint.reason")()
        self.mark_hinted()
        if is_discard:
            self._ask_for_discard(action - DISCARD, reason(state, action))
        else:
            self._stage.note.say(reason(state, action))
