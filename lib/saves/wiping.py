"""The two occasions on which something saved is rubbed out."""

from __future__ import annotations

from lib.saves import ERASING, FAILED
from lib.saves.pages import Pages
from lib.saves.slots import BLOCK, RECORD, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from lib.saves.journal import Journal
    from lib.saves.slots import Slots

_BLANK = b"\xff" * BLOCK  # like erased flash
_BLANK_CRC = 0xF154670A  # of a slot full of that
_BEFORE, _ITSELF, _AFTER = -RECORD, 0, RECORD  # a slot's gaps, and the slot


def _is_blank(slots: Slots, slot: int, offset: int) -> bool:
    return slots.checksum(slots.seek(slot, offset), RECORD) in (_BLANK_CRC, -1)


def _wipe(slots: Slots, slot: int, offset: int = _ITSELF) -> bool:
    """Returns whether it is blank now."""
    try:
        if not _is_blank(slots, slot, offset):
            file = slots.seek(slot, offset)
            for _ in range(RECORD // BLOCK):
                file.write(_BLANK)
            slots.sync()
        return _is_blank(slots, slot, offset)
    except OSError:
        return False


def erase(journal: Journal) -> Iterator[None]:
    """Forget every entry at one stroke, and then rub out all else that the files hold, a slot at a time."""
    slots = journal.slots
    if not journal.write_record(Pages(slots), {ERASING: b"\1"}):
        return
    journal.changes = {}
    is_clean = yield from _wipe_around_record(journal, slots.count)
    for _ in range(2):  # that record's slot and gaps are next, so it moves out of their reach
        journal.write_record(journal.pages, journal.held)
    is_clean &= yield from _wipe_around_record(journal, SLOTS)
    if not (journal.write_record(journal.pages, {}) and is_clean):
        journal.problem = FAILED


def _wipe_around_record(journal: Journal, count: int) -> Generator[None, None, bool]:
    """The gaps beside the newest record share its erase sectors, and so are spared with it."""
    slots, newest, is_clean = journal.slots, journal.slot, True
    spared = (newest, _BEFORE), (newest, _ITSELF), (newest, _AFTER), (newest + 1, _BEFORE)
    for slot in range(count):
        is_last = slot in (SLOTS - 1, slots.count - 1)
        for offset in (_BEFORE, _ITSELF, _AFTER) if is_last else (_BEFORE, _ITSELF):
            if not ((slot < SLOTS and (slot, offset) in spared) or _is_blank(slots, slot, offset)):
                yield
                is_clean &= _wipe(slots, slot, offset)
    return is_clean


def start_numbers_again(journal: Journal) -> None:
    """No record with a higher number may stay. The newest goes last, once its copy is there."""
    slots, newest = journal.slots, journal.slot
    journal.sequence = 0
    if not (
        all(_wipe(slots, slot) for slot in journal.free_slots(journal.pages))
        and (journal.write_record(journal.pages, journal.held) or journal.put_away(journal.held))
        and _wipe(slots, newest)
    ):
        journal.problem = FAILED
