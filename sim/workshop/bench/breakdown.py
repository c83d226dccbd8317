"""Where the heap goes."""

from typing import Any

from pocket_garden.vm import HEAP_KIB, MicroPythonDevice
from workshop.bench.runs import Run


def screens(runs: dict[str, Run]) -> dict[str, int]:
    """The most bytes that are in use, after a collection, on each screen."""
    most: dict[str, int] = {}
    for run in runs.values():
        with run.switched_on(MicroPythonDevice, heap_kib=2 * HEAP_KIB) as device:

            def press(keys: str, device: Any = device, press: Any = device.press) -> None:
                for key in keys.split():
                    press(key)
                    most[device.screen] = max(most.get(device.screen, 0), device.heap_used())

            device.press = press
            run.walk(device)
    return most
