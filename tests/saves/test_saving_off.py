"""With saving off, changes wait in memory, and must leave room for a game."""

import random

import pytest

from games.flower_shower.houses import HOUSE_A
from handheld import saved
from lib.saves import READ_ONLY
from lib.saves.listing import every_entry
from lib.saves.unsaved import every_change, gather_unsaved
from pocket_garden.monkey.used_drive import largest_setup, well_used
from pocket_garden.save_layout import PAGES
from pocket_garden.saves import store_to_read, write_save
from pocket_garden.virtual import Simulator
from workshop.bench.runs import Run, game_keys

RECORDS = {"history": b"1", "history-ouch-0": bytes(600), "person1": bytes(600), "kept-pad-1": bytes(600)}
OTHERS = {
    "people": b"p",
    "person2": None,
    "settings": b"s",
    "ouch": bytearray(b"log"),
    "pad-leaf-0": bytes(2000),
}
SAVED = {"person2": b"old", "settings": b"\2", "ouch-setup": b"kept"}


@pytest.fixture
def journal(tmp_path):
    write_save(tmp_path, SAVED)
    with store_to_read(tmp_path) as store:
        store.journal.problem = READ_ONLY
        yield store.journal


def gathered(journal, changes, before_a_game=True):
    journal.changes.update(changes)
    gather_unsaved(journal, before_a_game)
    assert not journal.changes
    return every_change(journal)


def test_many_records_give_way_to_a_game_together_and_nothing_else_does(journal):
    everything = RECORDS | {"results": None} | OTHERS
    assert gathered(journal, everything, before_a_game=False) == everything
    assert gathered(journal, {}) == OTHERS


def test_a_few_records_stay(journal):
    few = {"history": b"1", "person1": bytes(600)} | OTHERS
    assert gathered(journal, few) == few


def test_gathering_changes_nothing_that_is_read(journal):
    chance, expected = random.Random(1), dict(SAVED)
    keys = [*SAVED, "ouch", "setup", "ouch-", "two words", "größe"]
    for _ in range(200):
        if chance.random() < 0.3:
            gather_unsaved(journal, False)
        else:
            key = chance.choice(keys)
            expected[key] = chance.choice((None, chance.randbytes(3), bytearray(b"log")))
            journal.put(key, expected[key])
        assert [journal.get(key) for key in keys] == [expected.get(key) for key in keys]
        assert journal.get("") is None
        assert every_entry(journal) == {key: value for key, value in expected.items() if value}


def test_what_was_gathered_is_saved_once_there_is_room(switch_on):
    device = switch_on({"garden1": HOUSE_A})
    (device.drive / PAGES).unlink()
    device.power_cycle()
    device.press("A A B")
    assert device.screen.startswith("flower-") and device.app.screen.reopens
    changes = RECORDS | {f"note{at}": bytes([at]) * 4000 for at in range(6)}

    def change_and_play(key):
        device.app.store.journal.changes.update(changes)
        device.app.play(device.app.playing)

    device.app.screen.key = change_and_play
    device.press("B")
    assert "Make room to save?" in device.text and device.app.store.journal.older_values
    device.press("A")
    assert saved(device).items() >= changes.items()


def test_a_large_familys_result_is_there_until_the_next_game():
    run = Run(None, well_used("ouch", largest_setup("ouch", bots=False)))
    with run.switched_on(Simulator, read_only=True) as device:
        device.press("A A")  # past the warning
        for keys in game_keys(device, extras=False):
            device.press(keys)
        journal = device.app.store.journal
        assert "history" in every_change(journal)
        while not device.screen.endswith(("-play", "-flip")):
            device.press("A")
        assert "history" not in every_change(journal) and every_change(journal)["ouch"]
