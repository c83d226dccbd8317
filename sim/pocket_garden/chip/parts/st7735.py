"""The ST7735 display controller, in 16-bit colour."""

import struct

from PIL import Image

from pocket_garden.virtual.profiles import HEIGHT, WIDTH

DISPON, CASET, RASET, RAMWR, MADCTL = 0x29, 0x2A, 0x2B, 0x2C, 0x36
MY, MX, MV, BGR = 1 << 7, 1 << 6, 1 << 5, 1 << 3  # in MADCTL
UPRIGHT = MY | MV  # as the glass is mounted

_SIDE = 256  # of the memory kept here, which has room for any window in either orientation


class St7735:
    def __init__(self) -> None:
        self.pixels_received = 0
        self.reset()

    def reset(self) -> None:
        self._memory = bytearray(2 * _SIDE * _SIDE)
        self._command, self._parameters, self._written = 0, b"", 0
        self._window = {CASET: (0, 0), RASET: (0, 0)}
        self._madctl = UPRIGHT
        self.is_on = False

    def receive(self, is_data: bool, data: bytes) -> None:
        if not is_data:
            self._command, self._parameters, self._written = data[-1], b"", 0
            self.is_on |= self._command == DISPON
        elif self._command == RAMWR:
            self._write_pixels(data)
        elif self._command == MADCTL:
            self._madctl = data[-1]
        elif self._command in self._window:
            self._parameters += data
            if len(self._parameters) == 4:
                self._window[self._command] = struct.unpack(">xBxB", self._parameters)

    def image(self) -> Image.Image:
        size = (WIDTH, HEIGHT) if self._madctl & MV else (HEIGHT, WIDTH)
        rows = self._memory[: 2 * _SIDE * size[1]]
        rows[::2], rows[1::2] = rows[1::2], rows[::2]  # Pillow wants the low byte first
        order = "RGB;16" if self._madctl & BGR else "BGR;16"
        image = Image.frombytes("RGB", size, bytes(rows), "raw", order, 2 * _SIDE)
        for bit, turn in (
            (MV, Image.Transpose.TRANSPOSE),
            (MY, Image.Transpose.FLIP_LEFT_RIGHT),
            (MX, Image.Transpose.FLIP_TOP_BOTTOM),
        ):
            if (self._madctl ^ UPRIGHT) & bit:
                image = image.transpose(turn)
        return image

    def _write_pixels(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[CASET], self._window[RASET]
        row_bytes, rows = 2 * max(1, right - left + 1), max(1, bottom - top + 1)
        self.pixels_received += (self._written + len(data)) // 2 - self._written // 2
        at = 0
        while at < len(data):
            row, column = divmod(self._written, row_bytes)
            piece = data[at : at + row_bytes - column]
            start = 2 * ((top + row % rows) * _SIDE + left) + column
            self._memory[start : start + len(piece)] = piece
            self._written += len(piece)
            at += len(piece)
