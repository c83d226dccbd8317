"""How deep the firmware's calls go. The board's Python stack is small, and MicroPython's here is not."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType

from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import ENTRY_POINTS, LIBRARIES, PACKAGES

MOST_FRAMES = 18
"""The firmware's deep calls take about 80 bytes a frame, and CircuitPython 9 has 1,536 for them."""


@cache
def runs_on_the_board(filename: str, firmware: Path = FIRMWARE) -> bool:
    """Whether this is a file of the firmware or of a library on the drive, not the simulator's own."""
    path = Path(filename)
    if path.is_relative_to(firmware) and path.relative_to(firmware).parts[0] in PACKAGES + ENTRY_POINTS:
        return True
    return path.stem in LIBRARIES or path.parent.name in LIBRARIES


@contextmanager
def deepest_stack(firmware: Path = FIRMWARE) -> Iterator[list[str]]:
    """Gives a list that holds the deepest stack of the Simulator's program so far, innermost frame first."""
    deepest: list[str] = []
    counted: dict[str, bool] = {}

    def on_call(frame: FrameType, _event: str, _argument: object) -> None:
        filename = frame.f_code.co_filename
        if filename not in counted:
            counted[filename] = runs_on_the_board(filename, firmware)
        if counted[filename]:
            stack = []
            outer: FrameType | None = frame
            while outer:
                if counted.get(outer.f_code.co_filename):
                    stack.append(outer.f_code)
                outer = outer.f_back
            if len(stack) > len(deepest):
                deepest[:] = [f"{Path(code.co_filename).stem}.{code.co_qualname}" for code in stack]

    previous = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield deepest
    finally:
        sys.settrace(previous)
