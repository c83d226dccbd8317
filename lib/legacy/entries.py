"""`Journal.entries`: the whole save as a dict, whose changes the next `save` writes."""

from __future__ import annotations

from lib.saves.listing import every_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.saves.journal import Journal


class Entries(dict):  # type: ignore[type-arg]
    def __init__(self, journal: Journal) -> None:
        super().__init__(every_entry(journal))
        self._journal = journal
        if journal.problem:
            journal.close()  # a reader was never asked to

    def __setitem__(self, key: str, value: bytes) -> None:
        self._journal.put(key, value)
        super().update({key: value})

    def __delitem__(self, key: str) -> None:
        self.pop(key)

    def pop(self, key: str, *default: Any) -> Any:
        if key in self:
            self._journal.put(key, None)
        return super().pop(key, *default)

    def setdefault(self, key: str, value: Any = None) -> Any:
        self[key] = self.get(key, value)
        return self[key]

    def update(self, *others: Any, **more: bytes) -> None:
        for key, value in dict(*others, **more).items():
            self[key] = value

    def become(self, entries: dict[str, bytes]) -> None:
        self.clear()
        self.update(entries)

    def clear(self) -> None:
        for key in list(self):
            self.pop(key)
