"""No command replaces a file without a backup or a refusal, or writes through a link."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

from pocket_garden import paths
from pocket_garden.cli import main, outputs
from pocket_garden.commands import monkey
from pocket_garden.commands import play as play_command
from pocket_garden.save_layout import SAVE_FILES
from programs import write_program

GARDEN = "section nudge 1x4 1x7 1x10\n"
OPTIONS = ["--record", "--screenshot", "--gif"]


def kept(folder="backups"):
    return sorted(file.read_bytes() for file in Path("data", folder).rglob("*") if file.is_file())


def everything():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize("option", OPTIONS)
def test_a_file_in_the_way_is_backed_up(play, echo, option):
    Path("out").write_text("my thesis")
    status, out, err = play(*echo, option, "out", "--json")
    assert status == 0 and json.loads(out)["screen"] is None
    assert err.count("Backed up out in ") == 1 and kept() == [b"my thesis"]
    assert Path("out").read_bytes().startswith((b"# A Pocket", b"\x89PNG", b"GIF8"))


@pytest.mark.parametrize("option", OPTIONS)
def test_the_same_command_works_again_and_again(play, echo, option):
    runs = [(*play(*echo, option, "out", "--json")[:2], Path("out").read_bytes()) for _ in range(4)]
    assert runs[0][0] == 0 and runs == runs[:1] * 4 and len(kept()) == 1


def test_a_loop_piles_nothing_up_but_an_edited_output_is_kept_for_good(play, echo, monkeypatch):
    monkeypatch.setattr(outputs, "RECENT_OUTPUTS", 3)
    Path("run.txt").write_text("mine")
    for seed in range(12):
        if seed == 4:
            Path("run.txt").write_text("edited")
        assert play(*echo, "--seed", seed, "--record", "run.txt")[0] == 0
    assert kept() == [b"edited", b"mine"]
    assert len(kept("recent-outputs")) == 3 and Path("run.txt").read_bytes() in kept("recent-outputs")


def test_every_recording_of_a_drive_is_kept_for_good(play, echo):
    recordings = []
    for _ in range(4):
        play(*echo, "--drive", "drive", "--record", "run.txt")
        recordings.append(Path("run.txt").read_bytes())
    assert kept() == sorted(recordings[:-1])


def test_a_file_that_comes_during_the_run_is_backed_up_too(play, echo, monkeypatch):
    monkeypatch.setattr(play_command.Player, "finish", lambda player: Path("shot.png").write_text("late"))
    assert play(*echo, "--screenshot", "shot.png")[0] == 0
    assert kept() == [b"late"] and Image.open("shot.png").size == (160, 128)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--garden g.txt --record g.txt", "a garden being added"),
        ("--garden g.txt --screenshot drive/../g.txt", "a garden being added"),
        ("--garden g.txt --gif hard.txt", "a garden being added"),
        ("--garden link.txt --gif g.txt", "a garden being added"),
        ("--script s.txt --record s.txt", "the script being played"),
        ("--record new --screenshot ./new", "also the file for --record"),
        ("--gif g.txt --screenshot hard.txt", "also the file for --gif"),
        ("--drive new --record new", "the drive"),
        ("--drive program --record program/saves", "the folder of the save"),
        ("--drive drive --record drive/.simulator-nvm", "keeps its saves"),
        *((f"--drive drive --screenshot drive/{save}", "the save") for save in SAVE_FILES),
        *((f"--gif drive/{save}", "keeps its saves") for save in SAVE_FILES),
        ("--firmware program --record program/code.py", "code of the firmware"),
        ("--record link.txt", "a link"),
        ("--screenshot dangling.png", "a link"),
        ("--screenshot loop", "a link"),
        ("--drive loop", "loop"),
        ("--firmware loop", "loop"),
        ("--screenshot big.png", "can be backed up"),
        ("--record g.txt --garden s.txt", "s.txt:1"),
    ],
)
def test_what_cannot_be_written_is_refused_and_nothing_changes(play, monkeypatch, words, complaint):
    monkeypatch.setattr(outputs, "LARGEST_BACKUP", 100)
    files = {"g.txt": GARDEN, "s.txt": "A", "big.png": "x" * 101, "program/code.py": "print('ran')"}
    write_program(Path(), "", files | {f"drive/{save}": "saved" for save in SAVE_FILES})
    os.link("g.txt", "hard.txt")
    for link, target in (("link.txt", "g.txt"), ("dangling.png", "elsewhere"), ("loop", "loop")):
        os.symlink(target, link)
    before = everything()
    status, out, err = play(*words.split())
    assert (status, out, err.count("\n")) == (1, "", 1) and complaint in err
    assert everything() == before


def test_without_a_place_for_the_backup_nothing_runs(play):
    write_program(Path(), "print('ran')", {"data": "not a folder", "shot.png": "mine"})
    status, _, err = play("--firmware", ".", "--screenshot", "shot.png")
    assert (status, err.count("\n"), Path("shot.png").read_text()) == (1, 1, "mine") and "backup" in err


@pytest.mark.parametrize("option", OPTIONS)
def test_another_name_of_a_hard_link_keeps_its_contents(play, echo, option):
    Path("thesis").write_text("mine")
    os.link("thesis", "out")
    assert play(*echo, option, "out")[0] == 0
    assert Path("thesis").read_bytes() == b"mine" != Path("out").read_bytes()


def test_a_device_takes_any_number_of_outputs(play, echo):
    assert play(*echo, "--record", os.devnull, "--screenshot", os.devnull)[0] == 0
    assert not Path("data").exists()


def test_a_numbered_file_takes_the_first_name_that_nothing_has():
    os.symlink("elsewhere", "shot-1.png")
    Path("shot-2.png").mkdir()
    assert [paths.claim_name("shot", ".png").name for _ in range(2)] == ["shot-3.png", "shot-4.png"]
    assert not Path("elsewhere").exists()


def test_the_monkey_passes_over_a_link():
    os.symlink("elsewhere", "monkey-fault-1.txt")
    assert main(["monkey", "--presses", "5", "--firmware", str(write_program(Path("bad"), "1 / 0"))]) == 1
    assert "ZeroDivisionError" in Path("monkey-fault-2.txt").read_text() and not Path("elsewhere").exists()


def test_the_monkey_keeps_its_finding_when_the_folder_is_read_only(monkeypatch, tmp_path, capsys):
    def refuse(stem, suffix):
        raise PermissionError

    monkeypatch.setattr(monkey, "claim_name", refuse)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    main(["monkey", "--presses", "5", "--firmware", str(write_program(Path("bad"), "1 / 0"))])
    (script,) = tmp_path.glob("*/monkey-fault-1.txt")
    assert "ZeroDivisionError" in script.read_text() and str(script) in capsys.readouterr().err


def test_the_arena_passes_over_links_and_folders():
    name = "ouch-random-random-seed1-00001"
    os.symlink("elsewhere", f"{name}.txt")
    Path(f"{name}-2.txt").mkdir()
    for _ in range(2):
        assert main(["arena", "ouch", "--seats", "random,random", "--games", "1", "--records", "."]) == 0
    assert list(everything()) == [Path(f"{name}-3.txt")]
