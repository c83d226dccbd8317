"""The last hundred results of each mode, ten to an entry. docs/saves.md has the format."""

from __future__ import annotations

import struct

from lib.saves.result import LOWEST_WINS as LOWEST_WINS
from lib.saves.result import RIVAL as RIVAL
from lib.saves.result import SAME_DICE as SAME_DICE
from lib.saves.result import SECOND_TRY as SECOND_TRY
from lib.saves.result import WITH_HINTS as WITH_HINTS
from lib.saves.result import Result as Result
from lib.saves.result import unpack, unpack_format_1
from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.store import Store

KEPT_OF_EACH = 100
_PER_ENTRY, _ENTRIES = 10, 11


def _unpack_counts(data: bytes) -> dict[str, int]:
    at, counts = 0, {}
    while at < len(data):
        end = at + 1 + data[at]
        if end + 4 > len(data) or data[end + 3]:
            raise ValueError
        counts[plain_text(data[at + 1 : end])], at = struct.unpack_from("<I", data, end)[0], end + 4
    return counts


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.counts = store.read("history", _unpack_counts)  # of all games ever, by mode
        # The ten results of format 1 stay where they are until there is one to add.
        self._old = [] if self.counts else store.read("results", unpack_format_1)
        for result in reversed(self._old):
            self._number(result)

    def next_serial(self) -> int:
        return sum(self.counts.values())

    def _number(self, result: Result) -> None:
        result.serial, result.number = self.next_serial(), self.counts.get(result.key, 0)
        self.counts[result.key] = result.number + 1

    def _entry(self, key: str, number: int) -> str:
        return f"history-{key}-{number // _PER_ENTRY % _ENTRIES}"

    def _ten(self, key: str, number: int) -> list[Result]:
        """The results that share an entry with this one, the latest first."""
        saved = self._old or self._store.read(self._entry(key, number), unpack)
        for each in () if self._old else saved:
            each.key = key
        return [
            each for each in saved if each.key == key and each.number // _PER_ENTRY == number // _PER_ENTRY
        ]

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

    def kept(self, key: str = "") -> int:
        return sum([min(count, KEPT_OF_EACH) for mode, count in self.counts.items() if key in ("", mode)])

    def _between(self, key: str, first: int, end: int) -> Iterator[Result]:
        for ten in range((end - 1) // _PER_ENTRY, first // _PER_ENTRY - 1, -1):
            for result in self._ten(key, ten * _PER_ENTRY):
                if first <= result.number < end:
                    yield result

    def latest_first(self, key: str = "", skipped: dict[str, int] | None = None) -> Iterator[Result]:
        """Those of one mode, or of all, but for the `skipped` latest of each. They are read as needed."""
        modes = [
            self._between(mode, max(0, count - KEPT_OF_EACH), count - (skipped or {}).get(mode, 0))
            for mode, count in self.counts.items()
            if key in ("", mode)
        ]
        heads: list[Result | None] = [None] * len(modes)
        while True:
            for at, results in enumerate(modes):
                for result in () if heads[at] else results:
                    heads[at] = result
                    break
            waiting = [(head.serial, head.key, at, head) for at, head in enumerate(heads) if head]
            if not waiting:
                return
            _, _, at, latest = max(waiting)
            heads[at] = None
            yield latest

    def just_before(self, skipped: dict[str, int], count: int) -> list[Result]:
        """The last `count` of the skipped results."""
        near: list[Result] = []
        for mode, many in skipped.items():
            first = self.counts[mode] - many
            near += self._between(mode, first, first + min(many, count))
            near.sort(key=lambda result: result.serial)
            del near[count:]
        return near
