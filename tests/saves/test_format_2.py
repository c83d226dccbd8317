"""A save of format 2, made by playing. Every later release must open it whole: never change the sample."""

import zipfile
from pathlib import Path

import pytest

from at_the_table import results
from handheld import says, state
from pocket_garden.virtual import Simulator
from workshop.steps import choose, open_card


@pytest.fixture
def device(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("format-2.zip")) as sample:
        sample.extractall(tmp_path)
    with Simulator(drive=tmp_path) as device:
        yield device


def test_results(device):
    assert [(result.label, result.scores) for result in results(device)] == [
        ("Darts 301", [0, 241]),
        ("First Sprout", [-3]),
        ("First Sprout", [-8]),
        ("First Sprout", [17]),
    ]


@pytest.mark.parametrize(
    ("card", "keys", "words"),
    [
        ("Results", "DOWN A", "3. First Sprout Cat -3 Flower Shower, challenge"),
        ("Results", "A SELECT", "301 301 1 180 60 2 121"),
        ("Results", "SELECT A", "Cat Stickers 2 Games 2 Wins 1 First Sprout -3"),
        ("Dice", "SELECT A LEFT B", "301 275 Cat Player 2"),
        ("Dice", "DOWN", "5d6 d20+5 d100"),
        ("Boxed", "A A SELECT UP A", "turn 2 Player 2 has dark die 3 7"),
    ],
)
def test_people_kept_games_and_the_companions_undo(device, card, keys, words):
    open_card(device, card)
    device.press(keys)
    assert words in " ".join(" ".join(device.text).split())


def test_ouch_with_gloves(device):
    open_card(device, "Ouch")
    choose(device, "Continue")
    assert says(device, "is next") and state(device).used_glove and state(device).scores() == [4, 4]


def test_the_trail(device):
    device.press("SELECT")
    assert says(device, "2 Two by Two")


def test_the_last_challenge(device):
    open_card(device, "Flower")
    choose(device, "The same dice")
    assert says(device, "Play 2PET-A4M") and says(device, "A second try")
