"""What a large family leaves in the save after years of play: people, results, medals and challenges."""

import random
import struct
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from games import MENU
from games.flower_shower.challenge import tries
from games.flower_shower.challenge.codes import GARDENS, SEEDS
from games.flower_shower.challenge.gardens import garden_of
from games.flower_shower.challenge.latest import make_last
from games.flower_shower.trail.gardens import TRAIL_LENGTH
from games.flower_shower.trail.medals import award
from lib.people.changes import set_person
from lib.people.own import set_little
from lib.people.recording import record
from lib.people.roster import MOST_PEOPLE
from lib.results.history import KEPT_OF_EACH
from lib.results.result import RIVAL, Result

Meaning = TypeVar("Meaning")
GAMES_OF_EACH = KEPT_OF_EACH + 9
LAST_CHALLENGE = GARDENS * SEEDS - 1  # on the largest garden


class Entries(dict[str, bytes]):
    """As much of a Store as the firmware's own writers need."""

    def get(self, key: str) -> bytes:  # type: ignore[override]
        return super().get(key, b"")

    def read(self, key: str, parse: Callable[[bytes], Meaning]) -> Meaning:
        return parse(self.get(key))

    def keys_from(self, prefix: str) -> list[str]:
        return sorted(key for key in self if key.startswith(prefix))

    def put(self, key: str, data: bytes) -> None:
        self[key] = bytes(data)
        if not data:
            del self[key]


@cache
def family() -> dict[str, bytes]:
    store: Any = Entries()
    chance, everyone = random.Random(0), range(1, RIVAL + 4)
    for number in range(1, MOST_PEOPLE + 1):
        set_person(store, number, f"Longna{number:02}" if number < MOST_PEOPLE else "Longnañé", number)
    gardens = [garden_of(at * SEEDS) for at in range(GARDENS)]
    for round_ in range(GAMES_OF_EACH):
        for game in (game for game in MENU if game.play):
            who = bytes(chance.sample(everyone if game.bot else everyone[:MOST_PEOPLE], game.players[1]))
            label = gardens[round_ % GARDENS][0] if game.key == "flower" else ""
            result = Result(game.key, [chance.randrange(-20, 99) for _ in who], who, label)
            record(store, result, [[True] * 5] * len(who) if game.bot else (), label)
    for at in range(tries.KEPT):
        number, person = LAST_CHALLENGE - (tries.KEPT - 1 - at) // MOST_PEOPLE, 1 + at % MOST_PEOPLE
        tries.begin_try(store, number, person)
        tries.end_try(store, person, at, at % 5 == 0)
    make_last(store)
    for number in everyone[:MOST_PEOPLE:2]:
        set_little(store, number, True)
    for person in range(MOST_PEOPLE + 1):  # from the guest
        for at in range(TRAIL_LENGTH):
            award(store, person, at, 1 + (at + person) % 3)
    store["flower-bests"] = b"".join(struct.pack("<hB", 60, len(data)) + data for _, data in gardens)
    return dict(store)
