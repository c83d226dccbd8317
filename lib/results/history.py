"""The last hundred results of each mode, to be read the latest first."""

from __future__ import annotations

from lib.results.result import PER_ENTRY, Result
from lib.results.result_book import ResultBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


KEPT_OF_EACH = 100


class History(ResultBook):
    def _between(self, key: str, first: int, end: int) -> Iterator[Result]:
        for ten in range((end - 1) // PER_ENTRY, first // PER_ENTRY - 1, -1):
            for result in self._ten(key, ten * PER_ENTRY):
                if first <= result.number < end:
                    yield result

    def latest_first(self, key: str = "", skipped: dict[str, int] | None = None) -> Iterator[Result]:
        """Those of one mode, or of all, but for the `skipped` highest numbers of each. Read as needed."""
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
            first, end, found = self.counts[mode] - many, self.counts[mode], len(near)
            while first < end and len(near) < found + count:  # some may have been deleted
                near += self._between(mode, first, min(first + count, end))
                first += count
            near.sort(key=lambda result: result.serial)
            del near[count:]
        return near
