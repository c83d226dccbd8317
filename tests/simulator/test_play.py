"""`pocket-garden play --headless`, scripts and GIFs."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from pocket_garden.cli import main
from pocket_garden.errors import UserError
from pocket_garden.playback.script import Script, Step, read_script
from pocket_garden.saves import read_save
from programs import write_program


def test_the_same_seed_and_keys_give_the_same_picture(play, tmp_path):
    for name, seed in (("one", 1), ("same", 1), ("other", 2)):
        status, out, _ = play(
            "--seed", seed, "--keys", "A A B A A A", "--screenshot", f"{name}.png", "--json"
        )
    report = json.loads(out)
    assert status == 0 and report["screen"].startswith("flower") and report["text"]
    assert [len(pixel) for pixel in report["pixels"]] == [3] * 5
    one, same, other = (Image.open(f"{name}.png").copy() for name in ("one", "same", "other"))
    assert one.size == (160, 128) and one == same != other
    assert not (tmp_path / "data").exists()


def test_a_traceback_makes_the_status_1(play, tmp_path):
    status, _, err = play("--firmware", write_program(tmp_path / "bad", "1 / 0"))
    assert status == 1 and "ZeroDivisionError" in err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--keys", "A JUMP"], "unknown key 'JUMP'"),
        (["--firmware", "nowhere"], "no code.py"),
        (["--script", "nothing.txt"], "nothing.txt"),
        (["--screenshot", "no/folder.png"], "no folder"),
        (["--garden", "nothing.txt"], "nothing.txt"),
        (["--drive", __file__], "not a folder"),
    ],
)
def test_mistakes_get_one_line(play, words, complaint):
    status, out, err = play(*words)
    assert (status, out, err.count("\n")) == (1, "", 1) and complaint in err


def test_a_garden_file_reaches_the_drive(play):
    Path("pad.txt").write_text("section nudge 1x4 1x7 1x10\nsection reroll 2x9 3x20 4x30\nstalks 18 38\n")
    assert "Own 1" in play("--garden", "pad.txt", "--drive", "drive")[2]
    assert "garden1" in read_save(Path("drive"))


def test_a_recording_plays_back_exactly_over_what_the_drive_held(play, echo):
    play(*echo, "--drive", "drive")
    recorded = play(*echo, "--drive", "drive", "--seed", 7, "--keys", "A LEFT", "--record", "run.txt")
    assert recorded[2].startswith("start 2\n") and recorded[2].count("\n") == 5
    assert play(*echo, "--script", "run.txt") == recorded
    assert play(*echo, "--script", "run.txt", "--drive", "drive")[0] == 1
    assert Path("drive/starts").read_text() == "xx"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_written_by_hand(encoding):
    text = "Seed 3 # lucky\r\n\r\n\t+500\tHOLD  down\r\n900 release DOWN\r\na, b\r\n100 power"
    Path("run.txt").write_bytes(text.encode(encoding))
    steps = [(100, "power"), (500, "hold", "DOWN"), (900, "release", "DOWN")]
    steps += [(1900, "hold", "A"), (1960, "release", "A"), (2960, "hold", "B"), (3020, "release", "B")]
    assert read_script(Path("run.txt")) == Script(seed=3, steps=[Step(*step) for step in steps])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("1.5 A", "whole milliseconds"),
        ("100 hold", "key is missing"),
        ("100 jump A", "unknown key 'jump'"),
        ("seed many", "whole number"),
        ("board gameboy", "unknown board"),
        ("file saves/a eJw", "damaged"),
        ("file ../outside eJwDAAAAAAE=", "may not put"),
        ("file /outside eJwDAAAAAAE=", "may not put"),
        ("file code.py eJwDAAAAAAE=", "may not put"),
    ],
)
def test_a_bad_script_gets_its_line_and_cause(line, complaint):
    Path("run.txt").write_text(f"100 A\n{line}\n")
    with pytest.raises(UserError, match=f"run.txt:2: .*{complaint}"):
        read_script(Path("run.txt"))


def test_a_gif_has_each_picture_for_as_long_as_it_showed(play, echo):
    Path("run.txt").write_text("1000 hold A\n1400 release A\n4000 end\n")
    play(*echo, "--script", "run.txt", "--gif", "run.gif", "--screenshot", "last.png", "--scale", 2)
    with Image.open("run.gif") as gif, Image.open("last.png") as last:
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [1000, 400, 2580]
        assert gif.convert("RGB").tobytes() == last.tobytes()


@pytest.mark.parametrize("command", [[], ["deploy"], ["play"]])
def test_help_is_the_same_as_the_option(capsys, command):
    texts = []
    for words in (["help", *command], [*command, "--help"]):
        with pytest.raises(SystemExit, match="0"):
            main(words)
        texts.append(capsys.readouterr().out)
    assert texts[0] == texts[1] and texts[0].startswith(" ".join(["usage: pocket-garden", *command]))


def test_help_for_an_unknown_command_lists_the_known_ones(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["help", "install"])
    assert "unknown command 'install': choose from play" in capsys.readouterr().err
