"""A Bitmap that keeps its pixels, and sends them to the page once."""

from binascii import b2a_base64

import page

from pocket_garden.vm.standins import pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_numbers: "dict[tuple[int, int, bytes], int]" = {}  # of all the art that the page has been sent


class Bitmap(pictures.Bitmap):
    """Its rows lie as in a .pix file: in whole bytes, with the lowest bits first."""

    _number = -1

    def __setitem__(self, index: "Any", value: int) -> None:
        x, y = index if type(index) is tuple else (index % self.width, index // self.width)
        bits, data = self.bits_per_value, self._data
        at, shift = (self.width * bits + 7 >> 3) * y + (x * bits >> 3), x * bits & 7
        data[at] = data[at] & ~((1 << bits) - 1 << shift) | value << shift
        self._number = -1

    def fill(self, value: int) -> None:
        for index in range(self.width * self.height):
            self[index] = value

    def number(self) -> int:
        if self._number < 0:
            art = self.width, self.bits_per_value, bytes(self._data)
            self._number = _numbers.get(art, len(_numbers))
            if self._number == len(_numbers):
                _numbers[art] = self._number
                page.learnArt(art[0], art[1], b2a_base64(art[2]).decode())
        return self._number
