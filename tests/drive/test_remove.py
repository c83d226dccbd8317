"""`deploy --remove`."""

import errno
import os
from pathlib import Path

import pytest

from pocket_garden import save_layout, saves
from pocket_garden.drive import backups
from pocket_garden.drive.manifest import MANIFEST


def test_the_drive_is_left_as_it_was_found_and_the_save_stays(run, drive, put, tree):
    put(drive, {"main.py": b"mine", "lib/other.mpy": b"mine"})
    saves.write_save(drive, {"mark": b"kept"})
    save_layout.make_save_files(drive)
    before = tree(drive)
    run("deploy")
    assert "The save stays there" in run("deploy", "--remove").out
    assert tree(drive) == before
    assert sorted(path.name for path in drive.rglob("*") if path.is_dir()) == ["lib", "saves"]
    assert "is not on" in run("deploy", "--remove").out


def test_without_the_list_our_files_are_known_by_their_contents(run, drive, tree):
    run("build", drive)
    (drive / MANIFEST).unlink()
    edited = (drive / "boot.py").read_bytes() + b"# edited"
    (drive / "boot.py").write_bytes(edited)
    run("deploy", "--remove")
    libraries = ("lib/neopixel.", "lib/adafruit_display_text/")
    assert [path for path in tree(drive) if not path.startswith(libraries)] == ["boot_out.txt"]
    assert tree(backups.newest_first()[0].folder) == {"boot.py": edited}


def test_what_the_owner_has_put_in_our_files_places_stays(run, drive, release, put, tree):
    run("build", drive)
    theirs = {"code.py": b"a new project", "lib/neopixel.py": b"a newer library"}
    put(drive, theirs)
    assert "Left what you have changed: code.py, lib/neopixel.py" in run("deploy", "--remove").out
    assert tree(drive).items() >= theirs.items() and len(tree(drive)) == 3


def test_boot_py_goes_first_and_a_second_try_does_the_rest(run, drive, release, tree, monkeypatch):
    def pulled(path, missing_ok=False):
        if path.name != "boot.py":
            raise OSError(errno.EIO, "gone")
        os.unlink(path)

    run("build", drive)
    with monkeypatch.context() as cable:
        cable.setattr(Path, "unlink", pulled)
        assert "deploy --remove' again" in run("deploy", "--remove").err
    assert not (drive / "boot.py").exists()
    run("deploy", "--remove")
    assert list(tree(drive)) == ["boot_out.txt"]


@pytest.mark.parametrize(("board", "version"), [("pybadge", "9.2.5"), ("pyportal", "8.0.0")])
def test_it_works_where_deploy_refuses(run, plug_in, release, tree, board, version):
    drive = plug_in(board=board, version=version)
    run("build", drive)
    assert (run("deploy", "--remove").status, list(tree(drive))) == (0, ["boot_out.txt"])


def test_refusals(run, drive, release, tree, monkeypatch):
    run("deploy")
    run("build", "folder")
    before = tree(drive.parent)
    assert "not a CircuitPython drive" in run("deploy", "folder", "--remove").err
    assert "leave out --garden" in run("deploy", "--remove", "--garden", "a.txt").err
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "hold SELECT" in run("deploy", "--remove").err
    assert tree(drive.parent) == before
