"""The points of format 1, for five seats: opening totals, and the latest entries on top of them.

Saved as five opening totals (4 bytes each, signed) and then up to KEPT entries, the oldest first. An entry
is `round * 8 + seat` (2 bytes) and its points (2 bytes, signed). All little-endian.
"""

from __future__ import annotations

import struct

SEATS, KEPT = 5, 200
MAX_POINTS, MAX_TOTAL, MAX_ROUND = 9999, 99999, 999
_OPENING, _ENTRY = "<5i", "<Hh"
FRESH = bytes(4 * SEATS)


class Ledger:
    def __init__(self, data: bytes) -> None:
        if len(data) % 4 or not SEATS <= len(data) // 4 <= SEATS + KEPT:
            raise ValueError("damaged")
        self.opening: list[int] = list(struct.unpack_from(_OPENING, data))
        self._entries = data[len(FRESH) :]
        self.totals = self.opening[:]
        for at in range(len(self)):
            number, seat, points = self.entry(at)
            if seat >= SEATS or number > MAX_ROUND or abs(points) > MAX_POINTS:
                raise ValueError("damaged")
            self.totals[seat] += points
        if max(self.totals) > MAX_TOTAL or min(self.totals) < -MAX_TOTAL:
            raise ValueError("damaged")

    def pack(self) -> bytes:
        return struct.pack(_OPENING, *self.opening) + self._entries

    def __len__(self) -> int:
        return len(self._entries) // 4

    def entry(self, at: int) -> tuple[int, int, int]:
        """Round, seat and points. Below 0 come the opening totals, in round 0: seat 1's is at -1."""
        if at < 0:
            return 0, -1 - at, self.opening[-1 - at]
        place, points = struct.unpack_from(_ENTRY, self._entries, 4 * at)
        return place >> 3, place & 7, points

    def limits(self, seat: int, replaced: int = 0, most: int = MAX_POINTS) -> tuple[int, int]:
        """The points that may be given to a seat, in place of `replaced`, without its total overflowing."""
        rest = self.totals[seat] - replaced
        return max(-most, -MAX_TOTAL - rest), min(most, MAX_TOTAL - rest)

    def add(self, number: int, seat: int, points: int) -> None:
        if len(self) == KEPT:
            _, oldest_seat, oldest = self.entry(0)
            self.opening[oldest_seat] += oldest
            self._entries = self._entries[4:]
        self._entries += struct.pack(_ENTRY, number << 3 | seat, points)
        self.totals[seat] += points

    def correct(self, at: int, seat: int, points: int) -> None:
        """Change an entry's seat or points; 0 strikes it out. An opening total must keep its seat."""
        number, old_seat, old_points = self.entry(at)
        self.totals[old_seat] -= old_points
        self.totals[seat] += points
        if at < 0:
            self.opening[seat] = points
        else:
            entry = struct.pack(_ENTRY, number << 3 | seat, points) if points else b""
            self._entries = self._entries[: 4 * at] + entry + self._entries[4 * at + 4 :]
