"""The smallest heap, the leak, and what idling allocates."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from pocket_garden.monkey.used_drive import RULES
from pocket_garden.virtual import FirmwareError
from pocket_garden.vm import HEAP_KIB, MicroPythonDevice
from workshop.bench.runs import SWITCHES, Run, switch_games, switching

AMPLE_KIB = 1024
_TOP_KIB = HEAP_KIB + 4


def failure(run: Run, heap_kib: int, **options: Any) -> str:
    """The traceback that a run ends in for lack of heap, or nothing if it completes."""
    try:
        with run.switched_on(MicroPythonDevice, heap_kib=heap_kib, **options) as device:
            run.walk(device)
    except FirmwareError as error:
        if "MemoryError" not in str(error):
            raise
        return str(error)
    return ""


def _bisect(run: Run, **options: Any) -> int:
    low, high = 48, 176
    while failure(run, high, **options):
        low, high = high, 2 * high
        if high > AMPLE_KIB:
            raise FirmwareError(failure(run, low, **options))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if failure(run, middle, **options) else (low, middle)
    return high


def needs(runs: Mapping[str, Run], **options: Any) -> dict[str, int]:
    """For each run, a heap that it completes in and that is 1 KiB larger than one that it fails in."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(runs, pool.map(lambda run: _bisect(run, **options), runs.values()), strict=True))


def smallest_heap(runs: Mapping[str, Run], **options: Any) -> tuple[int, str]:
    """The heap from which upward every run completes, and the failure just below it.

    Fragmentation can fail a run in a heap larger than one that it fits, so every size is tried, downward.
    """

    def first_failure(heap_kib: int) -> str:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = pool.map(partial(failure, heap_kib=heap_kib, **options), runs.values())
            for name, error in zip(runs, errors, strict=True):
                if error:
                    pool.shutdown(cancel_futures=True)
                    return f"{name}, in {heap_kib} KiB:\n{error}"
        return ""

    heap_kib = _TOP_KIB
    while error := first_failure(heap_kib):
        heap_kib += 8
        if heap_kib > AMPLE_KIB:
            raise FirmwareError(error)
    while not (error := first_failure(heap_kib - 1)):
        heap_kib -= 1
    return heap_kib, error


def leak(switches: int = SWITCHES, **options: Any) -> int:
    """Growth at the home menu over the switches, once each game has been visited twice."""
    with switching().switched_on(MicroPythonDevice, **options) as device:
        switch_games(device, 2 * len(RULES))
        before: int = device.heap_used()
        switch_games(device, switches)
        return int(device.heap_used()) - before


def idle_allocation(**options: Any) -> int:
    """The most that 1,000 passes allocate, at home or in a game. The heap is so large that none collects."""
    most = 0
    with switching().switched_on(MicroPythonDevice, heap_kib=AMPLE_KIB, **options) as device:
        for keys in ("", "A A", "START UP A RIGHT A A A"):
            device.press(keys)
            before = device.heap_used()
            device.wait(1000 * 10)
            most = max(most, device.heap_used(collect=False) - before)
    return most
