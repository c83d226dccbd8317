"""The peripheral bridges, and what all peripherals have in common."""

from collections import defaultdict
from collections.abc import Mapping

BRIDGES, BRIDGES_BYTES = 0x40000000, 0x04000000
CTRLA, SWRST, ENABLE = 0x00, 1 << 0, 1 << 1
_SPAN = 0x400  # no peripheral has more registers


class Peripheral:
    """Registers that keep what is written. Synchronising takes no time, so SYNCBUSY reads 0 by itself."""

    def __init__(self, fixed: Mapping[int, int] | None = None) -> None:
        """`fixed` has the registers that always read the same, such as flags that say "ready"."""
        self._fixed = fixed or {}
        self.reset()

    def reset(self) -> None:
        self._registers = bytearray(_SPAN)

    def get(self, register: int, size: int = 4) -> int:
        """The value that was stored, without a read's side effects."""
        return int.from_bytes(self._registers[register : register + size], "little")

    def set(self, register: int, size: int, value: int) -> None:
        self._registers[register : register + size] = value.to_bytes(size, "little")

    def read(self, register: int, size: int) -> int:
        return self._fixed[register] if register in self._fixed else self.get(register, size)

    def write(self, register: int, size: int, value: int) -> None:
        if register == CTRLA and value & SWRST:
            self.reset()
        else:
            self.set(register, size, value)


class Bus:
    """Hands each access to the peripheral at that address. One that is not modelled is plain registers."""

    def __init__(self, peripherals: Mapping[int, Peripheral]) -> None:
        self._by_span = defaultdict(
            Peripheral, {(base - BRIDGES) // _SPAN: unit for base, unit in peripherals.items()}
        )

    def reset(self) -> None:
        for peripheral in self._by_span.values():
            peripheral.reset()

    def read(self, _core: object, offset: int, size: int, _data: object) -> int:
        return self._by_span[offset // _SPAN].read(offset % _SPAN, size)

    def write(self, _core: object, offset: int, size: int, value: int, _data: object) -> None:
        self._by_span[offset // _SPAN].write(offset % _SPAN, size, value & (1 << 8 * size) - 1)
