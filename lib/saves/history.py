"""The last hundred results of each mode, ten to an entry. docs/saves.md has the format."""

from __future__ import annotations

import struct

from lib.game import leaders
from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.store import Store

KEPT_OF_EACH = 100
WITH_HINTS, LOWEST_WINS, SAME_DICE, SECOND_TRY = 1, 2, 4, 8  # flags
RIVAL = 12  # in `who`: 0 is a guest, 1 to 12 are people, and RIVAL + its kind is a bot
_PER_ENTRY, _ENTRIES, _MOST_SEATS, _MOST_LABEL = 10, 11, 8, 16
_HEAD = "<IIBBBB"  # serial, number, flags, a bit for each winner, seats, the label's length


class Result:
    """`label` says what was played: a garden, or a set-up. Without `winners`, the best scores win."""

    serial = number = 0  # its place among all results, and among those of its mode

    def __init__(
        self, key: str, scores: list[int], who: bytes = b"", label: str = "", flags: int = 0,
        winners: list[int] | None = None,
    ) -> None:  # fmt: skip
        self.key, self.scores, self.label, self.flags = key, scores, label[:_MOST_LABEL], flags
        self.who = (bytes(who) + bytes(len(scores)))[: len(scores)]
        self.winners = leaders(self.merits()) if winners is None else winners

    def merits(self) -> list[int]:
        """The scores, turned so that more is better."""
        return [-score for score in self.scores] if self.flags & LOWEST_WINS else self.scores

    def pack(self) -> bytes:
        seats, winners = len(self.scores), sum([1 << seat for seat in self.winners])
        head = struct.pack(_HEAD, self.serial, self.number, self.flags, winners, seats, len(self.label))
        return head + self.label.encode() + self.who + struct.pack(f"<{seats}i", *self.scores)


def _unpack(data: bytes) -> list[Result]:
    at, results = 0, []
    while at < len(data):
        serial, number, flags, winners, seats, letters = struct.unpack_from(
            _HEAD, data[at : at + 12] + bytes(12)
        )
        label_end = at + 12 + letters
        label, who, at = data[at + 12 : label_end], data[label_end : label_end + seats], label_end + 5 * seats
        if not (
            1 <= seats <= _MOST_SEATS and at <= len(data) and max(who) <= RIVAL + 3 and winners >> seats == 0
        ):
            raise ValueError
        scores = list(struct.unpack_from(f"<{seats}i", data, label_end + seats))
        won = [seat for seat in range(seats) if winners >> seat & 1]
        results.append(Result("", scores, who, plain_text(label), flags, won))
        results[-1].serial, results[-1].number = serial, number
    return results


def _unpack_counts(data: bytes) -> dict[str, int]:
    at, counts = 0, {}
    while at < len(data):
        end = at + 1 + data[at]
        if end + 4 > len(data) or data[end + 3]:
            raise ValueError
        counts[plain_text(data[at + 1 : end])], at = struct.unpack_from("<I", data, end)[0], end + 4
    return counts


def _unpack_format_1(data: bytes) -> list[Result]:
    """The latest first. Each is the key's length, the key, the number of seats, and a score for each."""
    at, results = 0, []
    while at < len(data):
        key = plain_text(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
        if not (at < len(data) and 1 <= data[at] <= 5 and at + 2 * data[at] < len(data)):
            raise ValueError
        results.append(Result(key, list(struct.unpack_from(f"<{data[at]}h", data, at + 1))))
        at += 1 + 2 * data[at]
    return results[:_PER_ENTRY]


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.counts = store.read("history", _unpack_counts)  # of all games ever, by mode
        # The ten results of format 1 stay where they are until there is one to add.
        self._old = [] if self.counts else store.read("results", _unpack_format_1)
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
        saved = self._old or self._store.read(self._entry(key, number), _unpack)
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
