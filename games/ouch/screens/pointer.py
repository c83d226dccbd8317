"""The pick that a seat is considering: a place on the table, and then the edge that it holds."""

from __future__ import annotations

from games.ouch.rules import PASS, PICK
from games.ouch.views.pictures import EDGE_OF_KEY, NO_EDGE
from games.ouch.views.table_view import PASS_PLACE
from lib.core.keys import across, down


class Pointer:
    def __init__(self, place: int, edge: int) -> None:
        self.place, self.edge = place, edge

    def is_holding(self) -> bool:
        return self.edge != NO_EDGE

    def let_go(self) -> None:
        self.edge = NO_EDGE

    def action(self) -> int:
        """For a card that is held, or for the pass."""
        return PASS if self.place == PASS_PLACE else PICK + self.place * 4 + self.edge

    def take(self, action: int) -> None:
        self.place, self.edge = (PASS_PLACE, NO_EDGE) if action == PASS else divmod(action - PICK, 4)

    def steer(self, key: int, may_pass: bool) -> None:
        """The cards lie in two rows of three that wrap. The pass is off either end of a row."""
        (row, column), step = divmod(self.place, 3), across(key)
        if self.is_holding():
            self.edge = EDGE_OF_KEY[key]
        elif self.place == PASS_PLACE:
            self.place = PASS_PLACE if not step else 3 if step > 0 else 5
        elif may_pass and not 0 <= column + step < 3:
            self.place = PASS_PLACE
        else:
            self.place = (row + down(key)) % 2 * 3 + (column + step) % 3
