"""The pad's dice, by their buttons, and their odds."""

from collections import Counter
from itertools import product
from math import prod

import pytest

from at_the_table import load, pad, start
from games.companion.pad.rolling.handful import (
    KEEP_HIGHEST,
    KEEP_LOWEST,
    KINDS,
    handful,
    range_of,
    sides_of,
    sum_of,
)
from games.companion.pad.rolling.odds import CERTAIN, chances
from games.companion.pad.rolling.tray import BARS, sums_to_a_bar
from handheld import saved, says, tap


@pytest.fixture
def device(switch_on):
    device = switch_on(seed=5)
    device.press("DOWN A")
    return device


def test_every_kind_reaches_its_top_face_and_only_d6_are_counted(switch_on):
    device = switch_on({"sheet-favourites": bytes([3] + [1] * 7 + [0, 256 - 9]) + handful(2, 6) * 5})
    load(device, *KINDS)
    device.press("DOWN A DOWN LEFT A")
    assert pad(device).tray.faces == list(KINDS) and "151" in device.text
    assert device.app.dice.counts() == [0, 0, 0, 0, 0, 1]


def test_a_handful_has_one_to_twelve_dice_and_a_change_can_be_undone(device):
    device.press("DOWN SELECT DOWN DOWN A")
    assert says(device, "at least one die")
    device.press("UP " * 13)
    assert says(device, "At most 12")
    device.press("A")
    assert "12d6" in device.text
    device.press("B")
    assert "2d6" in device.text and saved(device)["sheet-favourites"][1:].startswith(handful(2, 6))


def test_held_dice_stay_through_rolls_and_a_power_cut(device):
    load(device, 2, 5, 6)
    device.press("A RIGHT UP")
    device.power_cycle()
    load(device, 6)
    device.press("DOWN A A")
    assert pad(device).tray.faces == [2, 6] and sum(pad(device).tray.tally()) == 1
    device.press("LEFT UP A")
    assert says(device, "All dice are held")
    device.press("UP")
    assert pad(device).tray.held == 1


def test_stray_keys_keep_the_roll(device):
    device.press("UP UP UP A")
    faces = pad(device).tray.faces
    device.press("UP DOWN B UP UP B LEFT RIGHT")
    assert (device.screen, pad(device).tray.faces, pad(device).tray.held) == ("pad-dice", faces, 0)


def test_the_same_sum_twice_looks_different_without_animation(switch_on):
    device = switch_on({"settings": bytes((2, 2, 2, 0))})
    load(device, *[3, 4] * 7)
    device.press("DOWN A" + " A" * 6)
    before = device.image()
    device.press("A")
    changed = sum(one != other for one, other in zip(before.tobytes(), device.image().tobytes(), strict=True))
    assert changed > 3000 and "roll 7" in device.text and device.text.count("2d6      7") == 4


def test_a_roll_is_saved_before_it_shows_and_a_double_tap_rolls_once(device):
    tap(device, "A")
    assert "?" in device.text and pad(device).tray.is_rolled()
    tap(device, "A")
    tap(device, "A")
    assert pad(device).tray.game_rolls == 1


def test_undo_never_crosses_a_roll(switch_on):
    device = switch_on()
    start(device, "Five dice", 2)
    device.press("A UP A")
    before = saved(device)["sheet"]
    device.press("B")
    assert says(device, "cannot be undone") and saved(device)["sheet"] == before


def test_advantage_keeps_the_highest_die_and_disadvantage_the_lowest(device):
    load(device, 7, 19)
    device.press("DOWN UP SELECT UP SELECT A A")
    assert {"2d20 high", "19"} <= set(device.text) and pad(device).tray.total() == 19
    load(device, 7, 19)
    device.press("DOWN SELECT SELECT A A")
    assert "2d20 low" in device.text and pad(device).tray.total() == 7


@pytest.mark.parametrize("keep", [0, KEEP_HIGHEST, KEEP_LOWEST])
@pytest.mark.parametrize("sides", [[4], [100], [6, 6], [6, 6, 8], [4, 10, 20], [4, 4, 100], [6] * 5])
def test_the_odds_are_those_of_counting_every_roll(sides, keep):
    dice = bytes([sides.count(kind) for kind in KINDS] + [keep, 3])
    rolls = product(*[range(1, die + 1) for die in sides_of(dice)])
    counts = Counter((sum_of(dice, roll) - range_of(dice)[0]) // sums_to_a_bar(dice) for roll in rolls)
    wanted = [counts[bar] / prod(sides) for bar in range(len(counts))]
    assert [chance / CERTAIN for chance in chances(dice)] == pytest.approx(wanted, abs=1e-5)


def test_the_widest_odds_add_up():
    bars = chances(handful(12, 100))
    assert len(bars) == BARS and sum(bars) / CERTAIN == pytest.approx(1, abs=1e-3)
