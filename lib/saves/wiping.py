"""The three occasions on which something saved is given up."""

from __future__ import annotations

from lib.saves import FAILED, OK
from lib.saves.opening import is_blank
from lib.saves.pages import Pages
from lib.saves.slots import BLOCK, RECORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.journal import Journal
    from lib.saves.slots import Slots


def _wipe(slots: Slots, which: list[int]) -> bool:
    """Returns whether they are all blank now."""
    try:
        for slot in which:
            if not is_blank(slots, slot):
                slots.write(slot, [b"\xff" * BLOCK] * (RECORD // BLOCK))
        return all(is_blank(slots, slot) for slot in which)
    except OSError:
        return False


def erase(journal: Journal) -> Iterator[None]:
    """Forget every entry at one stroke, and then rub out older records and pages, a slot at a time."""
    slots = journal.slots
    if not journal.problem and journal.write_record(Pages(slots, []), {}):
        journal.changes = {}
        for slot in range(slots.count):
            if slot != journal.slot and not is_blank(slots, slot):
                yield
                _wipe(slots, [slot])


def start_numbers_again(journal: Journal) -> None:
    """No record with a higher number may stay. The newest goes last, once its copy is there."""
    slots, newest = journal.slots, journal.slot
    journal.sequence = 0
    if not (
        _wipe(slots, journal.free_slots(journal.pages))
        and (journal.write_record(journal.pages, journal.held) or journal.put_away(journal.held))
        and _wipe(slots, [newest])
    ):
        journal.problem = FAILED


def give_up_damaged(journal: Journal) -> None:
    """Go on with whatever can still be read."""
    pages = journal.pages
    for page in pages.listed:
        pages.intact_copy(page)
    journal.problem, journal.damaged, journal.must_write, pages.lost_one = OK, False, True, False
