"""With saving off, changes wait in memory, and must leave room for a game."""

from types import SimpleNamespace

from lib.saves.unsaved import limit_unsaved_records
from pocket_garden.monkey.used_drive import largest_setup, well_used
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


def after(changes):
    journal = SimpleNamespace(changes=dict(changes))
    limit_unsaved_records(journal)
    return journal.changes


def test_many_records_give_way_to_a_game_together_and_nothing_else_does():
    assert after(RECORDS | {"results": None} | OTHERS) == OTHERS


def test_a_few_records_stay():
    few = {"history": b"1", "person1": bytes(600)} | OTHERS
    assert after(few) == few


def test_a_large_familys_result_is_there_until_the_next_game():
    run = Run(None, well_used("ouch", largest_setup("ouch", bots=False)))
    with run.switched_on(Simulator, read_only=True) as device:
        device.press("A A")  # past the warning
        for keys in game_keys(device, extras=False):
            device.press(keys)
        journal = device.app.store.journal
        assert "history" in journal.changes
        while not device.screen.endswith(("-play", "-flip")):
            device.press("A")
        assert "history" not in journal.changes and journal.changes["ouch"]
