"""Ouch!'s opponents. No edge is safer than another, so they only have to choose a card."""

from __future__ import annotations

from array import array

from games.ouch.bot.judge import ENTRIES
from games.ouch.bot.outlook import discard_value, pass_value, pick_value, planned_discard, view_of
from games.ouch.cards import RED, worth
from games.ouch.rules import DISCARD, DISCARDING, PASS, PICK, PLACES
from lib.match import BEST, EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from games.ouch.rules import Ouch

_FILE = __file__[: __file__.rfind("__init__.")] + "chances.bin"
_KEPT = 101  # entries; a prime, so that those of different features seldom share a place


class _Table:
    """The entries stay on the flash. A decision asks for the same few again and again, so those are kept."""

    def __init__(self, file: Any, players: int) -> None:
        if file.seek(0, 2) != 4 * ENTRIES:
            raise OSError("chances.bin is damaged")
        self._file, self._start, self._entry = file, 2 * ENTRIES * (players > 2), array("h", (0,))
        self._numbers, self._values = array("h", b"\xff\xff" * _KEPT), array("h", bytes(2 * _KEPT))

    def __getitem__(self, entry: int) -> int:
        place = entry % _KEPT
        if self._numbers[place] != entry:
            self._file.seek(self._start + 2 * entry)
            self._file.readinto(self._entry)
            self._numbers[place], self._values[place] = entry, self._entry[0]
        return self._values[place]


def think(state: Ouch, level: int, below: Callable[[int], int]) -> Iterator[int | None]:
    """Yields None between slices of work, and then the action.

    `easy` takes any card, and `steady` the better of two. Both part with their smallest card.
    """
    if level != BEST and state.phase == DISCARDING:
        yield DISCARD + min(state.hands[state.seat], key=worth)
    elif level == EASY:
        yield PICK + below(PLACES * 4)
    else:
        with open(_FILE, "rb") as file:
            for action in _weigh(state, level, below, _Table(file, state.players)):
                if action is None:
                    yield None
        yield action


def _weigh(state: Ouch, level: int, below: Callable[[int], int], entries: Any) -> Iterator[int | None]:
    view = view_of(state)
    best, choice = -1, PASS
    if state.phase == DISCARDING:
        for card in sorted(set(state.hands[state.seat]), key=lambda card: (worth(card), card)):
            yield None
            value = discard_value(view, entries, card)
            if value > best:
                best, choice = value, DISCARD + card
        yield choice
        return
    faces = list(state.table)
    discard = planned_discard(view, entries) if min(faces) // 3 == RED else -1
    places = [place for place, face in enumerate(faces) if faces.index(face) == place]
    while level != BEST and len(places) > 2:
        places.pop(below(len(places)))
    for place in places:
        yield None
        value = pick_value(view, entries, place, discard)
        if value > best:
            # The edge varies with the pile only so that the bot does not look stuck.
            best, choice = value, PICK + place * 4 + (place + sum(state.pile)) % 4
    yield PASS if state.fennec >= 0 and pass_value(view, entries) > best else choice
