"""Input past a stated limit, or damaged at random, gets one line."""

import base64
import random
import zipfile
import zlib
from pathlib import Path

import pytest

from pocket_garden.cli import main
from pocket_garden.errors import UserError
from pocket_garden.files import MIB
from pocket_garden.playback import pictures, player
from pocket_garden.playback.script import LONGEST_MS, Script, Step, read_script

HUGE = "9" * 23


def file_line(path, size=0):
    return f"file {path} {base64.b64encode(zlib.compress(bytes(size))).decode()}\n"


def read(text):
    Path("run.txt").write_text(text)
    return read_script(Path("run.txt"))


PAST = {
    "lasts at most 7 days": [
        "9999999999 end",
        f"{LONGEST_MS + 1} end",
        "+99999999 A\n" * 7,
        f"{LONGEST_MS - 1000} A A",
    ],
    "more than 16 MiB": [
        file_line("a", 16 * MIB + 1),
        file_line("a", 9 * MIB) + file_line("b", 9 * MIB),
        file_line("a", 9 * MIB) * 2,
    ],
    "at most 1,000 files": ["".join(file_line(number) for number in range(1001))],
    "at most 16 parts": [file_line("a/" * 16 + "a")],
    "at most 255 bytes": [file_line("a/" * 3000 + "a"), file_line("é" * 128)],
    "clashes with": [file_line("a") + file_line("A/b"), file_line("a/b") + file_line("a")],
    "needs that name": [file_line(".simulator-written"), file_line(".Simulator-lock")],
    "500,000 lines": ["\n" * 500_001],
    "500,000 steps": ["0 hold " + "A," * 500_001, ("0 hold" + " A" * 1000 + "\n") * 501],
    "at most 100 digits": ["seed " + "9" * 101],
    "unknown board": ["board " + "x" * 9999],
    "whole milliseconds": ["9" * 9999 + " A"],
}


@pytest.mark.parametrize("complaint", PAST)
def test_a_script_past_a_limit_gets_one_short_line(play, complaint):
    for text in PAST[complaint]:
        Path("run.txt").write_text(text, encoding="utf-8")
        status, out, err = play("--script", "run.txt")
        assert (status, out, err.count("\n")) == (1, "", 1) and complaint in err and len(err) < 200


def test_a_script_at_the_limits_is_read():
    path = "/".join(["a" * 15] * 16)
    script = read(f"seed -{'9' * 100}\n{file_line(path, 16 * MIB)}{LONGEST_MS} end\n")
    assert script == Script("pybadge", 1 - 10**100, {path: bytes(16 * MIB)}, [Step(LONGEST_MS, "end")])


@pytest.mark.parametrize(("limit", "value", "keys"), [("LONGEST_MS", 3000, 2), ("MOST_LINES", 9, 2)])
def test_a_recording_ends_where_a_script_must(play, echo, monkeypatch, limit, value, keys):
    monkeypatch.setattr(player, limit, value)
    monkeypatch.setattr(f"pocket_garden.playback.script.{limit}", value)
    play(*echo, "--keys", "A " * 6, "--record", "run.txt")
    actions = [step.action for step in read_script(Path("run.txt")).steps]
    assert actions == ["hold", "release"] * keys + ["end"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (f"arena ouch --games {HUGE}", "at most 1,000,000"),
        (f"monkey --presses {HUGE}", "1 to 100,000,000"),
        (f"monkey --jobs {HUGE}", "1 to 1,024"),
        ("monkey --jobs 0", "1 to 1,024"),
        (f"play --scale {HUGE}", "--scale"),
        *((f"{command} --seed {HUGE * 5}", "100 digits") for command in ("play", "monkey", "arena ouch")),
        (f"trace ab:{HUGE * 300}", "9 digits"),
        ("play --gif a.gif --keys " + "A," * 10_001, "20,000 steps"),
        *(
            (f"{command} big", "32 MiB")
            for command in ("play --script", "play --uf2", "monkey --uf2", "trace")
        ),
        *((f"{command} big", "1 MiB") for command in ("replay", "play --headless --garden")),
        ("arena flower-shower --garden big", "1 MiB"),
    ],
    ids=lambda value: value[:24],
)
def test_an_option_past_a_limit_gets_one_line(capsys, words, complaint):
    with open("big", "wb") as file:
        file.truncate(32 * MIB + 1)
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    out, err = capsys.readouterr()
    assert status and not out and err.count("\n") == 1 and complaint in err


def test_a_film_has_a_last_picture(play, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_FRAMES", 3)
    status, _, err = play("--gif", "run.gif", "--keys", "A A A A")
    assert status == 1 and "at most 3 pictures" in err


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (" " * (32 * MIB + 1), "32 MiB"),
        ("[" * 100_000, "not a built drive"),
        *((f'{{"lines": {lines}}}', "not a built drive") for lines in ("7", '{"a": [1]}', '{"a": ["b"]}')),
    ],
    ids=range(5),
)
def test_a_damaged_source_map_gets_one_line(capsys, content, complaint):
    with zipfile.ZipFile("source.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("source-map.json", content)
    assert main(["trace", "--drive", ".", "ab:1"]) == 1
    assert complaint in capsys.readouterr().err


PIECES = [
    *b"file seed board hold release tap power end A up + - / .. . , # = 0 eJwDAAAAAAE= .py \\".split(),
    *(b" ", b"\n", b"\r", b"\0", b"\x1b[2J", b"\xff\xfe", b"\xc2\x9b", b"9" * 12, "²İ٣".encode()),
]


def test_a_damaged_script_is_read_faithfully_or_refused_with_its_line():
    files = {"saves/journal.bin": b"\xff" * 99, "a b/c.txt": b"c"}
    sample = (
        Script("pygamer", 7, files).text() + "1500 A\n+800 hold DOWN\nUP, B\n9000 power\n+1 end\n"
    ).encode()
    chance, file, accepted = random.Random(1), Path("run.txt"), 0
    for number in range(2000):
        data = bytearray(sample)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice((0, 0, 1, 9))] = chance.choice([*PIECES, chance.randbytes(2)])
        file.write_bytes(data)
        try:
            script = read_script(file)
        except UserError as error:
            names_a_line = str(error).split(":")[1].isdecimal()
            assert str(error).isprintable() and (names_a_line or "is not in UTF-8" in str(error)), data
            continue
        accepted += 1
        assert all(0 <= step.at <= LONGEST_MS for step in script.steps)
        file.write_text(script.text(), encoding="utf-8")
        assert read_script(file) == script, data
        if script.files != files:
            script.unpack(drive := Path(f"drive{number}"))
            found = [path for path in drive.rglob("*") if path.is_file()]
            assert {path.relative_to(drive).as_posix(): path.read_bytes() for path in found} == script.files
    assert 200 < accepted < 1800
