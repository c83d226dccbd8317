"""Which person has the device, as it is passed round the table."""

from __future__ import annotations

from lib.match import HUMAN

NO_ONE = -1


class Holder:
    def __init__(self, kinds: bytes, seat: int) -> None:
        """`kinds` has each seat's, as in a match."""
        self.people = [at for at, kind in enumerate(kinds) if kind == HUMAN]
        self.seat = seat

    def must_pass_to(self, seat: int) -> bool:
        return len(self.people) > 1 and seat in self.people and seat != self.seat

    def pass_to(self, seat: int) -> None:
        """A bot leaves the device with whoever has it."""
        if seat in self.people:
            self.seat = seat

    def watcher(self, seat: int) -> int:
        """Whose sheet is shown while this seat is waited for: for a bot, a person's if there is one."""
        if seat in self.people or not self.people:
            return seat
        return self.seat if self.seat in self.people else self.people[0]
