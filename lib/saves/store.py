"""Everything that outlives the power switch. Changes gather here; the main loop saves before it draws."""

from __future__ import annotations

from lib.saves.journal import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal

SOUND, LIGHTS, BACKLIGHT, ANIMATION = range(4)
SETTING_CHOICES = (4, 4, 4, 2)
_DEFAULTS = bytes((2, 2, 2, 1))
NAME_LETTERS = 8


class Store:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._changed = False
        self._damaged: object = None

    def get(self, key: str) -> bytes | bytearray:
        data = self.journal.entries.get(key, b"")
        return b"" if data is self._damaged else data

    def put(self, key: str, data: bytes | bytearray) -> None:
        """Keep `data` under `key`; empty data removes it."""
        if data:
            self.journal.entries[key] = data
        elif self.journal.entries.pop(key, None) is None:
            return
        self._changed = True

    def commit(self) -> None:
        if self._changed:
            if not self.journal.save():
                self.journal.problem = self.journal.problem or FULL  # a record that is too long
            self._changed = False

    def revert(self) -> None:
        """Forget the changes since the last commit. With saving off there is nothing to go back to."""
        if self._changed and not self.journal.problem:
            self.journal.reload()
            self._changed = False

    def set_aside(self, key: str) -> None:
        """Pass over a damaged game until the power goes. It stays saved until a new one replaces it."""
        self._damaged = self.journal.entries.get(key)
        self.offer(key, False)

    def recent(self) -> list[str]:
        """The keys of the unfinished matches, the latest first."""
        return str(self.get("recent"), "utf-8").split()

    def put_match(self, key: str, data: bytes | bytearray) -> None:
        """Like `put`, and makes this the match that Continue opens."""
        self.put(key, data)
        self.offer(key, bool(data))

    def offer(self, key: str, wanted: bool) -> None:
        """Put a match first among those that Continue offers, or take it off the list."""
        keys = self.recent()
        if not (wanted and keys and keys[0] == key):
            keys = [key] * wanted + [other for other in keys if other != key]
            self.put("recent", " ".join(keys).encode())

    def setting(self, which: int) -> int:
        saved = self.get("settings")
        return (
            saved[which] if which < len(saved) and saved[which] < SETTING_CHOICES[which] else _DEFAULTS[which]
        )

    def change_setting(self, which: int, value: int) -> None:
        saved = bytearray(self.get("settings"))
        saved.extend(_DEFAULTS[len(saved) :])
        saved[which] = value
        self.put("settings", saved)

    def seat_name(self, seat: int) -> str:
        return str(self.get(f"name{seat + 1}"), "utf-8") or f"Player {seat + 1}"
