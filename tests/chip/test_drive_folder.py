"""What passes between a drive folder and the emulated board's flash."""

import os

import pytest

from pocket_garden.chip import EmulatedBoard
from pocket_garden.chip.folder import files_in
from pocket_garden.errors import UserError
from pocket_garden.files import MIB
from pocket_garden.playback.script import drive_contents
from pocket_garden.saves import read_save
from programs import ECHO, write_program

INTRUDER = "print('intruder')"


def test_nothing_in_the_folder_takes_the_firmwares_place(uf2, tmp_path):
    paths = ("code.txt", "boot.py", "lib/neopixel.py", "lib/art/font.pix", "pg/names.mpy", "pg/names/x")
    write_program(tmp_path, INTRUDER, dict.fromkeys(paths, INTRUDER))
    with EmulatedBoard(uf2, drive=tmp_path) as board:
        board.press("A A A")
        assert "intruder" not in board.console
    assert read_save(tmp_path) and all((tmp_path / path).read_text() == INTRUDER for path in paths)


def test_only_what_another_program_wrote_counts_as_its_saves(uf2, tmp_path):
    drive = write_program(tmp_path / "drive", INTRUDER, {"notes.txt": "secret"})
    with EmulatedBoard(uf2, drive=drive, firmware=write_program(tmp_path / "echo", files=ECHO)) as board:
        assert "start 1" in board.console
    assert drive_contents(drive) == {"starts": b"x"}


def test_a_file_with_a_long_name_can_be_added_to_a_folder_from_the_desktop(uf2, tmp_path):
    files = {"boot.py": ECHO["boot.py"], "data/file": "shipped"}
    program = "import os\nopen('/data/journal.bin.pages', 'w').close()\nprint(sorted(os.listdir('/data')))"
    with EmulatedBoard(uf2, firmware=write_program(tmp_path / "program", program, files)) as board:
        assert "['file', 'journal.bin.pages']" in board.console


@pytest.mark.parametrize("action", ["os.remove('/data/file')", "open('/data/file', 'w').close()"])
def test_a_link_made_during_the_run_is_not_followed(uf2, tmp_path, action):
    files = {"boot.py": ECHO["boot.py"], "data/file": "shipped"}
    firmware = write_program(tmp_path / "program", f"import os\n{action}\nos.sync()", files)
    outside = write_program(tmp_path / "outside", "", {"file": "mine"})
    with (
        pytest.raises(UserError, match="data is a link"),
        EmulatedBoard(uf2, drive=tmp_path / "drive", firmware=firmware, settle=False) as board,
    ):
        board.wait(10)
        os.symlink(outside, tmp_path / "drive" / "data")
        board.settle()
    assert (outside / "file").read_text() == "mine"


def test_a_folder_far_larger_than_any_drive_is_not_read(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(32 * MIB + 1)
    with pytest.raises(UserError, match="more than 32 MiB"):
        files_in(tmp_path)
