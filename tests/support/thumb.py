"""A few Thumb instructions: enough to poke the emulated chip's registers without a CircuitPython image."""

import struct

from pocket_garden.chip.samd51.core import APPLICATION, RAM, RAM_BYTES, ROM_BYTES

WFI, SPIN, RETURN, MASK, UNMASK = b"\x30\xbf", b"\xfe\xe7", b"\x70\x47", b"\x72\xb6", b"\x62\xb6"
SLEEP_FOR_EVER = WFI + b"\xfd\xe7"
MAIN, HANDLER = APPLICATION + 0x800, APPLICATION + 0x400
BANNER = b"Adafruit CircuitPython 10.2.1 on 2026-01-01; Adafruit Pybadge with samd51j19\0"
_STORE, _LOAD = {1: 0x7001, 2: 0x8001, 4: 0x6001}, {1: 0x7801, 2: 0x8801, 4: 0x6801}  # r1 at [r0]


def _constant(register, value):
    """MOVW and MOVT."""
    return b"".join(
        struct.pack(
            "<HH",
            code | half >> 12 | (half >> 11 & 1) << 10,
            (half >> 8 & 7) << 12 | register << 8 | half & 255,
        )
        for code, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16))
    )


def store(address, value, size=4):
    return _constant(0, address) + _constant(1, value) + struct.pack("<H", _STORE[size])


def copy(source, target, size=4):
    return (
        _constant(0, source)
        + struct.pack("<H", _LOAD[size])
        + _constant(0, target)
        + struct.pack("<H", _STORE[4])
    )


def count(address):
    """Adds one to the word there."""
    return _constant(0, address) + struct.pack("<HHH", _LOAD[4], 0x3101, _STORE[4])


def application(main, handlers=None, banner=BANNER):
    """As a .bin file. `handlers` is code by interrupt number."""
    image = bytearray(MAIN - APPLICATION) + main + banner
    struct.pack_into("<II", image, 0, RAM + RAM_BYTES, MAIN | 1)
    for place, (irq, code) in enumerate((handlers or {}).items()):
        address = HANDLER + 0x100 * place
        struct.pack_into("<I", image, 4 * (16 + irq), address | 1)
        image[address - APPLICATION : address - APPLICATION + len(code) + 2] = code + RETURN
    return bytes(image)


def rom(main, handlers=None):
    return (b"\xff" * APPLICATION + application(main, handlers)).ljust(ROM_BYTES, b"\xff")


def uf2(binary, start=APPLICATION):
    pieces = [binary[at : at + 256] for at in range(0, len(binary), 256)]
    return b"".join(
        struct.pack(
            "<8I476sI",
            0x0A324655,
            0x9E5D5157,
            0,
            start + 256 * at,
            256,
            at,
            len(pieces),
            0,
            piece,
            0x0AB16F30,
        )
        for at, piece in enumerate(pieces)
    )
