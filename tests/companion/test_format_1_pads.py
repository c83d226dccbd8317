"""Pads of release 1.0 open with all their entries."""

import random

import pytest

from at_the_table import pad
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.sheet import BLANK, OPENING
from handheld import says
from pocket_garden.monkey.used_companion import pad_of_format_1
from pocket_garden.saves import store_to_read
from workshop.steps import open_card

START = [0, 501, 0, 0, 0]


def evening(count, seats):
    """With several entries for a seat in a round, rounds set back, and seats that have left."""
    chance, number, entries = random.Random(count), 1, []
    for _ in range(count):
        number = max(1, number + chance.choice((0, 0, 0, 1, 1, -1)))
        entries.append((number, chance.randrange(seats), chance.choice((-1, 1)) * chance.randint(1, 999)))
    return entries


@pytest.mark.parametrize(("count", "seats"), [(0, 3), (40, 5), (200, 1), (200, 5)])
def test_every_entry_has_its_cell(switch_on, count, seats):
    entries = evening(count, seats)
    device = switch_on({"pad": pad_of_format_1(3, entries, START), "recent": b"pad"})
    device.press("A")
    new = pad(device)
    book = Book(new.sheet)
    with store_to_read(device.drive) as store:
        book.add_leaves(store, "pad", new)
    rows = [book.row(at) for at in range(len(book))]
    for seat in range(5):
        wanted = [(number, points) for number, owner, points in entries if owner == seat]
        assert [(row[0], row[1 + seat]) for row in rows if row[1 + seat] != BLANK] == wanted
        assert new.sheet.totals[seat] == START[seat] + sum(points for _, points in wanted)
    assert list(book.row(OPENING)[1:6]) == START and (new.players, device.screen) == (3, "pad-dice")


def test_the_dice_with_their_holds_and_the_rolls_before(switch_on):
    old = pad_of_format_1(2, [], [0] * 5)
    dice = bytes((3, 5, 4, 20, 1, 7, 0, 0, 0, 3, 20, 28, 0, 2, 6, 11, 0))
    device = switch_on({"pad": old[:7] + dice + old[24:]})
    open_card(device, "Dice")
    assert {"3d20", "28", "HELD", "2d6     11"} <= set(device.text)
    assert (pad(device).tray.faces, pad(device).tray.held) == ([20, 1, 7], 4)


def test_a_pad_that_was_finished_is_not_replaced_unasked(switch_on):
    device = switch_on({"pad": pad_of_format_1(3, evening(9, 3), START)})
    open_card(device, "Dice")
    device.press("SELECT UP A A")
    assert says(device, "gone for good")
