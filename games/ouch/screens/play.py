"""Playing Ouch!: choosing a card and an edge, the flip, and handing the device on."""

from __future__ import annotations

from games.ouch import MANIFEST, routes
from games.ouch.cards import BOTTOM, LEFT, RIGHT, TOP
from games.ouch.rules import BOX, DISCARD, DISCARDING, FLIPPING, PASS, PICK, PICKING, Ouch
from games.ouch.views.flip_view import FlipView
from games.ouch.views.table_view import PASS_PLACE, TableView
from lib.core import keys
from lib.core.lights import PRICK
from lib.core.sound import CLICK, HAPPY, OUCH
from lib.core.stack import load
from lib.game import CHANCE, NOBODY
from lib.play.seats import SeatBar
from lib.play.turns import Turns
from lib.ui.fonts import note_line
from lib.ui.kit import layer, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_EDGE_OF_KEY = {keys.UP: TOP, keys.RIGHT: RIGHT, keys.DOWN: BOTTOM, keys.LEFT: LEFT}
NO_EDGE = -1


class Play(Turns):
    """Directions choose a card and A takes hold of it; directions then choose the edge, and A flips.

    B lets go, or undoes a discard or a pass. SELECT asks for a hint.
    """

    name = "ouch-play"
    manifest = MANIFEST

    def build(self, cursor: tuple[int, ...]) -> None:
        self.table = TableView(self.group, self.names)
        self._flip = FlipView(self.group)
        self._bar = SeatBar(self.group, len(self.names))
        self._hint = layer(self.group)
        self._reason = note_line(self._hint)
        self._place, self._edge = cursor or (0, NO_EDGE)

    def cursor(self) -> tuple[int, ...]:
        return self._place, self._edge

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
        self._passed = state.phase == PICKING and self.match.log[-1] == PASS and self._place == PASS_PLACE
        self._picking = state.phase == PICKING and not self._passed
        self._show_side(self._picking)
        self._bar.show(state.seat, state.scores())
        self.table.show_collections(state.hands)
        self.app.lights.turn(state.seat, state.players)
        if self._picking:
            self._show_table(state)
        else:
            self._show_flip(state)

    def _show_side(self, table: bool) -> None:
        reveal(self.table.group, table)
        reveal(self._flip.group, not table)
        reveal(self._hint, False)

    def _show_table(self, state: Ouch) -> None:
        self.name = "ouch-play"
        if self._place == PASS_PLACE and state.fennec < 0:
            self._place = 0
        self.table.show(state)
        self._point(self._place, self._edge)
        if self.is_bot(state.seat):
            self.think()

    def _show_flip(self, state: Ouch) -> None:
        self.name = "ouch-flip"
        self._flip.show(state)
        if state.pricked():
            self.app.lights.mark(state.picker, state.players, PRICK)
        over = state.actor == NOBODY
        if over:
            self._flip.handover.hide()
        else:
            task = "gives one" if state.phase == DISCARDING else "again!" if state.fennec >= 0 else "is next"
            self._flip.handover.show(state.seat, self.names[state.seat], task)
        self.legend = self.fit(
            "[A]scores" if over else "[A]go on", "[B]undo" if self.match.can_undo() else ""
        )
        # The refill ends undo, so it waits for a person who could still use it.
        if not over and self.is_bot(state.seat) and not self.match.can_undo():
            self.soon(beats=2)

    def _point(self, place: int, edge: int) -> None:
        state = self.match.state
        self._place, self._edge = place, edge
        reveal(self._hint, False)
        # With a snake and a fennec both in view there is no room for the odds, so they go in the legend.
        odds = 0 if place == PASS_PLACE or not self.match.shows_odds else 75 - state.table[place] % 3 * 25
        crowded = state.fennec >= 0 and state.snake_owner != BOX
        self.table.point(place, edge, 0 if crowded else odds)
        if self.is_bot(state.seat):
            self.legend = self.fit("[A]skip")
        elif edge != NO_EDGE:
            self.legend = self.fit("[A]flip", "[@]edge", "[B]back")
        else:
            undo = "[B]undo" if self.match.can_undo() else f" {odds}% safe" if crowded and odds else "[@]card"
            self.legend = self.fit("[A]pass" if place == PASS_PLACE else "[A]grab", undo, "[SEL]hint")

    def key(self, key: int) -> None:
        state = self.match.state
        if key == keys.B:
            self._take_back()
        elif not self._picking:
            if key == keys.A:
                self.go_on()
        elif self.is_bot(state.seat) or self.is_thinking():
            if key == keys.A:
                self.hurry()
        elif key == keys.SELECT:
            self.think()
        elif key != keys.A:
            self._steer(key)
        elif self._place == PASS_PLACE:
            self.act(PASS)
        elif self._edge == NO_EDGE:
            self._point(self._place, TOP)
            self.app.sound.play(CLICK)
        else:
            self.act(PICK + self._place * 4 + self._edge)

    def _steer(self, key: int) -> None:
        place, step = self._place, keys.across(key)
        if self._edge != NO_EDGE:
            self._point(place, _EDGE_OF_KEY[key])
        elif place == PASS_PLACE:
            self._point(place if not step else 3 if step > 0 else 5, NO_EDGE)
        elif self.match.state.fennec >= 0 and not 0 <= place % 3 + step < 3:
            self._point(PASS_PLACE, NO_EDGE)
        else:
            self._point((place + step) % 3 + (place // 3 + keys.down(key)) % 2 * 3, NO_EDGE)

    def _take_back(self) -> None:
        if self._picking and self._edge != NO_EDGE and not self.is_bot(self.match.state.seat):
            self._point(self._place, NO_EDGE)
        elif self.match.can_undo():
            self._place, self._edge = PASS_PLACE if self.undo() == PASS else 0, NO_EDGE
            self.refresh()

    def go_on(self) -> None:
        state = self.match.state
        self._place = 0 if self._passed else self._place
        if state.phase == DISCARDING:
            if not self.is_bot(state.seat):
                self.app.push(routes.discard, self.match, self.act, self.hint)
            elif not self.is_thinking():
                self.think()
            return
        self._let_chance_play()
        if state.actor == NOBODY:
            self.finish()
        else:
            self.refresh()

    def act(self, action: int) -> None:
        state = self.match.state
        self._edge = NO_EDGE
        if action >= DISCARD:
            self.commit(action)
            self.app.sound.play(CLICK)
            self.refresh()
            return
        self.commit(action)
        self.commit(self.app.dice.draw(state))
        self.app.animate(self._flipping(state))

    def _flipping(self, state: Ouch) -> Iterator[int]:
        self.name = "ouch-flip"
        self._show_side(False)
        yield from self._flip.turn_over(state)
        self.refresh()
        self.app.sound.play(OUCH if state.pricked() else HAPPY)
        if state.pricked():
            self.app.lights.blink(PRICK, 2)

    def suggest(self, action: int) -> None:
        if action == PASS:
            self._point(PASS_PLACE, NO_EDGE)
        elif action < DISCARD:
            self._point((action - PICK) // 4, (action - PICK) % 4)
        if self.is_bot(self.match.state.seat):
            self.soon(action)
            return
        reason = load(routes.hint_reason)
        self.mark_hinted()
        why = reason(self.match.state, action)
        if self._picking:
            self._reason.show(why)
            reveal(self._hint, True)
        else:
            self.app.push(routes.discard, self.match, self.act, self.hint, action - DISCARD, why)
