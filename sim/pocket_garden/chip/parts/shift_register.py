"""The 74HC165 behind the buttons."""

from collections.abc import Callable


class ShiftRegister:
    def __init__(self, inputs: Callable[[], int]) -> None:
        """`inputs` gives the levels as bits, lowest first in the order in which they come out."""
        self._inputs = inputs
        self._bits = 0
        self._shifting = self._clock = False

    def set_latch(self, level: bool) -> None:
        """SH/LD. The register follows its inputs while this is low, so what counts is the rising edge."""
        if level and not self._shifting:
            self._bits = self._inputs()
        self._shifting = level

    def set_clock(self, level: bool) -> None:
        if level and not self._clock:
            self._bits >>= 1
        self._clock = level

    def output(self) -> bool:
        return bool((self._bits if self._shifting else self._inputs()) & 1)
