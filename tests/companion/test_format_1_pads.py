"""Pads of release 1.0 open with all their entries."""

import random

import pytest

from at_the_table import pad
from games.companion.pad.game import Pad
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.sheet import BLANK, OPENING
from handheld import says
from pocket_garden.monkey.used_companion import in_play_in_1_0
from pocket_garden.saves import store_to_read
from workshop.steps import open_card


def evening(entries, seats):
    """With several entries for a seat in a round, rounds set back, and seats that have left."""
    chance, old = random.Random(entries), Pad(b"")
    old.players, old.lowest_wins, old.first, old.seat, old.page = 3, 1, 1, 2, "play"
    old.ledger.correct(-2, 1, 501)
    for _ in range(entries):
        old.change_round(chance.choice((0, 0, 0, 1, 1, -1)))
        old.ledger.add(old.round, chance.randrange(seats), chance.choice((-1, 1)) * chance.randint(1, 999))
    return old.pack()


@pytest.mark.parametrize(
    "data",
    [evening(0, 3), evening(40, 5), evening(200, 1), evening(260, 5), in_play_in_1_0()["pad"]],
    ids=["none", "some", "one seat", "folded", "longest"],
)
def test_every_entry_has_its_cell(switch_on, data):
    old, device = Pad(data), switch_on({"pad": data, "recent": b"pad"})
    device.press("A")
    new = pad(device)
    book = Book(new.sheet)
    with store_to_read(device.drive) as store:
        book.add_leaves(store, "pad", new)
    rows = [book.row(at) for at in range(len(book))]
    for seat in range(5):
        entries = [old.ledger.entry(at) for at in range(len(old.ledger))]
        wanted = [(number, points) for number, owner, points in entries if owner == seat]
        assert [(row[0], row[1 + seat]) for row in rows if row[1 + seat] != BLANK] == wanted
    assert list(book.row(OPENING)[1:6]) == old.ledger.opening and new.sheet.totals[:5] == old.ledger.totals
    assert (new.players, new.seat, new.first, new.round) == (old.players, old.seat, old.first, old.round)
    assert new.winners() == old.winners()
    assert device.screen == ("pad-scores" if old.page == "play" else "pad-dice")


def test_the_dice_with_their_holds_and_the_rolls_before(switch_on):
    old = Pad(b"")
    old.cup.land([6, 5])
    old.cup.change(1, 4)
    old.cup.land([20, 1, 7])
    old.cup.held = 4
    device = switch_on({"pad": old.pack()})
    open_card(device, "Dice")
    assert {"3d20", "28", "HELD", "2d6     11"} <= set(device.text)
    assert (pad(device).tray.faces, pad(device).tray.held) == ([20, 1, 7], 4)


def test_a_pad_that_was_finished_is_not_replaced_unasked(switch_on):
    device = switch_on({"pad": evening(9, 3)})
    open_card(device, "Dice")
    device.press("SELECT UP A A")
    assert says(device, "gone for good")


@pytest.mark.parametrize("cut_after_ms", [20, 40, 60])
def test_a_power_cut_on_the_way_loses_nothing(switch_on, cut_after_ms):
    data = in_play_in_1_0()["pad"]
    device = switch_on({"pad": data, "recent": b"pad"})
    device.down("A")
    device.wait(cut_after_ms)
    assert device.screen == "pad-upgrading"
    device.up("A")
    device.power_cycle()
    device.press("A SELECT DOWN DOWN A")
    assert len(device.app.screen._book) == 200 and pad(device).totals() == Pad(data).ledger.totals
