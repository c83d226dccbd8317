"""Adding and correcting results. They are numbered by mode, and saved ten to an entry."""

from __future__ import annotations

import struct

from lib.results.result import Result, unpack
from lib.saves.old_formats import short_results
from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

PER_ENTRY, _ENTRIES = 10, 11


def _unpack_counts(data: bytes) -> dict[str, int]:
    at, counts = 0, {}
    while at < len(data):
        end = at + 1 + data[at]
        if end + 4 > len(data) or data[end + 3]:
            raise ValueError
        counts[plain_text(data[at + 1 : end])], at = struct.unpack_from("<I", data, end)[0], end + 4
    return counts


class ResultBook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.counts = store.read("history", _unpack_counts)  # of all games ever, by mode
        # The ten results of format 1 stay where they are until there is one to add.
        self._old = [] if self.counts else [Result(key, scores) for key, scores in short_results(store)]
        for result in reversed(self._old):
            self._number(result)

    def next_serial(self) -> int:
        return sum(self.counts.values())

    def _number(self, result: Result) -> None:
        result.serial, result.number = self.next_serial(), self.counts.get(result.key, 0)
        self.counts[result.key] = result.number + 1

    def _entry(self, key: str, number: int) -> str:
        return f"history-{key}-{number // PER_ENTRY % _ENTRIES}"

    def _ten(self, key: str, number: int) -> list[Result]:
        """The results that share an entry with this one, the latest first."""
        saved = self._old or self._store.read(self._entry(key, number), unpack)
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
            self._store.put(self._entry(each.key, each.number), b"".join([other.pack() for other in ten]))
        counts = [
            bytes((len(key),)) + key.encode() + struct.pack("<I", self.counts[key])
            for key in sorted(self.counts)
        ]
        self._store.put("history", b"".join(counts))
        if old:
            self._store.put("results", b"")

    def add(self, result: Result) -> None:
        self._number(result)
        self.put(result)
