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
_GO_ON = -1  # planned in place of an action: go past a hand-over


class Turns(Screen):
    save_key = package = ""
    rules: Callable[[int, bytes], Any]
    _thinking: Iterator[int | None] | None = None
    _beats = 0  # until the planned action

    def enter(self, cursor: tuple[int, ...] = (), hint: bool = False) -> None:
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
        # The compiler needs the room that the picture is about to take, so everything is loaded now.
        self._bot: Any = None
        if hint or max(self.match.seats) > HUMAN:
            self._bot = load(self.package + ".bot")
        self._hints: Any = load(self.package + ".hint") if hint else None
        for popup in self.popups():
            load(self.package + "." + popup)
        load("lib.screens.pause")
        self.build(cursor)
        self.refresh()
        self.app.guard()  # people press again while a game loads
        if hint:
            self.think()

    def popups(self) -> tuple[str, ...]:
        """The game's modules that may be opened over this screen."""
        raise NotImplementedError

    def build(self, cursor: tuple[int, ...]) -> None:
        """Make the picture. `cursor` is empty, or came from the method of that name."""
        raise NotImplementedError

    def cursor(self) -> tuple[int, ...]:
        """All that the screen knows and the match does not."""
        raise NotImplementedError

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
        """Drop whatever was planned. A bot's unfinished thoughts take as much heap as a popup needs."""
        self._thinking, self._beats = None, 0

    def refresh(self) -> None:
        self.leave()
        self.show()

    def resume(self, result: Any) -> None:
        """A popup may return an action, or "hint"."""
        if isinstance(result, int):
            self.act(result)
            return
        self.refresh()
        self.app.guard()
        if result == "hint":
            self.think()

    def commit(self, action: int) -> None:
        self.match.play(action)
        self.app.store.put(self.save_key, self.match.log)

    def undo(self) -> int:
        action = self.match.undo()
        self.app.store.put(self.save_key, self.match.log)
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
        if not (self._hints or self.is_bot(match.state.actor)):
            self.app.go(self.reopens_as, self.cursor(), True)  # start again, with the code that a hint needs
            return
        self._thinking = self._bot.think(
            match.state, match.seats[match.state.actor] or BEST, self.app.dice.below
        )
        self.app.after(0)

    def is_thinking(self) -> bool:
        return self._thinking is not None

    def hint_reason(self, action: int) -> str:
        """Marks the match, since a hinted game sets no best score."""
        self.match.log[0] |= HINTED
        self.app.store.put(self.save_key, self.match.log)
        return str(self._hints.reason(self.match.state, action))

    def tick(self) -> None:
        if self._thinking:
            action = next(self._thinking)
            if action is None:
                self.app.after(0)
            else:
                self._thinking = None
                self.suggest(action)
        elif self._beats > 1:
            self.soon(self._planned, self._beats - 1)
        elif self._beats:
            self._beats = 0
            if self._planned == _GO_ON:
                self.go_on()
            else:
                self.act(self._planned)
