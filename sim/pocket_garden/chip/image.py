"""Reads a CircuitPython image, as .uf2 or raw .bin, and tells which board it is for."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from pocket_garden.chip.samd51.core import APPLICATION, RAM, RAM_BYTES, ROM_BYTES
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, read_file
from pocket_garden.virtual.profiles import BOARDS

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_MAIN_FLASH = 1
_LARGEST_FILE = 32 * MIB
_BANNER = re.compile(rb"CircuitPython (\d[\w.+-]{0,99}) on [\d-]+; ([ -~]{1,99}?) with (\w+)")
_REMEDY = "download the PyBadge's or the PyGamer's .uf2 from circuitpython.org"


@dataclass(frozen=True)
class Image:
    rom: bytes
    """All of the chip's own flash. The bootloader's part is blank."""
    board_id: str
    version: str

    def board(self, wanted: str) -> str:
        """The name in BOARDS to run this image as: `wanted`, if the image suits it."""
        return wanted if BOARDS[wanted].board_id == self.board_id else self.board_id


def read_image(file: Path) -> Image:
    data = read_file(file, _LARGEST_FILE, "a CircuitPython image")
    pieces = _uf2_pieces(file, data) if data.startswith(b"UF2\n") else [(APPLICATION, data)]
    banner = _BANNER.search(b"".join(piece for _, piece in pieces))
    if not banner:
        raise UserError(f"{file} is not a CircuitPython image: {_REMEDY}")
    version, name, chip = (part.decode() for part in banner.groups())
    boards = [profile.board_id for profile in BOARDS.values() if profile.machine == f"{name} with {chip}"]
    if not boards:
        raise UserError(f"{file} is CircuitPython for the {name}: {_REMEDY}")
    rom = bytearray(b"\xff" * ROM_BYTES)
    for address, piece in pieces:
        rom[address : address + len(piece)] = piece
    stack, entry = struct.unpack_from("<II", rom, APPLICATION)
    if len(rom) != ROM_BYTES or not (RAM < stack <= RAM + RAM_BYTES and APPLICATION < entry < ROM_BYTES):
        raise UserError(f"{file} is not laid out for the board's flash: {_REMEDY}")
    return Image(bytes(rom), boards[0], version)


def _uf2_pieces(file: Path, data: bytes) -> list[tuple[int, bytes]]:
    damaged = UserError(f"{file} is damaged or incomplete: download it again")
    if len(data) % _BLOCK.size:
        raise damaged
    pieces = []
    for first, second, flags, address, size, _, count, _, payload, last in _BLOCK.iter_unpack(data):
        if (first, second, last) != _MAGIC or count > len(data) // _BLOCK.size:
            raise damaged
        if not flags & _NOT_MAIN_FLASH:
            pieces.append((address, payload[:size]))
    return pieces
