"""What the play screens of all games share: the saved match, the seats, and asking the bot."""

from __future__ import annotations

from lib.core.loader import collect
from lib.languages import _
from lib.match import BEST, HUMAN, Match
from lib.people.seating import Seating
from lib.play.in_play import InPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, TypeVar

    from lib.manifest import Think

    Code = TypeVar("Code")

BEAT_MS = 800
_GO_ON = -1  # as the planned action: call `go_on` rather than `act`


class Turns(InPlay):
    keeps_bot = True  # False loads it for each decision, which suits a bot that is quick to load
    _thinking: Iterator[int | None] | None = None
    _planned = _GO_ON
    _beats = 0  # until the planned action

    def read(self, saved: bytes | bytearray) -> None:
        self.match = Match(self.manifest.load_rules(), saved)

    def begin(self, cursor: tuple[int, ...] = ()) -> None:
        self.app.store.offer(self.manifest.key, True)
        seating = Seating(self.app.store, self.match.seats, self.manifest.key)
        self.names, self.faces = seating.names, seating.faces
        self.build(cursor)
        self.refresh()

    def build(self, cursor: tuple[int, ...]) -> None:
        """Make the picture. `cursor` is empty, or came from the method of that name."""
        raise NotImplementedError

    def cursor(self) -> tuple[int, ...]:
        """Whatever `build` needs, beyond the match, to come back after the pause menu."""
        return ()

    def bookmark(self) -> tuple[Any, ...]:
        return (self.cursor(),)

    def show(self) -> None:
        """Bring the picture, the lights and the legend up to date."""
        raise NotImplementedError

    def act(self, action: int) -> None:
        """Play a seat's action and show what came of it."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Take the step that no seat chooses, such as a roll."""
        raise NotImplementedError

    def suggest(self, action: int) -> None:
        """The bot has decided: point at its choice, and plan it if the seat is the bot's."""
        raise NotImplementedError

    def leave(self) -> None:
        """Drop whatever was planned."""
        self._thinking, self._beats, self.is_about_to_change = None, 0, False
        self.app.loader.end_loan()

    def for_this_move(self, route: Callable[[], Code]) -> Code:
        """What a route leads to, for use until the next `refresh`, decision of the bot or call of this."""
        return self.app.loader.lend(route)

    def refresh(self) -> None:
        self.leave()
        self.show()

    def uncovered(self) -> None:
        self.refresh()

    def hint(self) -> None:
        """Ask the bot what this person should do. Its answer goes to `suggest`."""
        self.refresh()
        self.think()
        self.is_about_to_change = self.is_thinking()

    def save(self) -> None:
        self.app.store.put(self.manifest.key, self.match.log)

    def commit(self, action: int) -> None:
        self.match.play(action)
        self.save()

    def undo(self) -> int:
        action = self.match.undo()
        self.save()
        return action

    def mark_hinted(self) -> None:
        """The seat that must act has had a hint, and so sets no best score in this game."""
        store, key, seat = self.app.store, self.manifest.key + "-hints", bytes((self.match.state.actor,))
        asked = bytes(store.get(key))
        if seat not in asked and (asked or not self.match.hinted):  # an older save does not say who asked
            store.put(key, asked + seat)
        self.match.mark_hinted()
        self.save()

    def finish(self) -> None:
        """Go on to the final scores."""
        self.app.go(self.manifest.scores or self.manifest.setup)

    def fit(self, *parts: str) -> str:
        """A legend of these parts, and START if there is room."""
        legend, pause = "".join(parts), _("[START]pause")
        return legend + pause * (len(legend) + len(pause) <= 32)

    def is_bot(self, seat: int) -> bool:
        return self.match.seats[seat] != HUMAN

    def soon(self, action: int = _GO_ON, beats: int = 1) -> None:
        """Act for a bot, at a pace that people can follow."""
        self._planned, self._beats = action, beats
        self.app.after(BEAT_MS)

    def hurry(self) -> None:
        if self._beats:
            self._beats = 1
            self.app.after(0)

    def think(self) -> None:
        """Let the bot decide for the seat that must act. For a person, that is a hint."""
        if self.manifest.bot:
            self._thinking = self._decide(self.manifest.bot)
            self.app.after(0)

    def _decide(self, load_bot: Callable[[], Think]) -> Iterator[int | None]:
        """Starts in a pass of its own, so that loading the bot does not hold a picture up."""
        match = self.match
        if not self.keeps_bot:
            collect()  # or its code would be scattered among the last picture's garbage
        bot = load_bot() if self.keeps_bot else self.for_this_move(load_bot)
        yield from bot(match.state, match.seats[match.state.actor] or BEST, self.app.dice.below)

    def is_thinking(self) -> bool:
        return self._thinking is not None

    def tick(self) -> None:
        if self._thinking:
            action = next(self._thinking)
            if action is None:
                self.app.after(0)
            else:
                self._thinking, self.is_about_to_change = None, False
                self.suggest(action)
                self.app.loader.end_loan()  # a bot that is not kept, and what has explained its hint
        elif self._beats > 1:
            self.soon(self._planned, self._beats - 1)
        elif self._beats:
            self._beats, self.is_about_to_change = 0, False
            if self._planned == _GO_ON:
                self.go_on()
            else:
                self.act(self._planned)
