"""`python -m workshop.medals`, and a sample of the medals that it has set."""

import math
import shutil

import pytest

from games.flower_shower.houses import HOUSE_A, NUDGE
from games.flower_shower.trail.gardens import trail_garden
from workshop.medals import __main__ as command
from workshop.medals import measure
from workshop.medals.measure import TARGETS, judge, nearest_threshold, share, solo_scores

SOUND = {"steady": range(100), "best": range(40, 140), "random": range(-100, 0)}


@pytest.mark.parametrize("number", [0, 3])
def test_the_bots_reach_the_shipped_medals_about_as_often_as_intended(number):
    garden, games = trail_garden(number), 120
    scores = {bot: solo_scores(garden.data, bot, 7, games) for bot in ("steady", "best")}
    for (bot, target), medal in zip(TARGETS.values(), garden.medals, strict=True):
        assert abs(share(scores[bot], medal) - target) < 3 * math.sqrt(target * (1 - target) / games)


@pytest.mark.parametrize(("target", "threshold"), [(0.95, 1), (0.8, 5), (0.55, 5), (0.5, 9), (0.1, 9)])
def test_the_threshold_is_the_one_nearest_to_the_share(target, threshold):
    assert nearest_threshold([1, 1, 5, 5, 5, 5, 5, 9, 9, 9], target) == threshold


def test_medals_come_from_one_set_of_games_and_shares_from_the_other():
    found = judge(HOUSE_A, SOUND, SOUND | {"steady": range(2, 102)})
    assert (found.medals, found.shares, found.faults) == ((25, 60, 100), (0.77, 0.8, 0.4), ())


@pytest.mark.parametrize(
    ("garden", "changes", "fault"),
    [
        (bytes((NUDGE, 1, 7, 2, 3, 1, 8, 0, 0)), {}, "cannot fill the row 2x3"),
        (bytes((NUDGE, 1, 7, 1, 13, 1, 8, 0, 0)), {}, "cannot fill the row 1x13"),
        (HOUSE_A, {"steady": range(-25, 75)}, "bronze would be given for 0"),
        (HOUSE_A, {"steady": range(31, 131)}, "fewer than 5 points apart"),
        (HOUSE_A, {"steady": [10] * 40 + [20] * 60}, "steady reaches bronze in 60%"),
        (HOUSE_A, {"steady": [*range(90), *[500] * 10]}, "best leads steady by"),
        (HOUSE_A, {"random": range(-65, 35)}, "random play reaches bronze in 10.0%"),
    ],
)
def test_an_unfit_garden_is_refused(garden, changes, fault):
    (found,) = judge(garden, SOUND | changes, SOUND | changes).faults
    assert fault in found


@pytest.fixture
def trail_file(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "TRAIL_FILE", shutil.copy(command.TRAIL_FILE, tmp_path / "gardens.txt"))
    return tmp_path / "gardens.txt"


def test_write_changes_only_the_medals_that_check_finds_wrong(trail_file, monkeypatch, capsys):
    monkeypatch.setattr(measure, "solo_scores", lambda garden, bot, seed, games: SOUND[bot])
    before = trail_file.read_text()
    assert command.main(["flood", "--check"]) == 1
    assert "Flood has other medals" in capsys.readouterr().err
    assert trail_file.read_text() == before
    assert command.main(["flood", "--write"]) == 0
    pairs = zip(before.splitlines(), trail_file.read_text().splitlines(), strict=True)
    ((old, new),) = [(old, new) for old, new in pairs if old != new]
    assert old.startswith("Flood |") and new == old.rpartition("|")[0] + "| 25 60 100"


def test_a_refusal_writes_nothing_and_processes_make_no_difference(trail_file, capsys):
    before, printed = trail_file.read_bytes(), []
    for jobs in "12":
        assert command.main(["first-sprout", "two-by-two", "--games", "3", "--write", "--jobs", jobs]) == 1
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1] and "First Sprout is refused" in printed[0].err
    assert trail_file.read_bytes() == before
