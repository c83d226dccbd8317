"""A short run over the firmware, and a planted fault for each of the monkey's checks."""

import json
from pathlib import Path

import pytest

from pocket_garden import FIRMWARE
from pocket_garden.cli import main
from pocket_garden.drive.contents import firmware_files
from pocket_garden.monkey.screens import screen_names
from pocket_garden.monkey.session import plan
from programs import write_program
from real_interpreter import interpreter_or_skip


@pytest.fixture
def monkey(capsys):
    def call(*words):
        status = main(["monkey", "--power-cuts", "--json", *map(str, words)])
        out, err = capsys.readouterr()
        return status, json.loads(out), err

    return call


def test_the_firmware_survives_a_short_run(monkey):
    status, report, err = monkey("--presses", 15000, "--seed", 1)
    assert (status, report["presses"], report["faults"]) == (0, 15000, 0), err
    assert report["games_finished"]["flower-shower"] and report["games_finished"]["ouch"]
    assert len(report["screens_missed"]) < len(screen_names(FIRMWARE)) / 4


def test_the_firmware_survives_a_short_run_on_micropython(monkey):
    interpreter_or_skip()
    status, report, err = monkey("--presses", 9000, "--seed", 1, "--vm", "micropython")
    assert (status, report["presses"], report["faults"]) == (0, 9000, 0), err


def test_taps_lose_nothing(monkey):
    status, report, err = monkey("--presses", 12000, "--seed", 1, "--taps-only")
    assert (status, report["faults"]) == (0, 0), err
    assert not {"loss", "paused-games", "rematch"} & set(report["screens_missed"])


@pytest.mark.parametrize(
    ("path", "addition"),
    [
        ("lib/ui/hold.py", "HoldBar.fill = lambda self: True"),
        ("lib/play/starting.py", "shelve = lambda store, game: None"),
    ],
    ids=["no-hold", "no-shelf"],
)
def test_a_planted_loss_is_found(monkey, tmp_path, path, addition):
    firmware = plant(tmp_path / "firmware", path, addition)
    status, _, err = monkey("--presses", 5000, "--used", "--taps-only", "--firmware", firmware)
    assert status == 1 and "taps lost" in err


def test_jobs_do_not_change_the_result(monkey, monkeypatch):
    monkeypatch.setattr("pocket_garden.monkey.session.SESSION_PRESSES", 200)
    assert monkey("--presses", 500, "--jobs", 2) == monkey("--presses", 500)


def test_short_sessions_on_empty_drives_take_turns_with_long_ones_on_used_drives():
    sessions = plan(1, 70_000, FIRMWARE, False, False)
    kinds = [(session.presses, session.used) for session in sessions]
    assert kinds == [(5000, False), (50_000, True), (5000, False), (10_000, True)]


def test_a_fault_on_a_used_drive_brings_that_drive_in_its_script(monkey, tmp_path):
    monkey("--presses", 1500, "--used", "--firmware", plant(tmp_path / "firmware", PAUSE, "1 / 0"))
    script = Path("monkey-fault-1.txt").read_text()
    assert "--used" in script and "file saves/journal.bin" in script


def plant(folder, path, addition):
    files = firmware_files()
    return write_program(folder, files=files | {path: files[path] + b"\n" + addition.encode()})


PAUSE = "lib/screens/pause.py"


@pytest.mark.parametrize(
    ("path", "addition", "complaint"),
    [
        (PAUSE, "Pause.key = lambda self, key: 1 / 0", "ZeroDivisionError"),
        (PAUSE, "while True: pass", "hang"),
        (PAUSE, "import time\nwhile True: time.sleep(1)", "hang"),
        (PAUSE, "Pause.key = lambda self, key: None", "no way home"),
        (PAUSE, "Pause.legend = property(lambda self: 'W' * 50, lambda *_: None)", "clipped text"),
        ("lib/saves/journal.py", "Journal.save = lambda self: True", "changed the save"),
        ("lib/play/turns.py", "Turns.commit = lambda self, action: self.match.play(action)", "power cut"),
    ],
    ids=["traceback", "spin", "deaf", "trap", "clipped", "unsaved", "forgetful"],
)
def test_a_planted_fault_is_found(monkey, tmp_path, path, addition, complaint):
    firmware = plant(tmp_path / "firmware", path, addition)
    status, report, err = monkey("--presses", 1500, "--firmware", firmware)
    assert status == 1 and report["faults"] == len(list(tmp_path.glob("monkey-fault-*.txt"))) > 0
    assert complaint in err


def test_a_faults_script_reproduces_it(monkey, tmp_path, capsys):
    firmware = plant(tmp_path / "firmware", PAUSE, "Pause.key = lambda self, key: 1 / 0")
    monkey("--presses", 1500, "--firmware", firmware)
    assert "ZeroDivisionError" in Path("monkey-fault-1.txt").read_text()
    assert main(["play", "--headless", "--script", "monkey-fault-1.txt", "--firmware", str(firmware)]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_screen_names_are_read_from_screen_classes_only(tmp_path):
    source = """
        class Play(Menu):
            name = "one"
            def show(self):
                name = "a local"
                self.name = "two" if self.mode == "a test" else "three"
        class Menu(kit.Screen):
            name = ""
        class Seat:
            name = "no screen"
    """
    assert screen_names(write_program(tmp_path, "", {"lib/a.py": source})) == {"one", "two", "three"}
