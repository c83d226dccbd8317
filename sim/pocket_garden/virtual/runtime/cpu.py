"""Runs one program on virtual time, handing control back whenever the clock reaches a deadline.

Time passes when the program sleeps. Work is free, so that runs are exact and quick, unless the program
goes on working without a sleep: then loops and polls are charged, and a busy wait ends as on a board.
"""

from collections.abc import Callable
from typing import NoReturn

from greenlet import GreenletExit, getcurrent, greenlet

LOOP_US = 20
POLL_US = 100
FREE_WORK_US = 30_000
_CHARGE_STEP_US = 1_000


class Clock:
    """Microseconds since the simulator started. It runs on through power cycles."""

    def __init__(self) -> None:
        self.now = 0
        self.deadline = 0


class Cpu:
    def __init__(self, clock: Clock, program: Callable[[], None]) -> None:
        self.clock = clock
        self.busy = False
        """Whether the clock's deadline came in the middle of work, not in a sleep."""
        self.stopped = False
        self._work = 0
        self._allowance = FREE_WORK_US
        self._thread = greenlet(program)

    def resume(self) -> None:
        """Run until the clock's deadline, or until the program stops."""
        self._thread.parent = getcurrent()
        self._thread.switch()
        if self._thread.dead:
            self.stopped = True

    def kill(self) -> None:
        """Unwind the program. Its `finally` and `except` blocks get no further than their next device."""
        self.stopped = True
        self._allowance = -1
        if self._thread:
            self._thread.parent = getcurrent()
            self._thread.throw()

    def halt(self) -> NoReturn:
        """Called by the program, to stop where it stands."""
        self.stopped = True
        self._hand_back()
        raise GreenletExit

    def check_power(self) -> None:
        if self.stopped and getcurrent() is self._thread:
            raise GreenletExit

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        microseconds = round(seconds * 1000) * 1000
        if not microseconds:
            self.spend(POLL_US)
            return
        self._advance(microseconds)
        self._work = 0
        self._allowance = FREE_WORK_US

    def spend(self, microseconds: int = LOOP_US) -> bool:
        """Always true, so that the importer can put it in front of a `while` condition."""
        self._work += microseconds
        if self._work > self._allowance:
            self.busy = True
            self._advance(self._work)
            self.busy = False
            self._work = 0
            self._allowance = _CHARGE_STEP_US
        return True

    def _advance(self, microseconds: int) -> None:
        if getcurrent() is not self._thread:
            return  # a test is calling the firmware's objects directly
        if self.stopped:
            raise GreenletExit
        clock = self.clock
        wake = clock.now + microseconds
        while wake > clock.deadline:
            clock.now = clock.deadline
            self._hand_back()
        clock.now = wake

    def _hand_back(self) -> None:
        assert self._thread.parent is not None
        self._thread.parent.switch()
