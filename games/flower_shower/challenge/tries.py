"""Who has tried which challenge on this device. docs/saves.md has the format."""

from __future__ import annotations

import struct

from games.flower_shower.challenge.latest import current, last, make_current, make_last
from lib.people.changes import read_since
from lib.people.roster import MOST_PEOPLE
from lib.results.result import SAME_DICE, SECOND_TRY
from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.match import Match
    from lib.saves.store import Store

    # The challenge's number, its person's `since` at the time, the person, the score, and hints.
    Try = tuple[int, int, int, int, bool]

UNFINISHED = -32768  # in place of a score
KEPT = 100
_TRY, _TRY_BYTES = "<IIBhB", 12


def _checked(saved: bytes) -> bytes:
    if len(saved) % _TRY_BYTES or any(saved[at] > MOST_PEOPLE for at in range(8, len(saved), _TRY_BYTES)):
        tries = [saved[at : at + _TRY_BYTES] for at in range(0, len(saved) - _TRY_BYTES + 1, _TRY_BYTES)]
        raise PartlySenseless(b"".join([each for each in tries if each[8] <= MOST_PEOPLE]))
    return saved


def first_tries(store: Store, number: int) -> list[Try]:
    """The latest first. People who have been removed are left out."""
    saved, since, tries = store.read("flower-tries", _checked), [0] + read_since(store), []
    for at in range(0, len(saved), _TRY_BYTES):
        tried, serial, who, score, hinted = struct.unpack_from(_TRY, saved, at)
        if tried == number and serial == since[who]:
            tries.append((tried, serial, who, score, bool(hinted)))
    return tries


def has_tried(store: Store, number: int, who: int) -> bool:
    """All guests count as one."""
    return who in [each[2] for each in first_tries(store, number)]


def begin_try(store: Store, number: int, who: int) -> None:
    """It counts from its start, since whoever gives up has still seen the dice."""
    is_again = has_tried(store, number, who)
    make_current(store, number, is_again)
    if not is_again:
        earlier = store.read("flower-tries", _checked)[: (KEPT - 1) * _TRY_BYTES]
        store.put(
            "flower-tries",
            struct.pack(_TRY, number, ([0] + read_since(store))[who], who, UNFINISHED, 0) + earlier,
        )


def end_try(store: Store, who: int, score: int, hinted: bool) -> None:
    """Only a first try's score is kept. Others may have begun theirs while this one was put aside."""
    (number, is_again), saved = current(store), store.read("flower-tries", _checked)
    start = (number, ([0] + read_since(store))[who], who)
    for at in range(0, 0 if is_again else len(saved), _TRY_BYTES):
        if struct.unpack_from(_TRY, saved, at)[:4] == start + (UNFINISHED,):
            ended = struct.pack(_TRY, *(start + (score, hinted)))
            store.put("flower-tries", saved[:at] + ended + saved[at + _TRY_BYTES :])


def settle(store: Store, match: Match, who: int, just_ended: bool) -> int:
    """The flags for a finished challenge's Result. If it has just ended, so does this person's try."""
    if just_ended:
        end_try(store, who, match.state.scores()[0], match.hinted)
        make_last(store)
    number, is_again = last(store)
    return 0 if number < 0 else SAME_DICE | SECOND_TRY * is_again
