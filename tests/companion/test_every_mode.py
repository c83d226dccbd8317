"""In all modes: small saves, damage that costs nothing else, and no key that breaks anything."""

import random

import pytest

from at_the_table import pad, people
from games.companion.cards import game as cards
from games.companion.pad.pad import Pad, fresh
from games.companion.pad.scoring.presets import PRESETS
from games.companion.paper import game as paper
from games.companion.parts.storing import read_game, write_game
from handheld import saved, says
from pocket_garden.monkey.used_drive import fullest_companion, largest_setup, well_used
from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator
from workshop.steps import carry_on, go_home, open_card
from workshop.tour.companion import pick

LEAVES = [leaf for key, leaf in fullest_companion().items() if key.startswith("sheet-leaf")]
MODELS = {"paper": paper.Paper, "cards": cards.Tally, "pad": lambda data: Pad(data, *LEAVES)}
ENTRY = {"paper": "paper", "cards": "cards", "pad": "sheet"}
SCREENS = {
    "paper": {"paper-dice", "paper-more", "paper-sheet", "paper-result"},
    "cards": {"cards-tally", "cards-more", "cards-draw", "cards-result"},
    "pad": {"pad-dice", "pad-farkle", "pad-scores", "pad-more", "pad-history", "pad-result"},
}


def test_no_entry_needs_a_large_gap_in_the_heap():
    assert max(len(data) for data in fullest_companion().values()) < 650


@pytest.mark.parametrize("key", MODELS)
def test_a_save_is_read_back_whole_and_a_cut_one_is_refused(key):
    data = fullest_companion()[ENTRY[key]]
    assert MODELS[key](data).pack() == data
    for length in range(1, min(len(data), 50)):
        with pytest.raises(ValueError, match="damaged"):
            MODELS[key](data[:length])


@pytest.mark.parametrize("key", MODELS)
def test_any_changed_byte_is_refused_or_harmless(key):
    data = fullest_companion()[ENTRY[key]]
    for at in range(min(len(data), 400)):
        for byte in (0, 1, 5, 7, 100, 128, 255):
            try:
                game = MODELS[key](data[:at] + bytes([byte]) + data[at + 1 :])
            except ValueError:
                continue
            assert game.totals()
            assert MODELS[key](game.pack()).pack() == game.pack()


@pytest.mark.parametrize("key", MODELS)
def test_a_damaged_entry_is_reported_and_costs_nothing_else(tmp_path, key):
    others = {other: data for other, data in fullest_companion().items() if not other.startswith(ENTRY[key])}
    modes = [other for other in MODELS if other != key]
    write_save(tmp_path, others | {ENTRY[key]: b"\xff" * 50, "recent": " ".join([key, *modes]).encode()})
    with Simulator(drive=tmp_path) as device:
        carry_on(device)
        assert says(device, "damaged")
        device.press("A")
        carry_on(device)
        assert device.screen in SCREENS[modes[0]]
        kept = {name: value for name, value in saved(device).items() if name != "damaged"}
        assert kept == others | {ENTRY[key]: b"\xff" * 50, "recent": " ".join(modes).encode()}
        go_home(device)
        open_card(device, "Dice")
        assert device.screen == "pad-dice"


@pytest.mark.parametrize(
    ("key", "keys"), [("paper", "A"), ("paper", "UP A"), ("cards", "SELECT UP A"), ("pad", "A")]
)
def test_a_stuck_generator_changes_nothing_and_the_mode_comes_back(tmp_path, key, keys):
    entries = fullest_companion() | {"recent": key.encode()}
    write_save(tmp_path, entries)
    with Simulator(drive=tmp_path, generator="stuck") as device:
        device.press("A")
        before = device.text
        device.press(keys)
        assert says(device, "stuck")
        device.press("A")
        device.press("B" * (device.screen == "cards-more"))
        assert (device.text, saved(device)) == (before, entries)


@pytest.mark.parametrize(
    ("key", "keys"),
    [("paper", "UP LEFT DOWN B SELECT DOWN B"), ("cards", "LEFT RIGHT RIGHT"), ("pad", "RIGHT LEFT LEFT")],
)
def test_cursor_moves_write_nothing(tmp_path, key, keys):
    write_save(tmp_path, fullest_companion() | {"recent": key.encode()})
    journal = tmp_path / "saves" / "journal.bin"
    before = journal.read_bytes()
    with Simulator(drive=tmp_path) as device:
        device.press("A " + keys)
        assert device.screen in SCREENS[key]
        assert journal.read_bytes() == before


@pytest.mark.parametrize("key", ["paper", "cards"])
def test_a_trail_that_is_damaged_or_of_another_game_changes_nothing(switch_on, key):
    for trail in (b"\0\7", b"\0\1\xff\xff\0\0\0", b"\0\1\x02\0\0\0\x63"):
        data = fullest_companion()[ENTRY[key]]
        device = switch_on({key: data, key + "-undo": trail, "recent": key.encode()})
        device.press("A")
        device.press("A" if device.screen == "trouble" else "SELECT B")
        if trail[1] == 1:
            pick(device, "Undo")
        assert saved(device)[key] == data and device.screen in SCREENS[key]


@pytest.mark.parametrize(
    ("key", "keys"),
    [
        ("sheet-favourites", "DOWN A DOWN"),
        ("sheet-setup", "DOWN A SELECT UP A"),
        ("sheet-own", "DOWN A SELECT UP A"),
    ],
)
def test_a_damaged_entry_beside_the_pad_is_told_once_and_costs_no_points(switch_on, key, keys):
    device = switch_on(fullest_companion() | {key: b"\xff" * 48})
    totals = pad(device).totals()
    device.press(keys)
    assert says(device, "damaged")
    device.press("A")
    device.power_cycle()
    open_card(device, "Dice")
    device.press(keys.removeprefix("DOWN A"))
    assert device.screen.startswith("pad-") and pad(device).totals() == totals


def test_a_kept_game_that_is_damaged_leaves_its_totals_to_correct(switch_on):
    entries = well_used("ouch", largest_setup("ouch", bots=False))
    device = switch_on({key: data[:9] if key.startswith("kept-") else data for key, data in entries.items()})
    for row in range(3):
        open_card(device, "Results")
        device.press("DOWN " * row + "A SELECT")
        assert device.screen == "correct-totals"
        device.press("B B")


@pytest.mark.parametrize("full", [False, True], ids=["fresh", "fullest"])
@pytest.mark.parametrize("key", MODELS)
def test_a_monkey_breaks_nothing(switch_on, key, full):
    entries = (
        fullest_companion()
        if full
        else {"paper": paper.fresh(1), "cards": cards.fresh(2, 0), "sheet": fresh(PRESETS[-1][0], 3).pack()}
    )
    device = switch_on(
        entries | people(*["Wwwwwwww"] * 8) | {"recent": key.encode(), "settings": b"\0\2\2\0"}
    )
    chance, seen = random.Random(1), set()
    keys = ["A", "A", "B", "SELECT", "UP", "DOWN", "DOWN", "LEFT", "RIGHT"]
    for _ in range(350):
        if device.screen in ("home", "boxed-games"):  # or it would wander off to other cards
            leaves = LEAVES * (full and key == "pad")
            write_game(device.app.store, ENTRY[key], [entries[ENTRY[key]], *leaves])
            device.app.play(next(game for game in device.app.menu if game.key == key))
        device.press(chance.choice(keys))
        seen.add(device.screen)
        assert not device.clipped_text
        if pieces := read_game(device.app.store, ENTRY[key]):
            (Pad if key == "pad" else MODELS[key])(*pieces)
    assert len(seen & SCREENS[key]) >= 3 and "trouble" not in seen
