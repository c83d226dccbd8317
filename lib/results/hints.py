"""Who asked for hints. A log and a result say only that someone did."""

from __future__ import annotations

from lib.results.result import RIVAL, WITH_HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.match import Match
    from lib.results.result import Result
    from lib.saves.store import Store

_RING = 110  # results of each mode, which is as many as are ever stored


def asked_in_match(store: Store, key: str, match: Match) -> list[int]:
    """The seats, in the match under `key`. Where that was not noted, it may have been any person."""
    noted = list(store.get(key + "-hints"))
    people = [seat for seat, kind in enumerate(match.seats) if not kind and match.hinted]
    return [seat for seat in people if seat in noted] or people


def note_asked(store: Store, result: Result, seats: Sequence[int]) -> None:
    """For a result that has its number."""
    if result.flags & WITH_HINTS:
        ring = bytearray((bytes(store.get(result.key + "-hinted")) + bytes(_RING))[:_RING])
        ring[result.number % _RING] = sum([1 << seat for seat in seats])
        store.put(result.key + "-hinted", bytes(ring).rstrip(b"\0"))


def asked_in_result(store: Store, result: Result) -> list[int]:
    if not result.flags & WITH_HINTS:
        return []
    bits = (bytes(store.get(result.key + "-hinted")) + bytes(_RING))[result.number % _RING]
    people = [seat for seat, who in enumerate(result.who) if who <= RIVAL]
    return [seat for seat in people if bits >> seat & 1] or people
