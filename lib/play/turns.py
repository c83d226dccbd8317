"""What the play screens of all games share: the saved match, the seats, and asking the bot."""

from __future__ import annotations

import gc

from lib.core.stack import load
from lib.match import BEST, HUMAN, Match
from lib.play.in_play import InPlay
from lib.ui.art_room import give_room, hold_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from lib.manifest import Think

BEAT_MS = 800
_GO_ON = -1  # planned in place of an action: go past a hand-over


class Turns(InPlay):
    _thinking: Iterator[int | None] | None = None
    _bot: Think | None = None
    _beats = 0  # until the planned action

    def read(self, saved: bytes | bytearray) -> None:
        self.match = Match(self.manifest.load_rules(), saved)

    def begin(self, cursor: tuple[int, ...] = (), hint: bool = False) -> None:
        # A game sets all of its attributes as it opens. Later their table might find no room to grow.
        self._bot, self._planned = None, _GO_ON
        self.app.store.offer(self.manifest.key, True)
        self.names, self.faces = self.app.briefly(self._who_plays)
        if hint or max(self.match.seats) > HUMAN:
            self._load_bot()  # while the picture has not yet taken the room that loading needs
        gc.collect()  # so that the picture's pieces fill the small gaps, and spare the large ones
        self.build(cursor)
        self.refresh()
        if hint:
            self.think()

    def _who_plays(self) -> tuple[list[str], list[int]]:
        from lib.people.seating import Seating

        seating = Seating(self.app.store, self.match.seats, self.manifest.key)
        return seating.names, seating.faces

    def _load_bot(self) -> None:
        if self.manifest.bot and not self._bot:
            self._bot = load(self.manifest.bot)

    def build(self, cursor: tuple[int, ...]) -> None:
        """Make the picture. `cursor` is empty, or came from the method of that name."""
        raise NotImplementedError

    def cursor(self) -> tuple[int, ...]:
        """All that the screen knows and the match does not."""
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
        """Leave a hand-over for whatever comes next."""
        raise NotImplementedError

    def suggest(self, action: int) -> None:
        """The bot has decided: point at its choice, and plan it if the seat is the bot's."""
        raise NotImplementedError

    def leave(self) -> None:
        """Drop whatever was planned."""
        self._thinking, self._beats, self.is_about_to_change = None, 0, False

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
        if self._bot and self.app.screen is self:
            hold_room(1)
        self.match.play(action)
        self.save()

    def undo(self) -> int:
        action = self.match.undo()
        self.save()
        return action

    def mark_hinted(self) -> None:
        """A hinted game sets no best score."""
        self.match.mark_hinted()
        self.save()

    def finish(self) -> None:
        """Go on to the final scores."""
        self.app.go(self.manifest.scores or self.manifest.setup)

    def fit(self, *parts: str) -> str:
        """A legend of these parts, and START if there is room."""
        legend = "".join(parts)
        return legend + "[START]pause" * (len(legend) <= 20)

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
        match = self.match
        try:
            if not self._bot:
                hold_room(1)  # or its code would take the last gap that it could think in
            self._load_bot()
        except MemoryError:  # as source, it can be compiled only before the picture is built
            self.app.reopen(self.cursor(), True)
            return
        give_room(everything=True)
        if self._bot:
            level = match.seats[match.state.actor] or BEST
            self._thinking = self._bot(match.state, level, self.app.dice.below)
            self.app.after(0)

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
        elif self._beats > 1:
            self.soon(self._planned, self._beats - 1)
        elif self._beats:
            self._beats, self.is_about_to_change = 0, False
            if self._planned == _GO_ON:
                self.go_on()
            else:
                self.act(self._planned)
