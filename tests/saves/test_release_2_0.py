"""A save of release 2.0, made by playing in German. Every later release must open it whole: never change it.

It is in format 2, with the entries that have come since: accents, a language, paused games and score sheets.
"""

import zipfile
from pathlib import Path

import pytest

from at_the_table import results
from handheld import state
from lib.people.roster import person, read_people
from pocket_garden.saves import damage, set_language, store_to_read
from pocket_garden.virtual import Simulator
from workshop.steps import open_card


@pytest.fixture
def drive(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("release-2.0.zip")) as sample:
        sample.extractall(tmp_path)
    return tmp_path


@pytest.fixture
def device(drive):
    set_language(drive, "en")
    with Simulator(drive=drive) as device:
        yield device


def words_on(device):
    return " ".join(" ".join(device.text).split())


def test_it_is_whole_and_has_its_language_and_people(drive):
    assert not damage(drive)
    with store_to_read(drive) as store:
        assert store.language() == "de"
        assert [person(read_people(store), number) for number in (1, 2)] == [("Zoë", 3), ("Mouse", 8)]


def test_results(device):
    assert [(result.label, result.scores) for result in results(device)] == [
        ("Rummy 500", [540, 510, 540, 510]),
        ("First Sprout", [13]),
        ("", [18, 7]),
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("SELECT A", "Zoë Stickers 3 Games 3 Wins 2 Mouse 2 to 0 First Sprout 13 Ouch! 18"),
        ("A SELECT", "540 510 Team 1 Team 2 0 0 1 480 470 2 60 40"),
    ],
)
def test_a_career_and_a_kept_sheet(device, keys, words):
    open_card(device, "Results")
    device.press(keys)
    assert words in words_on(device)


@pytest.mark.parametrize(
    ("place", "screen", "words"),
    [
        (0, "cards-tally", "Mouse 3 0 5 8"),
        (1, "paper-dice", "11 8"),
        (2, "pad-card", "Mouse total 26 Ones 1 Twos +4"),
        (3, "flower-play", "Zoë: -7 3 of 9"),
    ],
)
def test_the_games_that_wait(device, place, screen, words):
    device.press("A " + "DOWN " * place + "A")
    assert device.screen == screen and words in words_on(device)


@pytest.mark.parametrize(("place", "scores"), [(4, [2, 9]), (5, [1, 2])])
def test_both_matches_of_ouch(device, place, scores):
    device.press("A " + "DOWN " * place + "A")
    assert state(device).scores() == scores


def test_the_trail(device):
    device.press("SELECT")
    assert "2 Two by Two" in words_on(device)
