"""A short run of the proof: the journal on MicroPython's FAT driver, over a flash whose power is cut."""

import pytest

from real_interpreter import interpreter_or_skip
from workshop.cuts import ALIGNMENTS, cut_power


@pytest.fixture(autouse=True)
def interpreter():
    interpreter_or_skip()


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_no_cut_costs_more_than_the_last_action(alignment):
    report = cut_power("family", alignment, games=2)
    assert report["failures"] == {}
    assert report["erase_cuts"] >= 625 and 0 < report["fell_back"] < report["cuts"]
    assert report["erases"] < 1.1 * report["saves"]
    assert report["erases_on_close"] == 2  # one for each file


@pytest.mark.parametrize(("story", "files"), [("unpacked", 1), ("deployed", 2)])
def test_the_migration_survives_a_cut_at_any_point_and_makes_no_file(story, files):
    reports = [cut_power(story, alignment, games=int(alignment == 5)) for alignment in ALIGNMENTS]
    assert [(report["failures"], len(report["files"])) for report in reports] == [({}, files)] * 8
    assert sorted(report["alignment"] for report in reports) == list(ALIGNMENTS)
    assert all(report["cuts"] >= 9 for report in reports)
    assert [report["erases_on_close"] for report in reports] == [files] * 8


@pytest.mark.parametrize("alignment", [0, 5])
def test_starting_the_numbers_again_and_erasing_everything_happen_wholly(alignment):
    report = cut_power("rare", alignment, games=0)
    assert report["failures"] == {} and report["erase_cuts"] > 48


def test_the_same_cuts_ruin_a_drive_that_saves_by_renaming():
    report = cut_power("rename", 0, games=0)
    ruined = report["failures"]["the drive is lost"] + report["failures"]["another file is damaged"]
    assert ruined > report["erase_cuts"] / 2


def test_a_first_boot_cut_short_between_two_erases_is_repaired():
    for alignment in ALIGNMENTS:
        report = cut_power("creation", alignment, games=0)
        assert report["failures"] == {} and 0 < report["erases"] <= 18 + 1  # and one to claim the cache
