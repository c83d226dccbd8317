"""How much of CircuitPython's Python stack a program uses, found in RAM without the image's symbols."""

from pocket_garden.chip.samd51.core import RAM

_SIZES = (1536, 2048)  # on CircuitPython 9, and on 10
_PAINT = b"\xa5"  # makes no pointer, so the collector is not misled


class PythonStack:
    """Made while the program sleeps. It paints the free part, and `most_bytes` looks at what is left."""

    def __init__(self, ram: bytearray) -> None:
        words = memoryview(ram).cast("I")
        # The interpreter keeps three pointers in a row: to the stack's start, its end and its top.
        self._start, self._end, top = next(
            (start - RAM, end - RAM, top - RAM)
            for start, end, top in zip(words, words[1:], words[2:], strict=False)
            if end - start in _SIZES and RAM <= start < top < end <= RAM + len(ram)
        )
        self._ram = ram
        ram[top : self._end] = _PAINT * (self._end - top)

    def most_bytes(self) -> int:
        return len(self._ram[self._start : self._end].rstrip(_PAINT))
