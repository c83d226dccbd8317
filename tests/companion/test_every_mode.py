"""In all modes: small saves, damage that costs nothing else, and no key that breaks anything."""

import random

import pytest
from games.companion.pad.game import Pad

from games.companion.cards import game as cards
from games.companion.paper import game as paper
from handheld import saved, says
from pocket_garden.monkey.used_drive import fullest_companion
from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator
from workshop.steps import go_home, open_card

MODELS = {"paper": paper.Paper, "cards": cards.Tally, "pad": Pad}
SCREENS = {
    "paper": {"paper-dice", "paper-more", "paper-sheet", "paper-result"},
    "cards": {"cards-tally", "cards-more", "cards-draw", "cards-result"},
    "pad": {"pad-dice", "pad-scores", "pad-more", "pad-history", "pad-result"},
}


def test_all_saves_at_their_fullest_take_under_1400_bytes():
    entries = fullest_companion() | {"recent": b"paper cards pad", "dice": bytes(24)}
    assert sum(len(key) + 3 + len(data) for key, data in entries.items()) < 1400


@pytest.mark.parametrize("key", MODELS)
def test_a_save_is_read_back_whole_and_a_cut_one_is_refused(key):
    data = fullest_companion()[key]
    assert MODELS[key](data).pack() == data
    for length in range(1, min(len(data), 56)):
        with pytest.raises(ValueError, match="damaged"):
            MODELS[key](data[:length])


@pytest.mark.parametrize("key", MODELS)
def test_any_changed_byte_is_refused_or_harmless(key):
    data = fullest_companion()[key]
    for at in range(min(len(data), 70)):
        for byte in (0, 1, 5, 7, 100, 128, 255):
            try:
                game = MODELS[key](data[:at] + bytes([byte]) + data[at + 1 :])
            except ValueError:
                continue
            assert game.winners()
            assert MODELS[key](game.pack()).pack() == game.pack()


@pytest.mark.parametrize("key", MODELS)
def test_a_damaged_entry_is_reported_and_costs_nothing_else(tmp_path, key):
    others = {other: data for other, data in fullest_companion().items() if other != key}
    write_save(tmp_path, others | {key: b"\xff" * 50, "recent": " ".join([key, *others]).encode()})
    with Simulator(drive=tmp_path) as device:
        device.press("A")
        assert says(device, "damaged")
        device.press("A A")
        assert device.screen in SCREENS[next(iter(others))]
        kept = {name: value for name, value in saved(device).items() if name != "damaged"}
        assert kept == others | {key: b"\xff" * 50, "recent": " ".join(others).encode()}
        go_home(device)
        open_card(device, "Dice")
        assert device.screen == "pad-dice"


@pytest.mark.parametrize(
    ("key", "keys"), [("paper", "A"), ("paper", "UP A"), ("cards", "SELECT UP UP A"), ("pad", "A")]
)
def test_a_stuck_generator_changes_nothing_and_the_mode_comes_back(tmp_path, key, keys):
    entries = {key: fullest_companion()[key], "recent": key.encode()}
    write_save(tmp_path, entries)
    with Simulator(drive=tmp_path, generator="stuck") as device:
        device.press("A")
        before = device.text
        device.press(keys)
        assert says(device, "stuck")
        device.press("A")
        assert (device.text, saved(device)) == (before, entries)


@pytest.mark.parametrize(
    ("key", "keys"),
    [("paper", "UP LEFT DOWN B SELECT DOWN B"), ("cards", "LEFT RIGHT RIGHT"), ("pad", "RIGHT LEFT LEFT")],
)
def test_cursor_moves_write_nothing(tmp_path, key, keys):
    write_save(tmp_path, {key: fullest_companion()[key], "recent": key.encode()})
    journal = tmp_path / "saves" / "journal.bin"
    before = journal.read_bytes()
    with Simulator(drive=tmp_path) as device:
        device.press("A " + keys)
        assert device.screen in SCREENS[key]
        assert journal.read_bytes() == before


@pytest.mark.parametrize("full", [False, True], ids=["fresh", "fullest"])
@pytest.mark.parametrize("key", MODELS)
def test_a_monkey_sees_every_screen_and_breaks_nothing(tmp_path, key, full):
    fresh = {"paper": paper.fresh(1), "cards": cards.fresh(2, 0), "pad": Pad(b"").pack()}
    entries = {
        key: (fullest_companion() if full else fresh)[key],
        "recent": key.encode(),
    }
    write_save(tmp_path, entries | {f"name{seat}": b"Wwwwwwww" for seat in range(1, 6)})
    chance, seen = random.Random(1), set()
    keys = ["A", "A", "B", "SELECT", "UP", "DOWN", "DOWN", "LEFT", "RIGHT"]
    with Simulator(drive=tmp_path) as device:
        for _ in range(900):
            if device.screen == "home":
                # Or it would wander off to other cards.
                device.app.play(next(game for game in device.app.menu if game.key == key))
            device.press(chance.choice(keys))
            seen.add(device.screen)
            assert not device.clipped_text
            MODELS[key](bytes(device.app.store.get(key)))
        go_home(device)
    assert SCREENS[key] <= seen
