"""A full save's list of pages is in one piece, and must find room in a heap that is cut into small gaps."""

import pytest

from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files
from pocket_garden.monkey.used_drive import largest_setup, well_used
from pocket_garden.vm import MicroPythonDevice
from workshop.bench.runs import Run

pytestmark = pytest.mark.usefixtures("interpreter")

# Leaves many gaps of 256 bytes and one of 1 KiB, which lies higher each time. The heap fills from below.
PROGRAM = b"""
import gc, time
import lib.saves.filing
from lib.saves.journal import Journal

def fill(blocks):
    crumbs, count = None, 0
    try:
        while True:
            blocks[count] = (0,) * 62
            count += 1
    except MemoryError:
        pass
    try:
        while True:
            crumbs = (crumbs,)
    except MemoryError:
        return crumbs

def is_filed(journal, gaps_below):
    blocks, first = [None] * 2000, 2 * gaps_below
    gc.collect()
    crumbs = fill(blocks)
    while id(blocks[first + 3]) - id(blocks[first]) != 3 * 256:
        first += 1
    for at in range(first - 2 * gaps_below, len(blocks)):
        if first <= at < first + 4 or (at - first) % 2 == (at > first):
            blocks[at] = None
    gc.collect()
    return journal.put_away({"new": b"entry"})

journal = Journal("/saves/journal.bin", lambda: None, True)
listed = len(journal.pages.listing)
failed = [gaps_below for gaps_below in range(3, 30) if not is_filed(journal, gaps_below)]
print(listed > 512, failed, journal.get("new"))
while True:
    time.sleep(1)
"""


def test_small_objects_do_not_take_the_gap_that_the_listing_needs(interpreter):
    if interpreter.bits != 32:
        pytest.skip("the gaps are laid out for 32 bits")
    run = Run(None, well_used("ouch", largest_setup("ouch", bots=True)))
    with run.switched_on(
        MicroPythonDevice, files=build(drive_files() | {"code.py": PROGRAM}).files
    ) as device:
        assert device.console.strip() == "True [] b'entry'"
