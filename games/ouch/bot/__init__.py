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
_PIECE = 512  # entries


class _Table:
    """The entries, in pieces: a heap that has been in use for hours may have no gap for them all."""

    def __init__(self) -> None:
        self._pieces = [array("h", range(min(_PIECE, ENTRIES - at))) for at in range(0, ENTRIES, _PIECE)]

    def read(self, players: int) -> None:
        with open(_FILE, "rb") as file:
            file.seek(2 * ENTRIES * (players > 2))
            if sum(file.readinto(piece) for piece in self._pieces) != 2 * ENTRIES:
                raise OSError("chances.bin is damaged")

    def __getitem__(self, entry: int) -> int:
        return self._pieces[entry // _PIECE][entry % _PIECE]


_TABLE = _Table()


def think(state: Ouch, level: int, below: Callable[[int], int]) -> Iterator[int | None]:
    """Yields None between slices of work, and then the action.

    `easy` takes any card, and `steady` the better of two. Both part with their smallest card.
    """
    if level != BEST and state.phase == DISCARDING:
        yield DISCARD + min(state.hands[state.seat], key=worth)
        return
    if level == EASY:
        yield PICK + below(PLACES * 4)
        return
    entries: Any = _TABLE
    entries.read(state.players)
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
