"""Everything that outlives the power switch. Changes gather here; the main loop saves before it draws."""

from __future__ import annotations

import struct
from binascii import crc32

from lib import VERSION
from lib.saves import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from lib.saves.journal import Journal

    Meaning = TypeVar("Meaning")

SOUND, LIGHTS, BACKLIGHT, ANIMATION = range(4)
SETTING_CHOICES = (4, 4, 4, 2)
_DEFAULTS = bytes((2, 2, 2, 1))
LANGUAGE_AT = 4  # its two letters follow the other settings
NAME_LETTERS = 8
_MOST_MARKS = 32


class PartlySenseless(ValueError):
    """Raised by an entry's parser, with the bytes of all in it that still makes sense."""


def plain_text(data: bytes) -> str:
    """Raises ValueError for what the fonts cannot show."""
    if data and not 32 <= min(data) <= max(data) < 127:
        raise ValueError
    return data.decode()


def _words(data: bytes) -> list[str]:
    sensible = b" ".join([word for word in data.split() if min(word) > 32 and max(word) < 127])
    if data != sensible:
        raise PartlySenseless(sensible)
    return data.decode().split()


def _with_defaults(saved: bytes) -> bytes:
    """Settings that this release does not know are kept."""
    settings = bytearray(saved + _DEFAULTS[len(saved) :])
    for which, choices in enumerate(SETTING_CHOICES):
        if settings[which] >= choices:
            settings[which] = _DEFAULTS[which]
    if bytes(settings[: len(saved)]) != saved:
        raise PartlySenseless(bytes(settings))
    return bytes(settings)


def _mark(key: str, data: bytes | bytearray) -> bytes:
    """With the version, so that a later release tries the entry again."""
    return struct.pack("<I", crc32(data, crc32((VERSION + key).encode())))


class Store:
    _is_whole = False

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.found_damage: list[str] = []  # the keys of senseless entries, until the player has answered
        self.take_up()

    def take_up(self) -> None:
        """Read what every game asks for all the time, also when there is no memory."""
        self._marks = bytes(self.journal.get("damaged") or b"")
        self._settings = self.read("settings", _with_defaults)

    def get(self, key: str) -> bytes | bytearray:
        data = self.journal.get(key)
        return b"" if not data or (self._marks and _mark(key, data) in self._marks) else data

    def read(self, key: str, parse: Callable[[bytes], Meaning]) -> Meaning:
        """What `parse` makes of an entry. After a ValueError it gets what is left: as a rule, no bytes."""
        data = bytes(self.get(key))
        rest = b""
        if data:
            try:
                return parse(data)
            except PartlySenseless as error:
                rest = error.args[0]
            except ValueError:
                pass
            self.found_damage.append(key)
            if rest:
                self.journal.put(key, rest)
            else:
                self._pass_over(key)
        return parse(rest)

    def keys_from(self, prefix: str) -> list[str]:
        from lib.saves.listing import keys_from

        return keys_from(self.journal, prefix)

    def put(self, key: str, data: bytes | bytearray) -> None:
        """Keep `data` under `key`; empty data removes it."""
        if data or self.journal.get(key) is not None:
            self.journal.put(key, data or None)
        if key == "settings":
            self.take_up()

    def commit(self) -> None:
        """Changes wait while there is damage that the player has not agreed to."""
        journal = self.journal
        self._is_whole = False
        if journal.is_behind() and not (self.found_damage or journal.save() or journal.damaged):
            if journal.lacked_memory:
                self._is_whole = True
                raise MemoryError  # the drive is not full, and closing the screens will make room
            journal.problem = journal.problem or FULL

    def revert(self) -> None:
        """Forget the changes since the last commit, unless they are whole and only their saving failed.

        With saving off there is nothing to go back to.
        """
        if self._is_whole:
            self.commit()
        elif self.journal.is_behind() and not self.journal.problem:
            self.journal.reload()
            self.take_up()

    def _pass_over(self, key: str) -> None:
        self._marks = (_mark(key, self.get(key)) + self._marks)[: 4 * _MOST_MARKS]
        self.journal.put("damaged", self._marks)

    def set_aside(self, key: str) -> None:
        """Pass over a damaged game from now on. It stays saved until a new one replaces it."""
        self._pass_over(key)
        self.offer(key, False)

    def recent(self) -> list[str]:
        """The keys of the unfinished matches, the latest first."""
        return self.read("recent", _words)

    def put_match(self, key: str, data: bytes | bytearray) -> None:
        """Like `put`, and makes this the match that Continue opens."""
        self.put(key, data)
        self.offer(key, bool(data))

    def offer(self, key: str, wanted: bool) -> None:
        """Put a match first among those that Continue offers, or take it off the list."""
        before = self.recent()
        keys = [key] * wanted + [other for other in before if other != key]
        if keys != before:
            self.put("recent", " ".join(keys).encode())

    def setting(self, which: int) -> int:
        return self._settings[which]

    def language(self) -> str:
        """Its code; "" if none has been chosen."""
        code = bytes(self._settings[LANGUAGE_AT : LANGUAGE_AT + 2])
        return code.decode() if code.isalpha() else ""

    def change_setting(self, which: int, value: int) -> None:
        self.put("settings", self._settings[:which] + bytes((value,)) + self._settings[which + 1 :])
