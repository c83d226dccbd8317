"""Finds the journal's newest record, and gets its files ready for writing."""

from __future__ import annotations

import os

from lib.saves import FAILED, FULL, NEWER, NO_FILES, READ_ONLY
from lib.saves.entry import REMOVED, walk
from lib.saves.listing import as_pages
from lib.saves.pages import PLACE_BYTES
from lib.saves.slots import BLOCK, JOURNAL_BYTES, PAGE_SLOTS, RECORD, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.entry import Value
    from lib.saves.journal import Journal
    from lib.saves.pages import Page
    from lib.saves.slots import Slots

HEADER = 16
_LAST_ROUND = 255  # the top byte of a sequence number that must start again; no flash lives to count so far


def size_of(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return 0


def count_slots(slots: Slots) -> None:
    slots.count = SLOTS + min(PAGE_SLOTS, max(0, size_of(slots.paths[1]) - RECORD) // (2 * RECORD))


def _is_blank(slots: Slots, slot: int, offset: int = 0) -> bool:
    return not slots.seek(slot, offset).read(HEADER).strip(b"\xff")


def find_newest(journal: Journal, known_format: int) -> None:
    slots, found = journal.slots, 0
    held: dict[str, Value] = {}
    listed: list[Page] = []
    newest = SLOTS - 1, 0
    count_slots(slots)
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
            journal.damaged = not _is_blank(slots, 0, -RECORD) or not all(
                _is_blank(slots, at) for at in range(SLOTS)
            )
    except OSError as error:
        if error.errno != 2:  # ENOENT
            journal.problem = FAILED
    journal.pages, journal.held, journal.changes = as_pages(journal, listed), held, {}
    journal.slot, journal.sequence = newest
    journal.must_write = 0 < found < known_format
    try:
        if listed:
            _sample_pages(journal, listed)
        elif not found and _has_pages(slots):
            journal.damaged = True
    except OSError:
        journal.problem = FAILED


def _sample_pages(journal: Journal, listed: list[Page]) -> None:
    """One page tells whether their file is blank, or another save's. Reading all would slow the start."""
    in_file = [page for page in listed if page[1][0] >= SLOTS]
    beyond = [page for page in listed if max(page[1][:2]) >= journal.slots.count]
    for page in in_file[:1] + beyond:
        journal.locate(page)


def _has_pages(slots: Slots) -> bool:
    """Whether a journal without records has lost them. A page's two copies tend to be neighbours."""
    for slot in range(SLOTS, slots.count, 2):
        key_length, _, high, letter = slots.seek(slot).read(4)
        if 0 < key_length < 32 and high < RECORD // 256 and ord("a") <= letter <= ord("z"):
            return True
    return False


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


def refusal(error: OSError, denied: int) -> int:
    """The problem for ENOSPC, EROFS, EACCES or any other error."""
    return {28: FULL, 30: READ_ONLY, 13: denied}.get(error.errno or 0, FAILED)


def close(slots: Slots) -> None:
    """Reading opens the files again."""
    for file in slots.files:
        if file:
            file.close()
    slots.files, slots.mode = [None, None], "rb"


def allow_writing(slots: Slots) -> None:
    if slots.mode == "rb":
        close(slots)
        slots.mode = "r+b"


def unlock(journal: Journal) -> None:
    """Without a file for the pages, they share the journal's until they outgrow it."""
    slots = journal.slots
    if size_of(slots.paths[0]) < JOURNAL_BYTES:
        journal.problem = NO_FILES
        return
    try:
        allow_writing(slots)
        slots.seek(0)
        slots.seek(slots.count - 1)  # both files are opened now, while there is memory
    except OSError as error:
        journal.problem = refusal(error, READ_ONLY)
        close(slots)
        return
    _claim_flash_cache(journal)
    if journal.sequence >> 24 == _LAST_ROUND:
        from lib.saves.wiping import start_numbers_again

        start_numbers_again(journal)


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
