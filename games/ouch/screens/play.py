"""Playing Ouch!: the flip, its result, and handing the device on."""

from __future__ import annotations

from displayio import Group

from games.ouch import routes
from games.ouch.rules import DISCARD, DISCARDING, FLIPPING, FULL_HAND, PASS, PICKING
from games.ouch.screens.picking import NO_EDGE as NO_EDGE
from games.ouch.screens.picking import Picking
from games.ouch.teaching.tips import left_out, tip_for
from games.ouch.views.acting import act_out, rival_says, throw_away
from games.ouch.views.collections import Collections
from games.ouch.views.flip_view import FlipView, sequel
from games.ouch.views.pictures import PILE_TILE
from games.ouch.views.table_view import PASS_PLACE, TableView
from lib.core.keys import A, B
from lib.core.lights import PRICK
from lib.game import CHANCE, NOBODY
from lib.play.seat_look import face_art
from lib.ui.fonts import note_line
from lib.ui.kit import layer, redraw_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.ouch.rules import Ouch


class Play(Picking):
    """A flip's result is its picker's for a moment, and only then is the next seat named.

    A goes on, or hurries a bot. B lets go of a card, or undoes a discard or a pass.
    """

    _news = ""  # what the next picture has to say first

    def build(self, cursor: tuple[int, ...]) -> None:
        self.help += left_out(self.match.options)
        art = face_art(self.faces)
        self.collections = Collections(self.group, self.faces, art)
        self.name, self._scene, self._waiting = "ouch-play", layer(self.group), Group()
        self.table = TableView(self._scene, self.names, self.faces, art)
        self.flip = FlipView(self._waiting, art)
        self.note = layer(self.group)
        self.words = note_line(self.note)
        self.place, self.edge, self._lingers = cursor or (0, NO_EDGE, False)

    def cursor(self) -> tuple[int, ...]:
        return self.place, self.edge, self._lingers

    def _let_chance_play(self) -> None:
        while self.match.state.actor == CHANCE:
            self.commit(self.app.dice.draw(self.match.state))

    def show(self) -> None:
        state = self.match.state
        if state.phase == FLIPPING:
            self.commit(self.app.dice.draw(state))  # a stuck generator held this flip up
        elif state.card < 0:
            self._let_chance_play()  # the opening deal
        # After a pass the next seat could pick at once, but it gets a hand-over like any other.
        self._passed = state.phase == PICKING and self.match.log[-1] == PASS and self.place == PASS_PLACE
        self._picking = state.phase == PICKING and not self._passed
        self._show_side(self._picking)
        seat = state.picker if not self._picking and (self._lingers or state.is_decided()) else state.seat
        self.collections.show(state.hands, seat, state.scores())
        self.app.lights.turn(seat, state.players)
        if self._picking:
            self._show_table(state)
        else:
            self._show_flip(state)
        self.say(self._news)
        self._news = ""

    def _show_side(self, table: bool) -> None:
        """The table or the close-up. The other is taken out, since a hidden one would slow the drawing."""
        name = "ouch-play" if table else "ouch-flip"
        if name != self.name:
            self.name, scene, _waiting = name, self._scene, self._waiting
            _waiting.append(scene.pop())
            scene.append(_waiting.pop(0))
            redraw_all()

    def _show_table(self, state: Ouch) -> None:
        if self.place == PASS_PLACE and state.fennec < 0:
            self.place = 0
        self.table.show(state)
        self.point(self.place, self.edge)
        if self.is_bot(state.seat):
            self.think()
        elif not self._news:
            self._news = tip_for(self.app.store, state)

    def _show_flip(self, state: Ouch) -> None:
        flip, seat, ends = self.flip, state.seat, state.is_decided()
        flip.show(state)
        if state.pricked():
            self.app.lights.mark(state.picker, state.players, PRICK)
        # The refill ends undo, so it waits for a person who could still use it.
        runs_on = self.is_bot(seat) and not (ends or self.match.can_undo())
        if self._lingers or runs_on or ends or seat == state.picker:
            flip.handover.hide()
        else:
            flip.handover.show(seat, self.names[seat], "is next", self.faces[seat])
        if ends and not self._lingers:
            is_full = max(map(len, state.hands)) == FULL_HAND
            flip.tell(PILE_TILE, "8 cards:|game over!" if is_full else "Last card:|game over!")
        else:
            flip.tell(*sequel(state))
        verb = "scores" if ends else "choose a card" if state.phase == DISCARDING and not runs_on else "go on"
        self.legend = self.fit("[A]" + verb, "[B]undo" if self.match.can_undo() else "")
        if runs_on:
            self._lingers = False
            self.soon(beats=2)
        elif self._lingers:
            self.soon()

    def key(self, key: int) -> None:
        state = self.match.state
        if key == B:
            self._take_back()
        elif self.is_thinking():
            pass  # a hint or a bot's choice is on its way
        elif self._picking and not self.is_bot(state.seat):
            self.pick_key(key)
        elif key == A and self.is_bot(state.seat) and (self._picking or state.phase == DISCARDING):
            self.hurry()
        elif key == A:
            self._lingers = False
            self.go_on()

    def _take_back(self) -> None:
        if self._picking and self.edge != NO_EDGE and not self.is_bot(self.match.state.seat):
            self.point(self.place, NO_EDGE)
        elif self.match.can_undo():
            named = self.app.lights.seat
            self.place, self.edge, self._lingers = PASS_PLACE if self.undo() == PASS else 0, NO_EDGE, False
            if named != self.match.state.seat:
                self._news = f"Undone! Back to {self.names[self.match.state.seat]}"
            self.refresh()

    def go_on(self) -> None:
        state = self.match.state
        if self._lingers:
            self._lingers = False
            self.refresh()
        elif state.phase != DISCARDING:
            self.place = 0 if self._passed else self.place
            self._let_chance_play()
            if state.actor == NOBODY:
                self.finish()
            else:
                self.refresh()
        elif self.is_bot(state.seat):
            self.think()
        else:
            self.app.push(routes.discard, self)

    def act(self, action: int) -> None:
        state = self.match.state
        self.edge, self._lingers = NO_EDGE, action != PASS
        self.say("")
        if action == PASS:
            self.commit(action)
            self.refresh()
        elif action >= DISCARD:
            slot = sorted(state.hands[state.seat]).index(action - DISCARD)
            self.commit(action)
            self.app.animate(self._discarding(state, slot, action - DISCARD))
        else:
            self.commit(action)
            self.commit(self.app.dice.draw(state))
            self.app.animate(self._flipping(state))

    def _flipping(self, state: Ouch) -> Iterator[int]:
        self._show_side(False)
        self.legend = "[A]skip"
        yield from self.flip.turn_over(state, self.app.sound.play)
        if state.pricked():
            self.app.lights.blink(PRICK, 2)
        yield from act_out(self.app, self.flip, self.collections, state, state.hands)
        self._news = rival_says(self.match.seats[state.picker], state)
        if self._news:
            self.say(self._news)
            yield 60  # drawn with the rest of the outcome, it would take longer than a frame may
        self.refresh()

    def _discarding(self, state: Ouch, slot: int, card: int) -> Iterator[int]:
        self.legend = "[A]skip"
        self.collections.show(state.hands, state.picker, state.scores())
        yield from throw_away(self.app, self.flip, self.collections, state.picker, slot, card)
        self.refresh()
