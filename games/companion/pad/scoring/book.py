"""The whole sheet of a long game: the leaves that have been torn off, and then the one in use.

A leaf is a Sheet whose opening totals are those of the leaf before. Each is an entry of its own in the save,
because a board's heap may have no gap for them all in one piece.
"""

from __future__ import annotations

from games.companion.pad.scoring.sheet import BLANK, OPENING, SEATS, Sheet
from games.companion.parts.kept import LEAVES, leaf_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.scoring.score_pad import ScorePad
    from lib.saves.store import Store


class Book:
    """Reads like one Sheet."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheets, self._keys = [sheet], [""]
        self._measure()

    def add_leaves(self, store: Store, key: str, pad: ScorePad) -> None:
        """`key` is that of the pad's entry."""
        for number in range(pad.leaves - 1, max(0, pad.leaves - LEAVES) - 1, -1):
            leaf = store.read(
                leaf_key(key, number), lambda saved: Sheet(saved, pad.counts_down) if saved else None
            )
            if leaf is None or leaf.totals != self._sheets[0].opening:
                break  # the opening totals of the next one still hold its points
            self._sheets.insert(0, leaf)
            self._keys.insert(0, leaf_key(key, number))
        self._measure()

    def use(self, sheet: Sheet) -> None:
        """In place of the last one, after an undo."""
        self._sheets[-1] = sheet
        self._measure()

    def _measure(self) -> None:
        self.lowest = min([sheet.lowest for sheet in self._sheets])
        self.highest = max([sheet.highest for sheet in self._sheets])
        self._rows = sum([len(sheet) for sheet in self._sheets])

    def __len__(self) -> int:
        return self._rows

    def _find(self, at: int) -> tuple[int, int]:
        """The leaf with this row, and its place there."""
        leaf = 0
        while at >= len(self._sheets[leaf]):
            at -= len(self._sheets[leaf])
            leaf += 1
        return leaf, at

    def row(self, at: int) -> tuple[int, ...]:
        leaf, at = self._find(at)
        row = self._sheets[leaf].row(at)
        return row + (BLANK,) * (1 + SEATS - len(row))

    def is_bust(self, at: int, seat: int) -> bool:
        leaf, at = self._find(at)
        return self._sheets[leaf].is_bust(at, seat)

    def correct(self, at: int, seat: int, points: int) -> dict[str, bytes]:
        """Returns the entries of the torn-off leaves that this changes."""
        leaf, at = self._find(at)
        sheets = self._sheets
        sheets[leaf].widen(seat + 1)
        sheets[leaf].correct(at, seat, points)
        for later in range(leaf + 1, len(sheets)):
            sheets[later].correct(OPENING, seat, sheets[later - 1].totals[seat])
        self._measure()
        return {self._keys[each]: sheets[each].pack() for each in range(leaf, len(sheets) - 1)}
