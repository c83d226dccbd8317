"""Where the heap and the calls go."""

import sys
from collections import Counter
from pathlib import Path
from types import FrameType
from typing import Any

from pocket_garden.bytecode.source_map import read_map
from pocket_garden.drive.contents import ENTRY_POINTS, shipped_files
from pocket_garden.virtual import Simulator
from pocket_garden.vm import HEAP_KIB, MicroPythonDevice
from pocket_garden.vm.machine import Pass
from pocket_garden.vm.standins.protocol import EVALUATE, NUMBERS
from workshop.bench.heap import AMPLE_KIB
from workshop.bench.runs import Run, game_keys, resumed, whole_game
from workshop.bench.speed import REPEATS, calibrate, is_cursor_move
from workshop.frames import runs_on_the_board

_IDLE = b"import sys, time\nsys.path.append('/pg')\nimport names\nwhile True:\n    time.sleep(1)\n"


def modules() -> dict[str, tuple[int, int]]:
    """The bytes that each module of the built drive keeps, and the calls that it takes to load."""
    files = shipped_files()
    held = read_map(files).modules
    order = [name for name in held if name not in ENTRY_POINTS]  # what one needs mostly comes before it
    costs: dict[str, list[tuple[int, float]]] = {name: [] for name in order}
    with MicroPythonDevice(files=files | {"code.py": _IDLE}, heap_kib=AMPLE_KIB, timed=True) as device:
        yardstick = calibrate(device)
        for _ in range(REPEATS):
            for name in order:
                source = f"meter.start(), __import__({name!r}) and 0, meter.stop({NUMBERS})".encode()
                before = device.heap_used()
                timing = device.machine.order(EVALUATE, len(source), source)[0]
                calls = yardstick.calls([Pass(timing.first, timing.second, timing.third)])
                costs[name].append((device.heap_used() - before, calls))
            for name in order:
                device.evaluate(f"sys.modules.pop({name!r}) and 0")
    return {
        " ".join(held[name]): (
            sorted(size for size, _ in found)[REPEATS // 2],
            round(min(calls for _, calls in found)),
        )
        for name, found in costs.items()
    }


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


def _lines_run(device: Simulator, key: str) -> Counter[str]:
    """The lines that each function runs on CPython, from a key to the refresh that answers it."""
    lines: Counter[str] = Counter()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if event == "line":
            lines[f"{Path(code.co_filename).stem}.{code.co_qualname}"] += 1
        return trace if runs_on_the_board(code.co_filename) else None

    device.down(key)
    sys.settrace(trace)
    try:
        device.wait(10)
    finally:
        sys.settrace(None)
    device.up(key)
    device.settle()
    return lines


def functions(game: str) -> dict[str, Counter[str]]:
    """The lines run by each function, summed over a game's cursor moves, its presses of A, and a resume."""
    lines: dict[str, Counter[str]] = {"cursor": Counter(), "A": Counter()}
    with whole_game(game).switched_on(Simulator) as device:
        device.press("A")
        for key in game_keys(device, extras=False):
            lines["cursor" if is_cursor_move(device, key) else "A"].update(_lines_run(device, key))
    with resumed(game).switched_on(Simulator) as device:
        return lines | {"resume": _lines_run(device, "A")}
