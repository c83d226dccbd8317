"""PORT: the pins of groups A and B. A pin is its number, from PA + 0 to PB + 31."""

from collections.abc import Callable

from pocket_garden.chip.samd51.bus import Peripheral

PA, PB = 0, 32
GROUP_BYTES = 0x80
DIR, OUT, IN = 0x00, 0x10, 0x20  # DIR and OUT are followed by their CLR, SET and TGL

_WORD = 0xFFFFFFFF


class Port(Peripheral):
    def __init__(self) -> None:
        self._listeners: list[tuple[int, Callable[[bool], None]]] = []
        self._sources: list[tuple[int, Callable[[], bool]]] = []
        super().__init__()

    def reset(self) -> None:
        super().reset()
        self._pins = {DIR: 0, OUT: 0}

    def connect_output(self, pin: int, listener: Callable[[bool], None]) -> None:
        """`listener` hears the level after every write that names the pin, even if it stays the same."""
        self._listeners.append((1 << pin, listener))

    def connect_input(self, pin: int, source: Callable[[], bool]) -> None:
        self._sources.append((1 << pin, source))

    def level(self, pin: int) -> bool:
        return bool(self._pins[OUT] >> pin & 1)

    def read(self, register: int, size: int) -> int:
        group, offset = divmod(register, GROUP_BYTES)
        if offset < IN:
            return self._pins[offset & OUT] >> group * PB & _WORD
        if offset != IN:
            return self.get(register, size)
        levels = self._pins[OUT]  # which also gives an open input the level of its pull resistor
        for mask, source in self._sources:
            levels = levels | mask if source() else levels & ~mask
        return levels >> group * PB & _WORD

    def write(self, register: int, size: int, value: int) -> None:
        group, offset = divmod(register, GROUP_BYTES)
        if offset >= IN:
            self.set(register, size, value)
            return
        which, operation, shift = offset & OUT, offset >> 2 & 3, group * PB
        old, named = self._pins[which], value << shift
        if operation:
            new = old & ~named if operation == 1 else old | named if operation == 2 else old ^ named
        else:
            new = old & ~(_WORD << shift) | named
            named = old ^ new
        self._pins[which] = new
        if which == OUT:
            for mask, listener in self._listeners:
                if named & mask:
                    listener(new & mask != 0)
