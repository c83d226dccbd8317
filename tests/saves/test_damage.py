"""Entries with a good checksum and no sense, and saves with no intact slot."""

import random
import re

import pytest

from games import MENU
from games.flower_shower.houses import HOUSE_A
from handheld import saved
from lib.saves.losses import in_words
from pocket_garden.errors import UserError
from pocket_garden.monkey.used_drive import largest_setup, well_used, well_used_by_1_0
from pocket_garden.save_layout import PAGES, SAVE, SAVE_FILES
from pocket_garden.saves import damage, write_save
from workshop.steps import choose, open_card

USED = well_used("flower", largest_setup("flower", bots=False)) | {
    "garden1-whole": HOUSE_A,
    "damaged": b"none",
    "people-since": bytes(48),
    "paused": b"ouch:0",
    "paused0": largest_setup("ouch", bots=False),
    "paused0-table": b"\2\1",
    "solo-table": b"\1",
    "flower-hints": b"\1",
    "flower-wins": b"\1\2",
    "flower-hinted": b"\1",
}
OLD = well_used_by_1_0("flower", USED["flower"])  # its names and results are read until there are new ones
FINISHED = {key: value for key, value in USED.items() if key not in ("flower", "ouch", "recent")}
WARNINGS = ("Something was damaged", "Cannot continue")

# What leads to each entry's readers: a card on the home menu, and then rows or keys.
WALKS = {
    "recent": ["", "A"],
    "settings": ["Settings", "RIGHT DOWN RIGHT"],
    "damaged": ["Results"],
    "name1": ["Settings", "People", "A", "A", "B"],
    "results": ["Results", "DOWN"],
    "people": ["Settings", "People", "A", "A", "B"],
    "people-since": ["Results", "A"],
    "person1": ["Settings", "People", "A", "A", "B"],
    "history": ["Results", "DOWN A"],
    "history-flower-10": ["Results", "DOWN A", "B RIGHT"],
    "flower-medals": ["Flower", "Garden"],
    "flower-guests": ["", "SELECT", "UP"],
    "paused": ["", "A"],
    "flower-challenge": ["Flower", "The same dice", "A A A"],
    "flower-tries": ["Flower", "The same dice", "A A A"],
    "dice": ["Boxed", "UP A", "A"],
    "flower": ["Flower", "Continue", "A", "A"],
    "ouch": ["Ouch", "Continue", "A"],
    "flower-setup": ["Flower", "New game", "A", "A"],
    "ouch-setup": ["Ouch", "New game", "A", "A"],
    "flower-bests": ["Flower", "Garden", "A A"],
    "garden1": ["Flower", "Own gardens", "A", "LEFT"],
    "garden1-whole": ["Flower", "Own gardens", "A", "LEFT"],
    "last": ["Flower", "Last game", "SELECT"],
    "paper": ["Boxed", "A", "Last game", "A", "SELECT"],
    "cards": ["Boxed", "DOWN A", "Last game", "UP", "SELECT"],
    "pad": ["Dice", "A", "SELECT", "SELECT"],
    "sheet": ["Dice", "A", "SELECT", "SELECT"],
}
# Their readers do without these, or can make sense of most values. So they need not be reported.
KEPT_WALKS = {
    "paused0": ["", "A", "UP A"],
    "paused0-table": ["", "A", "UP A"],
    "people-accents": ["Settings", "People", "LEFT A", "B"],
    "solo-table": ["", "SELECT"],
    "flower-hints": ["Flower", "New game", "START UP A", "A DOWN DOWN A"],
    "flower-wins": ["Flower", "New game", "START UP A", "A DOWN DOWN A"],
    "flower-hinted": ["Results", "RIGHT A"],
    "flower-last-challenge": ["Flower", "The same dice"],
    "paper-undo": ["Boxed", "A", "Last game", "B B"],
    "cards-undo": ["Boxed", "DOWN A", "Last game", "B B"],
    "sheet-leaf-5": ["Dice", "SELECT", "A SELECT", "Whole sheet", "UP UP"],
    "kept-sheet-8": ["Results", "DOWN DOWN A SELECT", "A"],
    "kept-sheet-8-leaf-5": ["Results", "DOWN DOWN A SELECT", "UP UP"],
    "kept-cards-8": ["Results", "A SELECT", "UP"],
    "kept-paper-8": ["Results", "DOWN A SELECT", "A"],
}


def walk(device, key, answers=True):
    """Until the first warning. Returns how many came up."""
    card, *steps = (WALKS | KEPT_WALKS)[key]
    if card and device.screen == "home":
        open_card(device, card)
    for step in steps:
        if device.screen == "trouble":
            break
        if step.isupper():
            device.press(step)
        elif step in [row[1] for row in device.app.screen.shown] or step == "Own gardens":
            choose(device, step)
        else:
            break
    warnings = 0
    while answers and device.screen == "trouble" and warnings < 9:
        assert any(warning in device.text for warning in WARNINGS), device.text
        warnings += 1
        device.press("A")
    return warnings


def drive_for(key):
    return FINISHED if key == "last" else OLD if key in ("name1", "results", "pad") else USED


def spoilt(data, chance):
    at, junk = chance.randrange(len(data)), chance.randbytes(chance.randint(1, 4))
    edge = bytes([chance.choice((0, 7, 0x7F, 0xFF))]) * len(junk)
    patched = [data[:at] + patch + data[at + len(patch) :] for patch in (junk, edge)]
    return chance.choice((junk, data[: at + 1], data + junk, data * 3, *patched, *patched))


def test_every_entry_has_a_walk():
    def kinds(keys):
        return {re.sub(r"^history-.*|\d+", "*", key) for key in keys}

    assert kinds(USED | OLD) == kinds(WALKS | KEPT_WALKS)


@pytest.mark.parametrize("key", sorted(set(WALKS) - {"damaged", "last", "history"}))
@pytest.mark.parametrize("nonsense", [b"\xff", b"\7"])
def test_a_senseless_entry_is_told_once_and_costs_only_itself(switch_on, key, nonsense):
    entries = drive_for(key)
    device = switch_on(entries | {key: nonsense})
    assert walk(device, key) == 1
    now = saved(device)
    assert {name for name in entries if now.get(name) != entries[name]} <= {
        key,
        "damaged",
        "recent",
        "history",
    }
    device.power_cycle()
    assert walk(device, key) == 0


@pytest.mark.parametrize("key", ["people", "person1", "flower-medals", "settings", "history-flower-10"])
def test_a_senseless_entry_is_named_and_stays_until_the_player_agrees(switch_on, key):
    entries = USED | {key: b"\xff" + USED[key][1:-1]}
    device = switch_on(entries)
    walk(device, key, answers=False)
    assert in_words([key], MENU)[0] in device.text and saved(device) == entries
    device.press("B")
    assert "Saving is off" in device.text
    device.press("A A A A")
    assert saved(device) == entries


def test_a_last_game_that_never_ended_is_told_once(switch_on):
    device = switch_on(FINISHED | {"last": b"\6flower" + largest_setup("flower", False)})
    assert walk(device, "last") == 1
    device.power_cycle()
    assert walk(device, "last") == 0


@pytest.mark.parametrize("key", WALKS | KEPT_WALKS)
def test_no_value_crashes_its_readers(switch_on, key):
    chance = random.Random(key)
    device, entries = switch_on(), drive_for(key)
    for _ in range(8):
        now, wanted = saved(device), entries | {key: spoilt(entries[key], chance)}
        write_save(device.drive, {k: wanted.get(k) for k in now | wanted if now.get(k) != wanted.get(k)})
        device.power_cycle()
        assert walk(device, key) <= 1 and not device.clipped_text


@pytest.fixture
def ruined(switch_on):
    device = switch_on(USED)
    (device.drive / SAVE).write_bytes(bytes(135_168))
    device.power_cycle()
    assert "The save is damaged" in device.text
    return device


def test_a_ruined_save_can_be_kept(ruined):
    files = [(ruined.drive / name).read_bytes() for name in (SAVE, PAGES)]
    ruined.press("B A A A A A A")
    assert ruined.screen.startswith("flower")
    with pytest.raises(UserError, match="is damaged"):
        write_save(ruined.drive, {"garden1": HOUSE_A})
    assert [(ruined.drive / name).read_bytes() for name in (SAVE, PAGES)] == files
    ruined.power_cycle()
    assert "The save is damaged" in ruined.text


def test_or_given_up(ruined):
    ruined.press("A A A")
    assert damage(ruined.drive)
    ruined.hold("A")
    ruined.power_cycle()
    ruined.press("A A")
    assert "flower" in saved(ruined)


def test_missing_pages_are_asked_about_and_the_match_in_play_outlives_them(switch_on):
    device = switch_on(USED)
    device.press("A A A")
    match, pages = saved(device)["flower"], (device.drive / PAGES).read_bytes()
    (device.drive / PAGES).unlink()
    device.power_cycle()
    assert "The save is damaged" in device.text
    (device.drive / PAGES).write_bytes(pages)
    device.power_cycle()
    assert device.screen == "home" and saved(device)["name1"] == USED["name1"]
    (device.drive / PAGES).unlink()
    device.power_cycle()
    device.press("A")
    device.hold("A")
    assert device.screen == "home"
    device.power_cycle()
    assert device.screen == "home" and saved(device)["flower"] == match


def files_of(device):
    return {name: (device.drive / name).read_bytes() for name in SAVE_FILES}


@pytest.mark.parametrize("alone", [SAVE, PAGES])
def test_one_file_copied_onto_a_new_board_is_asked_about_and_the_other_brings_all_back(switch_on, alone):
    whole, device = files_of(switch_on(USED)), switch_on()
    (device.drive / alone).write_bytes(whole[alone])
    before = files_of(device)
    for keys in ("", "B A A A A A A"):
        device.power_cycle()
        assert "The save is damaged" in device.text
        assert {SAVE: "all in journal.bin.pages", PAGES: "everything"}[alone] in device.text
        device.press(keys)
        assert files_of(device) == before and damage(device.drive)
    for name in whole.keys() - {alone}:
        (device.drive / name).write_bytes(whole[name])
    device.power_cycle()
    assert device.screen == "home" and saved(device) == USED and not damage(device.drive)


def test_no_page_is_written_into_a_file_that_has_only_some_of_the_pages(switch_on):
    device = switch_on(USED)
    older = files_of(device)[PAGES]
    write_save(
        device.drive, {"kept-sheet-1": USED["kept-sheet-1"][:-1] + b"!", "kept-sheet-1-note": bytes(2100)}
    )
    newer = files_of(device)[PAGES]
    write_save(device.drive, {"a-note": bytes(300)})  # to be filed when a game opens
    wanted = saved(device)
    (device.drive / PAGES).write_bytes(older)
    device.power_cycle()
    device.press("A")
    assert "a finished score sheet" in device.text and files_of(device)[PAGES] == older
    (device.drive / PAGES).write_bytes(newer)
    assert saved(device) == wanted
