"""No test here sees this computer's drives, data folder or working folder."""

import os
from types import SimpleNamespace

import psutil
import pytest

from pocket_garden.cli import compiling, main
from pocket_garden.drive.board import finder


@pytest.fixture(autouse=True)
def mounts(monkeypatch, tmp_path):
    """The mount table: file system by mount point."""
    table = {}

    def partitions(all):
        return [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in table.items()]

    monkeypatch.setattr(psutil, "disk_partitions", partitions)
    monkeypatch.setattr(finder, "USUAL_FOLDERS", {})
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)
    monkeypatch.setenv("POCKET_GARDEN_DATA", str(tmp_path / "data"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return table


@pytest.fixture
def plug_in(mounts, tmp_path):
    def plug_in(name="CIRCUITPY", board="pybadge", version="10.2.1", kind="vfat", uid="00", log=""):
        drive = tmp_path / name
        drive.mkdir(parents=True)
        greeting = f"Adafruit CircuitPython {version} on 2026-01-01; A Board with samd51j19\r\n"
        (drive / "boot_out.txt").write_bytes(f"{greeting}Board ID:{board}\r\nUID:{uid}\r\n{log}".encode())
        mounts[drive] = kind
        return drive

    return plug_in


@pytest.fixture
def drive(plug_in):
    return plug_in()


@pytest.fixture
def release(monkeypatch):
    """A small firmware in place of the real one, which a test may change to make the next release."""
    names = ("code.py", "boot.py", "games/old/a.py", "lib/b.py", "lib/neopixel.py", "lib/art/c.pix")
    files = {name: f"# {name}\n".encode() for name in names}
    monkeypatch.setattr(compiling, "built_files", lambda mpy_cross: dict(files))
    return files


@pytest.fixture
def put():
    """Writes files into a folder, by relative path."""

    def put(root, files):
        for path, content in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)

    return put


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def tree():
    """Reads a folder's files, by relative path."""
    return lambda root: {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }
