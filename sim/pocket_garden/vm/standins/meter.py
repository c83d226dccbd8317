"""Times each pass of the firmware's loop, and the part of it that is spent in stand-ins."""

import time

from . import link
from .protocol import NUMBERS, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

ON = link.settings["timed"]

_clocks: "Any" = time
_now, _since = _clocks.ticks_us, _clocks.ticks_diff
# C's clock() gives this process's CPU time in microseconds; time.clock() rounds it to milliseconds.
_cpu: "Any" = __import__("ffi").open(None).func("l", "clock", "") if ON else int
_INTERRUPTED = 25  # microseconds; a short stand-in that seems to take longer was not running all the while
_NOTHING = object()
_started = _inside = _entries = _depth = 0


def _timed(function: "Any", clock: "Any", longest: int) -> "Any":
    """For up to three positional arguments, so that timing makes no garbage."""

    def timed(first: "Any" = _NOTHING, second: "Any" = _NOTHING, third: "Any" = _NOTHING) -> "Any":
        global _inside, _entries, _depth
        start = clock()
        _depth += 1
        try:
            if second is _NOTHING:
                return function() if first is _NOTHING else function(first)
            return function(first, second) if third is _NOTHING else function(first, second, third)
        finally:
            _depth -= 1
            if not _depth:
                _entries += 1
                _inside += min(_since(clock(), start), longest)

    return timed if ON else function


def native(function: "Function") -> "Function":
    """Marks a short stand-in, which the wall clock times with the least disturbance."""
    return _timed(function, _now, _INTERRUPTED)  # type: ignore[no-any-return]


def native_with_host(function: "Function") -> "Function":
    """Marks a stand-in that may wait for the host, which must not count."""
    return _timed(function, _cpu, 1 << 29)  # type: ignore[no-any-return]


@native_with_host
def _call(function: "Any", args: "Any", options: "Any") -> "Any":
    return function(*args, **options)


def native_with_keywords(function: "Function") -> "Function":
    def timed(*args: "Any", **options: "Any") -> "Any":
        return _call(function, args, options)

    return timed if ON else function  # type: ignore[return-value]


def start() -> None:
    global _started, _inside, _entries
    _inside = _entries = 0
    _started = _cpu()


def stop(kind: int = PASS) -> None:
    link.tell(kind, _cpu() - _started, _inside, _entries)


class _Yardstick:
    def f(self, x: int) -> int:
        return x + 1

    @native
    def empty(self, x: int) -> int:
        return x


def calibrate(count: int) -> None:
    """Times `count` calls, as many of an empty stand-in, and as many of a method written in C."""
    c, table, x = _Yardstick(), {0: 0}, 0
    start()
    for _ in range(count):
        x = c.f(x)
    stop(NUMBERS)
    start()
    for _ in range(count):
        c.empty(0)
    stop(NUMBERS)
    start()
    for _ in range(count):
        table.get(0)
    stop(NUMBERS)
