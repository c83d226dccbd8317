"""The whole save at once. For tools: it may be more than the board's memory holds."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal


def every_entry(journal: Journal) -> dict[str, bytes]:
    values = [(key, journal.get(key)) for key in journal.keys_from("")]
    return {key: bytes(value) for key, value in values if value is not None}
