"""Adding, correcting and removing results. They are numbered by mode, and saved ten to an entry."""

from __future__ import annotations

import struct

from lib.results.result import PER_ENTRY, Result, unpack
from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_ENTRIES = 11
UNUSED = ""  # in the index, in place of a mode: how many serials no result has any more


def entry_key(key: str, number: int) -> str:
    return f"history-{key}-{number // PER_ENTRY % _ENTRIES}"


def _unpack_counts(data: bytes) -> dict[str, int]:
    at, counts = 0, {}
    while at < len(data):
        end = at + 1 + data[at]
        if end + 4 > len(data) or data[end + 3]:
            raise ValueError
        counts[plain_text(data[at + 1 : end])], at = struct.unpack_from("<I", data, end)[0], end + 4
    return counts


def _highest_number(store: Store, key: str, number: int) -> int:
    """In the entry that has this number's place; -1 if there is none."""
    saved = store.get(entry_key(key, number))
    return struct.unpack_from("<I", saved, 4)[0] if len(saved) >= 8 else -1


def _read_index(store: Store) -> dict[str, int] | None:
    """None if it does not fit the results that are there."""
    try:
        counts = _unpack_counts(bytes(store.get("history")))
    except ValueError:
        return None
    for key, count in counts.items():
        if key != UNUSED:
            highest = _highest_number(store, key, count - 1)
            if not count % PER_ENTRY:
                highest = max(highest, _highest_number(store, key, count))
            if not 0 <= (count - 1) // PER_ENTRY * PER_ENTRY <= highest < count:
                return None
    return None if not counts and any(map(store.get, store.keys_from("history-"))) else counts


class ResultBook:
    def __init__(self, store: Store) -> None:
        self._store = store
        counts = index = _read_index(store)
        if counts is None:
            from lib.results.mending import recount

            counts = recount(store)
        self._unused = counts.pop(UNUSED, 0)
        self.counts = counts  # of all games ever, by mode
        if index is None:
            self._write_index()
        # The ten results of format 1 stay where they are until there is one to add.
        self._old: list[Result] = []
        if not counts and store.get("results"):
            from lib.saves.old_formats import short_results

            self._old = [Result(key, scores) for key, scores in short_results(store)]
        for result in reversed(self._old):
            self._number(result)

    def next_serial(self) -> int:
        return sum(self.counts.values()) + self._unused

    def _number(self, result: Result) -> None:
        result.serial, result.number = self.next_serial(), self.counts.get(result.key, 0)
        self.counts[result.key] = result.number + 1

    def _ten(self, key: str, number: int) -> list[Result]:
        """The results that share an entry with this one, the latest first."""
        saved = self._old or self._store.read(entry_key(key, number), unpack)
        for each in () if self._old else saved:
            each.key = key
        return [each for each in saved if each.key == key and each.number // PER_ENTRY == number // PER_ENTRY]

    def get(self, key: str, number: int) -> Result | None:
        found = [result for result in self._ten(key, number) if result.number == number]
        return found[0] if found else None

    def put(self, result: Result) -> None:
        """Write a result that has its number, such as one that has been corrected."""
        old, self._old = self._old, []
        for each in old + [result]:
            ten = [other for other in self._ten(each.key, each.number) if other.number != each.number] + [
                each
            ]
            ten.sort(key=lambda other: -other.number)
            self._store.put(entry_key(each.key, each.number), b"".join([other.pack() for other in ten]))
        self._write_index()
        if old:
            self._store.put("results", b"")

    def remove(self, key: str, number: int) -> None:
        """Its serial is not used again, so the others keep theirs."""
        ten = [other for other in self._ten(key, number) if other.number != number]
        self._store.put(entry_key(key, number), b"".join([other.pack() for other in ten]))
        count = self.counts.pop(key)
        for latest in range(count - 1, max(-1, count - 1 - PER_ENTRY * _ENTRIES), -1):
            if self.get(key, latest):
                self.counts[key] = latest + 1
                break
        self._unused += count - self.counts.get(key, 0)
        self._write_index()

    def _write_index(self) -> None:
        counts = [(UNUSED, self._unused)] * bool(self._unused) + sorted(self.counts.items())
        parts = [bytes((len(key),)) + key.encode() + struct.pack("<I", count) for key, count in counts]
        self._store.put("history", b"".join(parts))

    def add(self, result: Result) -> None:
        self._number(result)
        self.put(result)
