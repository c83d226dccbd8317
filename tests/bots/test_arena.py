"""`pocket-garden arena`, and through it the strength of the shipped bots."""

import json
from statistics import fmean

import pytest

from pocket_garden.cli import main
from pocket_garden.records import read_record


@pytest.fixture
def arena(capsys):
    def run(words, *more):
        assert main(["arena", *words.split(), *map(str, more), "--json"]) == 0
        printed = capsys.readouterr()
        assert not printed.err
        return json.loads(printed.out)

    return run


@pytest.mark.parametrize(("garden", "least"), [("A", 61), ("b", 64)])
def test_best_is_strong_on_the_house_gardens(arena, garden, least):
    assert arena("flower-shower --seats best --games 40 --garden", garden)["mean_scores"][0] > least


def test_best_is_strong_on_a_garden_from_a_file(arena, tmp_path):
    file = tmp_path / "garden.txt"
    file.write_text("section nudge 1x6 1x7 1x8\nsection ignore 2x12 2x14 2x16\nsection reroll 3x18 3x21 3x25")
    assert arena("flower-shower --seats best --games 40 --garden", file)["mean_scores"][0] > 61


def test_flower_showers_levels_are_well_apart(arena):
    best, steady, easy, random = arena("flower-shower --seats best,steady,easy,random --games 30")[
        "mean_scores"
    ]
    assert best - 10 > steady > easy + 10 > random + 30


def test_ouchs_levels_are_in_order(arena):
    assert arena("ouch --seats best,fewest --games 600")["win_shares"][0] > 0.58
    best, steady, easy = arena("ouch --seats best,steady,easy --games 300")["win_shares"]
    assert best - 0.1 > steady > easy + 0.1


@pytest.mark.parametrize("game", ["flower-shower", "ouch"])
def test_the_figures_are_those_of_the_records(arena, tmp_path, game):
    seats = ["random", "best", "easy"]
    summary = arena(game, "--seats", ",".join(seats), "--games", 6, "--records", tmp_path / "new")
    scores, shares = {name: [] for name in seats}, {name: [] for name in seats}
    for number, file in enumerate(sorted((tmp_path / "new").iterdir())):
        order = seats[number % 3 :] + seats[: number % 3]
        assert file.read_text().startswith("# arena: " + ", ".join(order))
        state = read_record(file).state
        for seat, name in enumerate(order):
            scores[name].append(state.scores()[seat])
            shares[name].append((seat in state.winners()) / len(state.winners()))
    assert len(scores["best"]) == 6
    assert summary["mean_scores"] == [fmean(scores[name]) for name in seats]
    assert summary["win_shares"] == [fmean(shares[name]) for name in seats]
    spread = sum((score - fmean(scores["best"])) ** 2 for score in scores["best"])
    assert summary["mean_score_errors"][1] == pytest.approx((spread / 5 / 6) ** 0.5)


def test_ties_are_shared_and_the_seed_decides(arena):
    first, again, other = (arena("ouch --seats fewest,fewest --games 200 --seed", seed) for seed in (1, 1, 2))
    assert first == again
    assert first["mean_scores"] != other["mean_scores"]
    assert sum(first["win_shares"]) == pytest.approx(1)


def test_a_second_run_overwrites_no_other_game(arena, tmp_path):
    for garden in "AAB":
        summary = arena("flower-shower --seats random --games 1 --garden", garden, "--records", tmp_path)
    assert summary["mean_score_errors"] == [None]
    assert len({file.read_text() for file in tmp_path.iterdir()}) == len(list(tmp_path.iterdir())) == 2


def test_people_get_a_table(capsys):
    assert main(["arena", "ouch", "--seats", "easy, Fewest", "--games", "5"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert [row.split()[0] for row in rows[:3]] == ["seat", "easy", "fewest"]
    assert "% +/-" in rows[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("flower-shower --seats best,fewest", "no bot 'fewest'"),
        ("flower-shower --seats best,best,best,best,best", "1 to 4 players"),
        ("ouch --seats best", "2 to 5 players"),
        ("ouch --garden A", "only for flower-shower"),
        ("ouch --games 0", "at least 1"),
        ("flower-shower --garden absent.txt", "absent.txt"),
        ("ouch --records taken", "needs a folder"),
    ],
)
def test_bad_input_gets_one_line(capsys, monkeypatch, tmp_path, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    assert main(["arena", *words.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
