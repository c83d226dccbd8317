"""The table of names at the start of an .mpy file. The board interns them all as it loads the file."""

from collections.abc import Iterable

_HEADER_BYTES = 4


def _read_number(code: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, highest first. Returns the number and where it ends."""
    number = 0
    while True:
        number, at = number << 7 | code[at] & 0x7F, at + 1
        if code[at - 1] < 0x80:
            return number, at


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 0x80) if value >> 7 else b"") + bytes((value & 0x7F | more,))


def _read(code: bytes) -> tuple[int, int, list[bytes], int]:
    """How many entries there are and where that count ends; the names spelt out, and where the table ends."""
    count, count_end = _read_number(code, _HEADER_BYTES)
    at, names = _read_number(code, count_end)[1], []
    for _ in range(count):
        length, at = _read_number(code, at)
        if not length & 1:  # otherwise it is the number of a name that every interpreter has
            names.append(code[at : at + length // 2])
            at += length // 2 + 1
    return count, count_end, names, at


def names_in(code: bytes) -> list[bytes]:
    return _read(code)[2]


def with_names(code: bytes, names: Iterable[bytes]) -> bytes:
    """The same module, whose loading also interns these."""
    count, count_end, _, end = _read(code)
    entries = [_number(2 * len(name)) + name + b"\0" for name in names]
    return (
        code[:_HEADER_BYTES]
        + _number(count + len(entries))
        + code[count_end:end]
        + b"".join(entries)
        + code[end:]
    )
