"""The expected final score of a sheet, from the small integer network in values.bin (docs/bots.md).

The file is too large to load, so each entry is read when it is needed.
"""

from __future__ import annotations

from array import array

from games.flower_shower.bot.features import ENTRIES, UNITS, WEIGHTS

_FILE = __file__[: __file__.rfind("network.")] + "values.bin"
_ENTRY_BYTES = 2 * (UNITS + 1)


class Network:
    """For sheets with `turns` turns left. "Sums" are entries added up, as a list. Use it in a `with`."""

    def __init__(self, turns: int) -> None:
        self._turns = turns
        self._next = -1  # the entry that the file stands at
        self._entry = array("h", bytes(_ENTRY_BYTES))
        self._weights: list[int] = []

    def __enter__(self) -> Network:
        self._file = open(_FILE, "rb")
        if self._file.seek(0, 2) != ENTRIES * _ENTRY_BYTES:
            self._file.close()
            raise OSError("values.bin is damaged")
        self._weights = list(self.read(WEIGHTS + self._turns))  # the last is 0: plain points are no unit
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def read(self, entry: int) -> array[int]:
        """An entry's numbers, good until the next read."""
        if entry != self._next:
            self._file.seek(entry * _ENTRY_BYTES)
        self._next = entry + 1
        self._file.readinto(self._entry)
        return self._entry

    def add(self, sums: list[int], entry: int, sign: int = 1) -> list[int]:
        """New sums, with an entry put in or, for sign -1, taken out."""
        if not entry:
            return sums
        numbers, sums = self.read(entry), sums[:]
        for unit in range(len(sums)):
            sums[unit] += sign * numbers[unit]
        return sums

    def value(self, sums: list[int], numbers: array[int] | list[int]) -> int:
        """What is still to come for these sums plus the numbers of one more entry."""
        if not self._turns:
            return 0
        weights = self._weights
        total = unit = 0
        for level in sums:
            level += numbers[unit]
            if level > 0:
                total += level * weights[unit]
            unit += 1  # noqa: SIM113 - enumerate would double the time of the innermost loop
        return (total >> 8) + sums[UNITS] + numbers[UNITS]
