"""No single key destroys anything without a question or a way back, and a held key spares the flash."""

import struct

import pytest

from games.flower_shower.garden.store import best_score, offer_score
from games.flower_shower.houses import HOUSE_A, NUDGE, REROLL
from handheld import saved, says
from lib.match import new_log, read_setup
from pocket_garden.monkey.used_drive import LARGEST_GARDEN, fullest_companion, largest_setup, well_used
from workshop.steps import choose, open_card, press_until, set_players

TYPED = bytes((REROLL, 1, 9, 2, 9, 3, 9, NUDGE, 4, 8, 1, 7, 1, 6, 1, 2, 5, 2, 4, 2, 3, 11, 44))
SMALL = bytes((NUDGE, 1, 6, 1, 7, 1, 8, 0, 0))


def best(garden, score=50):
    return struct.pack("<hB", score, len(garden)) + garden


def edit(device):
    open_card(device, "Flower")
    choose(device, "Own gardens")
    device.press("A")
    assert device.screen == "flower-editor"


def test_sections_do_not_wrap_and_those_switched_off_outlive_the_power(switch_on):
    device = switch_on({"garden1": TYPED})
    edit(device)
    device.press("RIGHT")
    assert saved(device) == {"garden1": TYPED}
    device.press("LEFT LEFT LEFT DOWN LEFT")
    assert saved(device)["garden1"] == TYPED[:7] + bytes(2)
    device.power_cycle()
    edit(device)
    device.press("RIGHT RIGHT DOWN RIGHT")
    assert saved(device) == {"garden1": TYPED}


@pytest.mark.parametrize(("garden", "words", "left"), [(TYPED, "goes with", None), (HOUSE_A, "stays", 50)])
def test_an_erased_garden_loses_its_best_score_if_the_question_says_so(switch_on, garden, words, left):
    device = switch_on({"garden1": garden, "flower-bests": best(garden) + best(SMALL, 7)})
    edit(device)
    device.press("SELECT")
    assert says(device, words)
    device.hold("A")
    assert (best_score(device.app.store, garden), best_score(device.app.store, SMALL)) == (left, 7)


def test_a_match_on_a_garden_edited_meanwhile_sets_its_best(switch_on):
    device = switch_on({"garden1": SMALL, "flower": new_log(bytes(1), SMALL), "recent": b"flower"})
    edit(device)
    device.press("DOWN DOWN DOWN RIGHT B")
    choose(device, "Continue")
    press_until(device, "A", lambda: device.screen == "flower-scores")
    assert says(device, "A score to beat!") and best_score(device.app.store, SMALL) is not None


def test_looking_at_the_last_game_does_not_bring_back_an_erased_best_score(switch_on):
    device = switch_on({"garden1": SMALL, "flower": new_log(bytes(1), SMALL), "recent": b"flower"})
    press_until(device, "A", lambda: device.screen == "flower-scores")
    device.press("B")
    edit(device)
    device.press("SELECT")
    device.hold("A")
    choose(device, "Last game")
    assert device.screen == "flower-scores" and not says(device, "best")
    assert best_score(device.app.store, SMALL) is None


def test_former_gardens_never_crowd_out_those_on_the_shelf(switch_on):
    store = switch_on({"garden1": TYPED, "flower-bests": best(TYPED)}).app.store
    former = [SMALL[:2] + bytes([water]) + SMALL[3:] for water in range(1, 21)]
    assert all(offer_score(store, garden, 1) for garden in former)
    assert [best_score(store, garden) for garden in (TYPED, *former)] == [50] + [None] * 8 + [1] * 12


def test_seats_come_back_as_they_were(switch_on):
    device = switch_on({"flower-setup": largest_setup("flower", bots=True)})
    open_card(device, "Flower")
    set_players(device, 1)
    set_players(device, 4)
    assert device.app.screen.seats == list(read_setup(largest_setup("flower", bots=True))[0])


@pytest.mark.parametrize(("key", "keys"), [("paper", "A"), ("cards", "DOWN A")])
def test_a_new_boxed_game_asks_before_the_last_ones_figures_go(switch_on, key, keys):
    device = switch_on(fullest_companion())
    open_card(device, "Boxed")
    device.press(keys + " A")
    assert says(device, "figures of the last") and saved(device)[key] == fullest_companion()[key]


@pytest.mark.parametrize(
    ("card", "rows", "keys", "entry"),
    [("Settings", [], "", "settings"), ("Flower", ["Own gardens"], "A DOWN DOWN DOWN DOWN", "garden1")],
)
def test_a_held_key_is_saved_when_it_is_let_go(switch_on, card, rows, keys, entry):
    device = switch_on(well_used("flower", new_log(bytes(2), LARGEST_GARDEN)))
    open_card(device, card)
    for row in rows:
        choose(device, row)
    device.press(keys)
    journal = device.app.store.journal
    before = journal.sequence
    device.down("RIGHT")
    device.wait(10_000)
    assert journal.sequence == before + 1 and saved(device)[entry] != device.app.store.get(entry)
    device.up("RIGHT")
    device.wait(50)
    assert journal.sequence == before + 2 and saved(device)[entry] == device.app.store.get(entry)


def test_what_chance_decides_is_saved_even_under_a_held_key(switch_on):
    device = switch_on()
    device.app.screen.key = lambda key: device.app.dice.roll()
    device.down("RIGHT")
    device.wait(1000)
    assert sum(struct.unpack("<6I", saved(device)["dice"])) == sum(device.app.dice.counts()) > 5
