"""A save made by release 1.0.0. Every later release must open it whole: never change the sample."""

import shutil
from pathlib import Path

import pytest

from at_the_table import pad
from handheld import says, state
from pocket_garden.cli import main
from pocket_garden.virtual import Simulator
from workshop.steps import choose, move_to, open_card, selected_row


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "drive" / "saves").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-1.bin"), tmp_path / "drive" / "saves" / "journal.bin")
    return tmp_path / "drive"


@pytest.fixture(params=[False, True], ids=["deployed", "unpacked"])
def device(drive, request):
    with Simulator(drive=drive, unpacked=request.param) as device:
        yield device


def values(device, *labels):
    found = []
    for label in labels:
        move_to(device, label)
        found.append(selected_row(device)[1])
    return found


def test_settings(device):
    open_card(device, "Settings")
    assert values(device, "Sound", "Lights", "Screen", "Animation") == ["soft", "high", "low", "off"]


def test_flower_shower_with_its_garden_set_up_and_best_score(device):
    open_card(device, "Flower")
    assert device.app.screen.seats == [0, 0]
    assert values(device, "Dice", "Garden") == ["real ones", "Own 1"]
    assert says(device, "Best alone: -29")
    choose(device, "Continue")
    game = state(device)
    assert list(game.garden.water) == [7, 8, 12, 13, 16, 22, 0, 0, 0, 0, 0, 20, 36, 0]
    assert (game.turn, game.actor, list(game.dice), game.scores()) == (1, 1, [2, 2, 6], [5, -1])


def test_ouch(device):
    open_card(device, "Ouch")
    assert device.app.screen.players == 3 and {"Ada", "Pip"} <= set(device.text)
    assert values(device, "Fennec risk") == ["on"]
    choose(device, "Continue")
    assert (state(device).scores(), sum(state(device).pile)) == ([2, 6, 1], 30)


@pytest.mark.parametrize(
    ("card", "keys", "words"),
    [
        ("Results", "", "1. Flower Shower -29"),
        ("Boxed", "A A", "turn 3 Ada has dark die 7 5"),
        ("Boxed", "DOWN A A", "Ada 3 0 5 8"),
        ("Boxed", "UP A", "11 6 9 9 8 16"),
    ],
)
def test_results_boxed_games_and_dice_counts(device, card, keys, words):
    open_card(device, card)
    device.press(keys)
    assert says(device, words)


def test_continue_opens_the_score_pad(device):
    device.press("A A")
    assert device.screen == "pad-scores" and says(device, "Ada") and says(device, "Player 2")
    assert pad(device).totals() == [11, 0]


def test_the_last_game(drive, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["export", str(drive)]) == 0
    assert main(["replay", "--json", *map(str, tmp_path.glob("*.txt"))]) == 0
    assert '"over": true, "scores": [-29]' in capsys.readouterr().out
