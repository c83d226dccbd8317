"""The verdict on the dice, the range that is drawn, and the sampler behind them."""

import math
import struct
from collections import Counter

import numpy as np
import pytest

from games.companion.fair.verdict import FAIR, SUSPECT, TOO_FEW, UNUSUAL, chi_square, fair_range, judge
from handheld import says
from lib.core.dice import fold
from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip

OPEN = "RIGHT RIGHT A UP A"


def verdicts(rolls, weights, devices):
    counts = np.random.default_rng(0).multinomial(rolls, np.array(weights) / sum(weights), devices)
    return Counter(judge(row) for row in counts.tolist())


def test_the_sampler_gives_every_number_the_same_share_of_the_256_bytes():
    for count in range(1, 257):
        shares = Counter(fold(byte, count) for byte in range(256))
        assert shares.pop(-1, 0) == 256 % count
        assert shares == dict.fromkeys(range(count), 256 // count)


def test_chi_square_by_hand():
    assert chi_square([5, 8, 9, 8, 10, 20]) == (25 + 4 + 1 + 4 + 0 + 100) * 1000 // 10


def test_under_thirty_rolls_are_too_few_however_lopsided():
    assert judge([0] * 6) == judge([29, 0, 0, 0, 0, 0]) == TOO_FEW
    assert (judge([30, 0, 0, 0, 0, 0]), judge([5] * 6)) == (SUSPECT, FAIR)


@pytest.mark.parametrize("rolls", [30, 600, 6_000_000])
def test_fair_dice_are_doubted_as_seldom_as_the_screen_says(rolls):
    found = verdicts(rolls, [1] * 6, 20_000)
    assert 0.04 < (found[UNUSUAL] + found[SUSPECT]) / 20_000 < 0.06
    assert 0.0004 < found[SUSPECT] / 20_000 < 0.002


@pytest.mark.parametrize(
    ("rolls", "weights"),
    [(600, [1, 1, 1, 1, 1, 2]), (6_000_000, [43, 43, 43, 43, 42, 42])],
    ids=["a double six", "a byte modulo six"],
)
def test_loaded_dice_are_caught(rolls, weights):
    assert verdicts(rolls, weights, 1000)[SUSPECT] > 990


@pytest.mark.parametrize("rolls", [30, 60, 137, 1000, 50_000, 6_000_000])
def test_the_range_holds_a_fair_face_about_99_times_in_100(rolls):
    low, high = fair_range(rolls)
    log_all = math.lgamma(rolls + 1) - rolls * math.log(6)
    inside = sum(
        math.exp(
            log_all - math.lgamma(count + 1) - math.lgamma(rolls - count + 1) + (rolls - count) * math.log(5)
        )
        for count in range(low, high + 1)
    )
    assert 0.985 < inside < 0.997


def test_the_screen_counts_the_dice_of_other_modes_and_its_own_across_a_power_cut():
    with Simulator(seed=5) as device:
        device.press("DOWN A A A B " + OPEN)
        assert {"Too few rolls to tell", "It takes 26 more."} <= set(device.text)
        device.press("A A")
        device.power_cycle()
        device.press(OPEN)
        assert says(device, "124 rolls")
        assert [int(text) for text in device.text if text.isdigit()] == device.app.dice.counts()
        assert "They look fair" in device.text


@pytest.mark.parametrize("kind", [Simulator, MicroPythonDevice])
@pytest.mark.parametrize(
    ("extra", "words"),
    [(5000, "They look fair"), (8000, "A bit unusual: roll on"), (90_000, "They do not look fair")],
)
def test_millions_of_rolls_read_the_same_on_both_interpreters(tmp_path, kind, extra, words):
    if kind is MicroPythonDevice:
        interpreter_or_skip()
    counts = [4_000_000 + extra] + [4_000_000] * 5
    write_save(tmp_path, {"dice": struct.pack("<6I", *counts)})
    with kind(drive=tmp_path) as device:
        device.press(OPEN)
        assert {words, str(counts[0]), "normal: {} to {}".format(*fair_range(sum(counts)))} <= set(
            device.text
        )
