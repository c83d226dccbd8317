"""`pocket-garden gardens`, and its names as values of --garden."""

import json
from pathlib import Path

import pytest

from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.trail.gardens import trail
from pocket_garden.arena import garden_named
from pocket_garden.cli import main
from pocket_garden.records import read_garden, read_record
from pocket_garden.records.built_in import find_garden
from pocket_garden.saves import read_save

DATA = {"House A": HOUSE_A, "House B": HOUSE_B} | {garden.name: garden.data for garden in trail()}


@pytest.fixture(autouse=True)
def empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_the_list_names_every_garden_as_our_own(capsys):
    assert main(["gardens"]) == 0
    _, *rows, last = capsys.readouterr().out.splitlines()
    assert [row[:13].strip() for row in rows] == list(DATA)
    assert "own gardens" in last


def test_the_json_holds_garden_files_and_medals(capsys):
    assert main(["gardens", "--json"]) == 0
    ((key, gardens),) = json.loads(capsys.readouterr().out).items()
    assert key == "gardens" and [garden["name"] for garden in gardens] == list(DATA)
    assert [garden["medals"] for garden in gardens] == [None, None, *(list(each.medals) for each in trail())]
    for garden in gardens:
        assert list(garden) == ["name", "text", "medals"]
        Path("garden.txt").write_text(garden["text"])
        assert read_garden("garden.txt") == garden_named(garden["name"]) == DATA[garden["name"]]


@pytest.mark.parametrize(
    ("word", "name"),
    [
        *((word, "Tug of War") for word in ("tug-of-war", "TUGOFWAR", " Tug  of_war ")),
        ("house-b", "House B"),
        ("a", "House A"),
    ],
)
def test_names_are_forgiving(word, name):
    assert (find_garden(word).name, garden_named(word)) == (name, DATA[name])


def test_a_file_keeps_its_meaning_and_a_folder_hides_no_name():
    for name in ("Flood", "A"):
        Path(name).write_text("section nudge 1x2 1x3 1x4")
    Path("Desert").mkdir()
    assert garden_named("Flood") == find_garden("A").data == read_garden("A")
    assert garden_named("A") == HOUSE_A  # the arena has always put its letters first
    assert garden_named("Desert") == DATA["Desert"]


@pytest.mark.parametrize("command", ["arena flower-shower", "play --headless"])
def test_an_unknown_name_points_to_the_list(capsys, command):
    assert main([*command.split(), "--garden", "Flod"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert all(part in line for part in ("Flod", "did you mean Flood?", "'pocket-garden gardens'"))


def test_play_copies_a_named_garden_to_the_drive():
    assert main(["play", "--headless", "--drive", "drive", "--garden", "dry spell"]) == 0
    assert read_save(Path("drive"))["garden1"] == DATA["Dry Spell"]


def test_a_record_of_a_trail_game_stands_by_itself(capsys):
    words = "arena flower-shower --seats random --games 1 --garden beanstalks --records games --json"
    assert main(words.split()) == 0
    (file,) = Path("games").iterdir()
    assert "garden own\n# Beanstalks\nsection " in file.read_text()
    state = read_record(file).state
    assert state.garden.data == DATA["Beanstalks"]
    assert state.scores() == json.loads(capsys.readouterr().out)["mean_scores"]
