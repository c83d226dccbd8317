"""The monkey that only taps, as a small child does. Whatever it presses, nothing may be lost."""

from typing import Any

from games import MENU
from games.flower_shower.garden.store import OWN_GARDENS, own_key
from lib.game import FIRST_OUTCOME
from lib.match import read_setup
from lib.paused.listing import every_unfinished
from lib.people.career import STICKERS, read_career
from lib.people.changes import numbers
from lib.people.roster import read_people
from lib.results.history import History
from lib.results.last_game import last_log
from pocket_garden.catalogue import PLAYED
from pocket_garden.monkey.checks import PAST_THE_GUARD_MS
from pocket_garden.monkey.hands import Hands
from pocket_garden.monkey.policy import Monkey
from pocket_garden.virtual import FirmwareError, Simulator

_TABLE_MODES = [game.entry for game in MENU if game.play and not game.rules]


def _belongings(store: Any) -> dict[str, int]:
    """Figures that may only grow."""
    owned = {f"results of {key}": count for key, count in History(store).counts.items()}
    owned |= {f"own garden {at}": 1 for at in range(1, OWN_GARDENS + 1) if store.get(own_key(at))}
    owned |= {f"medal {at + 1}": medal for at, medal in enumerate(store.get("flower-medals"))}
    for number in numbers(read_people(store)):
        owned[f"person {number}"] = 1
        for name, count in read_career(store, number).items():
            if name[0] == STICKERS:
                owned[f"stickers of person {number} ({name})"] = count.bit_count()
            elif name[0] == "m":
                owned |= {f"medal {name}.{at} of person {number}": count >> 2 * at & 3 for at in range(12)}
    return owned


def _matches(store: Any) -> list[tuple[str, bytes]]:
    """The unfinished ones in which a seat has acted, without their flags."""
    logs = [(game, bytes(store.get(key))) for game, key in every_unfinished(store) if game in PLAYED]
    return [
        (game, log[1:]) for game, log in logs if min(log[read_setup(log)[2] :] or b"\xff") < FIRST_OUTCOME
    ]


class TappingHands(Hands):
    board: Simulator
    _owned: dict[str, int] | None = None

    def tap(self, key: str, rest_ms: int, hold_ms: int = 30) -> None:
        """B is left out of the comparison of games, since it takes moves back."""
        app, screen = self.board.app, self.screen
        self._owned = _belongings(app.store) if self._owned is None else self._owned
        matches = _matches(app.store) if key in ("A", "SELECT", "START") else []
        waiting = [] if app.playing or key != "A" else _TABLE_MODES
        tables = {mode: bytes(app.store.get(mode)) for mode in waiting if app.store.get(mode)}
        super().tap(key, rest_ms, hold_ms)
        store = self.board.app.store
        now = _matches(store) + [(game, last_log(store, game)[1:]) for game in PLAYED] if matches else []
        lost = [
            f"a game of {game}"
            for game, log in matches
            if not any(game == other and later.startswith(log) for other, later in now)
        ]
        lost += [f"a game of {mode}" for mode, saved in tables.items() if store.get(mode) != saved]
        if screen != self.screen and (self.screen == "home" or screen == "loss"):
            before, self._owned = self._owned, _belongings(store)
            lost += [name for name, figure in before.items() if self._owned.get(name, 0) < figure]
        if lost:
            raise FirmwareError(f"taps lost {lost[0]}, by {key} on the screen '{screen}' or before")


class TappingMonkey(Monkey):
    def _hold(self) -> None:
        self._confirm()

    def _answer_loss(self) -> None:
        self._hands.wait(PAST_THE_GUARD_MS)
        for _ in range(self._random.choice((1, 2, 3, 5, 8, 90))):
            if self._hands.screen == "loss":
                self._hands.tap("A", 10)
