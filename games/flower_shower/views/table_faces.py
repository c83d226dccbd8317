"""Only the faces at this table. The largest game has no heap for the whole sheet of them."""

from __future__ import annotations

from io import BytesIO

import bitmaptools
from displayio import Bitmap

from lib.people.faces import FIRST_RIVAL, MOODS, NO_FACE
from lib.ui.kit import FACE_ART


class TableFaces:
    """`tiles` has each seat's face in `art`. As on the whole sheet, a rival's other moods follow it."""

    def __init__(self, faces: list[int]) -> None:
        wanted, self.tiles = [NO_FACE], []
        for face in faces:
            self.tiles.append(len(wanted) if face else NO_FACE)
            wanted += range(face, face + (MOODS if face >= FIRST_RIVAL else face != NO_FACE))
        pixels = BytesIO()
        with open(FACE_ART + ".pix", "rb") as file:
            width, height, count, bits = file.read(4)
            step = width * bits // 8
            for _ in range(height):
                row = file.read(count * step)
                for face in wanted:
                    pixels.write(row[face * step : face * step + step])
        pixels.seek(0)
        self.art = Bitmap(width * len(wanted), height, 1 << bits), width, height
        bitmaptools.readinto(self.art[0], pixels, bits)
