"""A save as the zip that the browser gives and takes."""

import zipfile
from pathlib import Path

import pytest

from pocket_garden import saves
from pocket_garden.drive.save_zip import unpacked
from pocket_garden.save_layout import SAVE, SAVE_BYTES

pytestmark = pytest.mark.usefixtures("release")
SAMPLE = Path(__file__).parents[1] / "saves" / "format-2.zip"


def test_to_a_board_and_back(run, drive):
    assert f"Restored the save from {SAMPLE}" in run("deploy", "--restore", SAMPLE).out
    assert run("export", "--save").status == 0
    assert [file.name for file in Path().iterdir()] == ["pocket-garden-save.zip"]
    assert saves.read_save(unpacked(Path("pocket-garden-save.zip"))) == saves.read_save(unpacked(SAMPLE))


def test_export_reads_one(run):
    assert run("export", SAMPLE).status == 0 and "Darts 301" in Path("results.csv").read_text("utf-8-sig")


def test_the_simulators_save_is_backed_up_before_it_is_replaced(run):
    saves.write_save(Path("own"), {"mark": b"mine"})
    undo = run("play", "--headless", "--drive", "own", "--restore", SAMPLE).err.split()[-1]
    assert "people" in saves.read_save(Path("own"))
    run("play", "--headless", "--drive", "own", "--restore", undo)
    assert saves.read_save(Path("own")) == {"mark": b"mine"}


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (None, "is not the zip of a save"),
        ({"code.py": b""}, "no save in it"),
        ({SAVE: bytes(SAVE_BYTES + 1)}, "has 135,169 bytes"),
        ({SAVE: bytes(SAVE_BYTES)}, "empty or damaged"),
        ({SAVE: b"", "old/journal.bin": b""}, "more than one save"),
    ],
)
def test_a_wrong_file_replaces_nothing(run, drive, tree, members, cause):
    saves.write_save(drive, {"mark": b"mine"})
    before = tree(drive)
    Path("wrong.zip").write_bytes(SAMPLE.read_bytes()[:-100])
    if members:
        with zipfile.ZipFile("wrong.zip", "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
    for command in (["deploy"], ["play", "--headless", "--drive", drive]):
        refusal = run(*command, "--restore", "wrong.zip")
        assert refusal.status and cause in refusal.err and tree(drive) == before
