"""Runs inside MicroPython: CircuitPython's native modules, as far as the firmware uses them.

Each object takes the heap that its C struct takes on the board, and refuses what the board refuses. Nothing
is drawn. State that needs no heap on the board stays with the host, at the other end of `link`.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Module:
    def __init__(self, **names: "Any") -> None:
        for name, value in names.items():
            setattr(self, name, value)


def provide(module: str, **names: "Any") -> None:
    sys.modules[module] = Module(**names)  # type: ignore[assignment]


def ballast(size: int) -> bytearray:
    """Takes `size` bytes of the heap, its own header included."""
    return bytearray(size - 16)


def in_range(value: int, low: int, high: int, name: str) -> int:
    if not isinstance(value, int):
        raise TypeError(name + " must be of type int")
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return value
