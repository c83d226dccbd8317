"""`pocket-garden build`, and what goes on the drive."""

import sys
import zipfile
from pathlib import Path

import mpy_cross
import pytest

from pocket_garden import save_layout, saves
from pocket_garden.commands import build
from pocket_garden.drive.contents import drive_files, shipped_files
from pocket_garden.drive.manifest import MANIFEST, with_manifest


def test_only_the_firmware_and_the_libraries_that_it_imports_go_on_the_drive():
    for name in ("lib/a.py", "lib/._a.py", "lib/a.pyi", "lib/art/a.pix", "lib/art/a.txt", "games/help.txt"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    Path("code.py").write_text("def later():\n    from adafruit_display_text.label import Label")
    files = drive_files(Path.cwd())
    assert list(files) == [
        "code.py",
        "games/help.txt",
        "lib/a.py",
        "lib/adafruit_display_text/__init__.py",
        "lib/adafruit_display_text/label.py",
        "lib/art/a.pix",
        "licenses/adafruit-circuitpython-display-text.txt",
        "licenses/pocket-garden.txt",
    ]
    assert all(b"Permission is hereby granted" in files[name] for name in files if "licenses" in name)


def test_the_folder_and_the_zip_hold_the_same_whole_drive(run, tree):
    assert run("build", "new/drive").status == run("build", "new/drive.ZIP").status == 0
    with zipfile.ZipFile("new/drive.ZIP") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == tree(Path("new/drive"))
    assert list(zipped)[-1] == "code.py"
    assert zipped.keys() >= {MANIFEST, "boot.py", "lib/neopixel.mpy"}
    assert zipped.items() >= shipped_files().items()


def test_a_drive_filled_by_hand_is_known_to_deploy(run, drive, release):
    run("build", "all.zip")
    with zipfile.ZipFile("all.zip") as archive:
        archive.extractall(drive)
    release["code.py"] = release.pop("lib/b.py")
    assert "Backed up" not in run("deploy").out
    assert not (drive / "lib/b.py").exists()


def test_building_into_a_used_folder_loses_nothing(run, release, tree, tmp_path):
    Path("code.py").write_text("mine")
    assert "Backed up code.py" in run("build", ".").out
    assert list(tree(tmp_path / "data").values()) == [b"mine"]


def test_targets_that_are_refused(run, release, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE", Path.cwd().resolve())
    Path("file").touch()
    assert "is a file" in run("build", "file").err
    assert "own source" in run("build", ".").err
    assert "own source" in run("build", "lib/drive").err


@pytest.fixture
def compiler():
    """Makes a stand-in for mpy-cross, which puts a header before the source."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a script with a #! line")

    def compiler(header, ending=""):
        script = Path("mpy-cross")
        octal = "".join(f"\\{byte:03o}" for byte in header)
        script.write_text(f'#!/bin/sh\n(printf "{octal}"; cat "$5") > "$2"\n{ending}')
        script.chmod(0o755)
        return script

    return compiler


def test_a_drive_of_plain_source_from_an_earlier_release_becomes_bytecode(run, drive, put, tree, tmp_path):
    put(drive, with_manifest(drive_files()) | {"lib/match.py": b"edited"})
    saves.write_save(drive, {"mark": b"kept"})
    assert run("deploy").status == 0
    assert tree(drive).keys() == {*shipped_files(), *save_layout.SAVE_FILES, MANIFEST, "boot_out.txt"}
    assert saves.read_save(drive)["mark"] == b"kept" and b"edited" in tree(tmp_path / "data").values()


@pytest.mark.parametrize("command", ["build", "deploy"])
def test_there_is_no_option_for_plain_source(run, drive, capsys, command):
    with pytest.raises(SystemExit, match="2"):
        run(command, drive, "--source")
    assert "unrecognized arguments: --source" in capsys.readouterr().err


def test_another_compiler_makes_the_same_drive(run, tree, compiler):
    script = compiler(b"")
    script.write_text(
        f'#!/bin/sh\n"{mpy_cross.mpy_cross}" "$@" && printf C | dd of="$2" conv=notrunc 2>/dev/null'
    )
    assert run("build", "out", "--mpy-cross", script).status == 0
    assert tree(Path("out")).items() >= shipped_files().items()


def test_a_foreign_source_file_cannot_hide_a_compiled_one(run, drive):
    (drive / "lib").mkdir()
    (drive / "lib/neopixel.py").write_text("mine")
    assert "Backed up lib/neopixel.py" in run("deploy").out
    assert not (drive / "lib/neopixel.py").exists()


def test_a_newer_circuitpython_gets_the_same_bytecode(run, plug_in, tree):
    drive = plug_in(version="11.0.0")
    assert "may not run on it. We recommend" in run("deploy").out
    assert tree(drive).items() >= shipped_files().items()


@pytest.mark.parametrize(
    ("header", "ending", "message"),
    [
        (b"M\6\0\37", "", "it is for MicroPython"),
        (b"C\5\0\37", "", "format 5, not 6"),
        (b"C\6\34\37", "", "native code"),
        (b"C\6\0\77", "", "64-bit"),
        (b"", "", "not an .mpy file"),
        (b"C\6\0\37", "echo SyntaxError >&2; exit 1", "__init__.mpy: SyntaxError"),
        (b"C\6\0\37", 'rm "$2"', "it gave no reason"),
    ],
)
def test_output_that_the_board_would_refuse_is_never_written(run, compiler, header, ending, message):
    result = run("build", "out", "--mpy-cross", compiler(header, ending))
    assert message in result.err
    assert (result.status, Path("out").exists()) == (1, False)


def test_a_missing_compiler(run):
    assert "does not exist" in run("build", "out", "--mpy-cross", "./nothing").err
