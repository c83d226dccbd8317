"""gettext for the board. Each language's catalogue stays on the drive; docs/languages.md has its format."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

ENGLISH, FOLDER = "en", "/lib/languages"
PLURALS_AT, PLURAL_COUNTS = 2, 200
_STARTS_AT = PLURALS_AT + PLURAL_COUNTS
_FROM_THE_END = 2
CONTEXT_END, FORM_END = "\4", "\0"
PRIME = (1 << 30) - 35  # a key's checksum is its bytes as one number, modulo this

_code, _slots = ENGLISH, 0
_file: BufferedReader | None = None
_read = bytearray(4)  # a checksum, or where a text starts and ends


def speak(code: str) -> BufferedReader:
    """Only while no screen is open. A language that this drive lacks gives English."""
    global _code, _slots, _file
    try:
        file = open(FOLDER + "/" + code + ".bin", "rb")
    except OSError:
        if code == ENGLISH:
            raise
        return speak(ENGLISH)
    if _file:
        _file.close()
    _code, _slots, _file = code, struct.unpack("<H", file.read(PLURALS_AT))[0], file
    return file


def spoken() -> str:
    return _code


def _find(key: str) -> int:
    """A text's number, or -1 if it is to stay as it is."""
    if _code == ENGLISH or not _file:
        return -1
    wanted = number = int.from_bytes(key.encode(), "little") % PRIME
    while True:
        _file.seek(4 * (number % _slots - _slots), _FROM_THE_END)
        _file.readinto(_read)
        checksum = int.from_bytes(_read, "little")
        if checksum in (0, wanted):
            return number % _slots if checksum else -1
        number += 1


def _(text: str) -> str:
    """The text in the language that is spoken. One that has no translation stays as it is."""
    number = _find(text)
    return text if number < 0 else numbered(number)


def pgettext(context: str, text: str) -> str:
    """For English that has several meanings, or several widths to fit."""
    number = _find(context + CONTEXT_END + text)
    return text if number < 0 else numbered(number)


def ngettext(one: str, many: str, count: int) -> str:
    number = _find(one + FORM_END + many)
    return (one if abs(count) == 1 else many) if number < 0 else numbered_form(number, count)


def N_(text: str) -> str:
    """Marks English that is kept or stored as it is, and passed to `_` when it is shown."""
    return text


def numbered(number: int) -> str:
    """What the build calls in place of `_` and `pgettext`, so that the English leaves the heap too."""
    file = _file or speak(ENGLISH)
    file.seek(_STARTS_AT + 2 * number)
    file.readinto(_read)
    start, end = _read[0] | _read[1] << 8, _read[2] | _read[3] << 8  # `unpack` would leave garbage
    file.seek(_STARTS_AT + 2 * (_slots + 1) + start)
    return file.read(end - start).decode()


def numbered_form(number: int, count: int) -> str:
    """The same for `ngettext`. Plural rules repeat with every hundred after the first."""
    file, count = _file or speak(ENGLISH), abs(count)
    file.seek(PLURALS_AT + min(count, 100 + count % 100))
    form = file.read(1)[0]
    return numbered(number).split(FORM_END)[form]
