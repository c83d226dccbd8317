"""Making the save's files on the board.

Nothing else that the board does changes FAT's tables, and a power cut in that moment can cost the whole
drive. So this happens only after the player has agreed.
"""

from __future__ import annotations

import os

from lib.saves import FULL, OK
from lib.saves.opening import allow_writing, close, count_slots, refusal, size_of, unlock
from lib.saves.slots import BLOCK, JOURNAL_BYTES, PAGES_BYTES, RECORD, SLOTS
from lib.saves.unsaved import every_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.journal import Journal

_SIZES = (JOURNAL_BYTES, PAGES_BYTES)
_STEP = 64 * BLOCK
_BLANK = b"\xff" * BLOCK  # like erased flash, which the board then need not erase again


def missing_bytes(journal: Journal) -> int:
    return sum([max(0, size - size_of(path)) for path, size in zip(journal.slots.paths, _SIZES)])


def make_files(journal: Journal) -> Iterator[int]:
    """Bring both to their sizes, and turn saving on. Yields how many hundredths are done."""
    slots = journal.slots
    journal_path, pages_path = slots.paths
    had = size_of(pages_path)
    try:
        close(slots)
        _fill_up(journal_path)
        if had < PAGES_BYTES:
            # At one stroke, which keeps the dangerous moment short.
            with open(pages_path, "r+b" if had else "wb") as file:
                file.seek(PAGES_BYTES - 1)
                file.write(_BLANK[:1])
        slots.sync()
        allow_writing(slots)
        for at in range(had + -had % BLOCK, PAGES_BYTES, BLOCK):  # or deleted files would show in it
            slots.seek(SLOTS, at - RECORD).write(_BLANK)
            if not at % _STEP:
                yield 100 * at // PAGES_BYTES
        slots.sync()
    except OSError as error:
        journal.problem = refusal(error, FULL)  # FAT also denies access to a file that it has no room to make
        return
    journal.changes, journal.older_keys, journal.older_values = every_change(journal), "", ()
    journal.problem = OK
    count_slots(slots)
    unlock(journal)


def _fill_up(path: str) -> None:
    """Appending keeps whatever a short journal holds."""
    size = size_of(path)
    if size < JOURNAL_BYTES:
        folder = "/".join(path.replace("\\", "/").split("/")[:-1])
        try:
            os.stat(folder)
        except OSError:
            os.mkdir(folder)
        with open(path, "ab") as file:
            while size < JOURNAL_BYTES:
                size += file.write(_BLANK[size % BLOCK :])
