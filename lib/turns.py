"""What the play screens of all games share: the saved match, the seats, and asking the bot."""

from __future__ import annotations

from lib.match import BEST, HINTED, HUMAN, Match
from lib.screen import Screen
from lib.seats import seat_names
from lib.stack import load, unload_text_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

BEAT_MS = 800


class Turns(Screen):
    """A subclass draws the position in `show`, and answers `suggest` when the bot has decided."""

    save_key = package = ""
    rules: Callable[[int, bytes], Any]
    _thinking: Iterator[int | None] | None = None
    _next_step: Callable[[], None] | None = None

    def enter(self) -> None:
        store = self.app.store
        try:
            self.match = Match(self.rules, store.get(self.save_key))
        except ValueError:
            store.offer(self.save_key, False)  # it stays saved until a new game replaces it
            self.app.go("lib.screens.trouble", "match")
            return
        store.offer(self.save_key, True)
        self.help = "/" + self.package.replace(".", "/") + "/help.txt"
        self.reopens_as = self.package + ".play"
        self.names = seat_names(store, self.match.seats)
        unload_text_library()
        if max(self.match.seats) > HUMAN:
            load(self.package + ".bot")  # before the picture takes its share of the heap
        self.build()
        self.refresh()

    def build(self) -> None:
        raise NotImplementedError

    def show(self) -> None:
        raise NotImplementedError

    def suggest(self, action: int) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Drop whatever was planned, and show the position as it is."""
        self._thinking = self._next_step = None
        self.show()

    def resume(self, result: Any) -> None:
        self.refresh()

    def commit(self, action: int) -> None:
        self.match.play(action)
        self.app.store.put_match(self.save_key, self.match.log)

    def undo(self) -> int:
        action = self.match.undo()
        self.app.store.put_match(self.save_key, self.match.log)
        return action

    def fit(self, *parts: str) -> str:
        """A legend of these parts, with as much about START as there is room for."""
        legend = "".join(parts)
        room = 32 - len(legend)
        return legend + (
            "[START]menu" if room >= 11 else "[ST]menu" if room >= 8 else "[ST]" if room >= 4 else ""
        )

    def is_bot(self, seat: int) -> bool:
        return self.match.seats[seat] != HUMAN

    def soon(self, step: Callable[[], None], beats: int = 1) -> None:
        """Take a step for a bot, at a pace that people can follow. `hurry` takes it at once."""
        self._next_step, self._beats = step, beats
        self.app.after(BEAT_MS)

    def hurry(self) -> None:
        step, self._next_step = self._next_step, None
        if step:
            step()

    def think(self) -> None:
        """Let the bot decide for the seat that must act. For a person, that is a hint."""
        match = self.match
        level = match.seats[match.state.actor] or BEST
        self._thinking = load(self.package + ".bot").think(match.state, level, self.app.dice.below)
        self.app.after(0)

    def is_thinking(self) -> bool:
        return self._thinking is not None

    def hint_reason(self, action: int) -> str:
        """Marks the match, since a hinted game sets no best score."""
        self.match.log[0] |= HINTED
        self.app.store.put_match(self.save_key, self.match.log)
        return str(load(self.package + ".hint").reason(self.match.state, action))

    def tick(self) -> None:
        if self._thinking:
            action = next(self._thinking)
            if action is None:
                self.app.after(0)
            else:
                self._thinking = None
                self.suggest(action)
        elif self._next_step and self._beats > 1:
            self.soon(self._next_step, self._beats - 1)
        else:
            self.hurry()
