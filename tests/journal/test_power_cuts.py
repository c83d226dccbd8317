"""The real journal and rules on MicroPython's FAT driver, over a model of the flash whose power is cut."""

import json
import subprocess
from pathlib import Path

from pocket_garden import FIRMWARE
from real_interpreter import interpreter_or_skip

SCRIPT = Path(__file__).parent / "on_micropython" / "power_cuts.py"


def cut_power(way, offset, games):
    command = [*interpreter_or_skip().command, "-X", "heapsize=16M", SCRIPT, FIRMWARE, way]
    done = subprocess.run([*command, str(offset), str(games)], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_no_cut_costs_more_than_the_last_action():
    reports = [cut_power("journal", offset, games=2) for offset in range(8)]
    assert [report["failures"] for report in reports] == [{}] * 8
    assert sorted(report["alignment"] for report in reports) == list(range(8))
    assert sum(report["erase_cuts"] for report in reports) >= 5000
    for report in reports:
        assert 0 < report["fell_back"] < report["cuts"]
        assert report["erases"] <= report["saves"] + report["two_sector_saves"]
        assert report["erases_on_close"] == 1
        # Only a record that starts on a sector's first block always fits in it.
        assert (report["two_sector_saves"] > 0) == (report["alignment"] > 0)


def test_the_same_cuts_ruin_a_drive_that_saves_by_renaming():
    report = cut_power("rename", 0, games=1)
    ruined = report["failures"]["the drive is lost"] + report["failures"]["another file is damaged"]
    assert ruined > report["erase_cuts"] / 2


def test_a_first_boot_cut_short_between_two_erases_is_repaired():
    for offset in range(8):
        report = cut_power("creation", offset, games=0)
        assert report["failures"] == {}
        assert 0 < report["erases"] <= 6
