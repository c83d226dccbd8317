"""Finds the journal's newest record, and gets its files ready for writing."""

from __future__ import annotations

import os

from lib.saves import FAILED, FULL, NEWER, READ_ONLY
from lib.saves.entry import REMOVED, walk
from lib.saves.pages import PLACE_BYTES, Pages
from lib.saves.slots import BLOCK, JOURNAL_BYTES, PAGE_SLOTS, PAGES_BYTES, RECORD, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.entry import Value
    from lib.saves.journal import Journal
    from lib.saves.pages import Page
    from lib.saves.slots import Slots

HEADER = 16
_LAST_ROUND = 255  # the top byte of a sequence number that must start again; no flash lives to count so far


def _size(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return 0


def _count(slots: Slots) -> None:
    slots.count = SLOTS + min(PAGE_SLOTS, max(0, _size(slots.paths[1]) - RECORD) // (2 * RECORD))


def is_blank(slots: Slots, slot: int, offset: int = 0) -> bool:
    return not slots.seek(slot, offset).read(HEADER).strip(b"\xff")


def find_newest(journal: Journal, known_format: int) -> None:
    slots, found = journal.slots, 0
    held: dict[str, Value] = {}
    listed: list[Page] = []
    newest = SLOTS - 1, 0
    _count(slots)
    try:
        # Backwards, so that at most two records are newer than all before them and get parsed.
        for slot in range(SLOTS - 1, -1, -1):
            version, length, sequence = journal.check(slot)
            if version > known_format:
                journal.problem, held, listed, found = NEWER, {}, [], version
                break
            if version and (sequence > newest[1] or not found):
                try:
                    held, listed = _parse(slots, slot, version, length)
                    newest, found = (slot, sequence), version
                except ValueError:
                    pass
        if not found:
            journal.damaged = not is_blank(slots, 0, -RECORD) or not all(
                is_blank(slots, at) for at in range(SLOTS)
            )
    except OSError as error:
        if error.errno != 2:  # ENOENT
            journal.problem = FAILED
    journal.pages, journal.held, journal.changes = Pages(slots, listed), held, {}
    journal.slot, journal.sequence = newest
    journal.must_write = 0 < found < known_format
    if listed:
        journal.damaged = max(journal.pages.slots_in_use()) >= slots.count


def _parse(slots: Slots, slot: int, version: int, length: int) -> tuple[dict[str, Value], list[Page]]:
    """A record of format 1 is one that lists no pages, and so lacks their count."""
    held: dict[str, Value] = {}
    listed: list[Page] = []
    file = slots.seek(slot, HEADER)
    count = file.read(1)[0] if version > 1 and length > HEADER else 0
    for key, size, _ in walk(file, length - HEADER - (version > 1)):
        value = None if size == REMOVED else file.read(size)
        if len(listed) == count:
            held[key] = value
        elif value and size == PLACE_BYTES:
            listed.append((key, value))
        else:
            raise ValueError
    if len(listed) < count:
        raise ValueError
    return held, listed


def unlock(journal: Journal) -> None:
    slots, size = journal.slots, _size(journal.slots.paths[0])
    try:
        slots.close()
        if size < JOURNAL_BYTES:
            _fill_up(slots, size)
        slots.mode = "r+b"
        slots.seek(0)
        slots.seek(slots.count - 1)  # both files are opened now, while there is memory
    except OSError as error:
        # ENOSPC and EROFS; FAT says EACCES both for a locked file and for no room to make one.
        refused = READ_ONLY if size else FULL
        journal.problem = {28: FULL, 30: READ_ONLY, 13: refused}.get(error.errno or 0, FAILED)
        slots.close()
        return
    if not journal.damaged:
        _claim_flash_cache(journal)
    if journal.sequence >> 24 == _LAST_ROUND:
        from lib.saves.wiping import start_numbers_again

        start_numbers_again(journal)
    elif slots.count == SLOTS and not (journal.sequence or journal.held or journal.damaged):
        try:
            make_pages_file(slots)  # while a power cut can cost no save
        except OSError:
            pass  # the pages then share the journal's file


def _claim_flash_cache(journal: Journal) -> None:
    """CircuitPython takes 4 kB from beside the heap at its first overwrite, and keeps them.

    Later the heap may have grown over that room, and then every save would wear out one scratch sector. So a
    block of a free slot is overwritten now, with what it holds.
    """
    slots, slot = journal.slots, journal.free_slots(journal.pages)[0]
    try:
        block = slots.seek(slot, BLOCK).read(BLOCK)
        if not block.strip(b"\xff"):  # writing to blank flash needs no cache
            slots.seek(slot, BLOCK).write(bytes(BLOCK))
        slots.seek(slot, BLOCK).write(block)
        slots.sync()
    except OSError:
        pass  # the first save will tell


def _fill_up(slots: Slots, size: int) -> None:
    """Appending keeps whatever a short file holds."""
    path = slots.paths[0]
    try:
        os.mkdir(path[: max(path.rfind("/"), path.rfind("\\"), 0)])
    except OSError as error:
        if error.errno in (13, 28):  # otherwise it exists, or opening will say what is wrong
            raise
    blank = memoryview(b"\xff" * BLOCK)  # like erased flash, which the board then need not erase again
    with open(path, "ab") as file:
        while size < JOURNAL_BYTES:
            size += file.write(blank[size % BLOCK :])
    slots.sync()


def make_pages_file(slots: Slots) -> None:
    """Make the pages' file. What it starts out with is never read."""
    with open(slots.paths[1], "wb") as file:
        file.seek(PAGES_BYTES - 1)
        file.write(b"\xff")
    slots.sync()
    _count(slots)
    slots.seek(slots.count - 1)
