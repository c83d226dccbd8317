"""The computer's cache of a board's files is bypassed, or the person is told."""

import os
import sys
from types import SimpleNamespace

import pytest

from pocket_garden import save_layout, saves
from pocket_garden.drive import backups, cache


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can drop a file from its cache")
@pytest.mark.parametrize("command", ["export", "deploy"])
def test_linux_sees_what_the_board_has_saved_meanwhile(run, drive, release, monkeypatch, command):
    saves.write_save(drive, {"ouch": b"\xff"})
    save_layout.make_save_files(drive)
    on_the_board = {(drive / path).stat().st_ino: path for path in save_layout.SAVE_FILES}
    fresh = {path: (drive / path).read_bytes() for path in save_layout.SAVE_FILES}
    for path, size in save_layout.SAVE_FILES.items():
        (drive / path).write_bytes(b"\xff" * size)  # what the cache remembers

    def drop(descriptor, start, length, advice):
        assert (start, length, advice) == (0, 0, os.POSIX_FADV_DONTNEED)
        if path := on_the_board.pop(os.fstat(descriptor).st_ino, None):
            (drive / path).write_bytes(fresh[path])

    monkeypatch.setattr(os, "posix_fadvise", drop)
    result = run(command)
    assert not on_the_board and "anew" not in result.out
    if command == "export":
        assert "unfinished game of Ouch!" in result.err
    else:
        assert saves.read_save(backups.newest_first()[0].folder) == {"ouch": b"\xff"}


@pytest.mark.parametrize(("system", "kind"), [("darwin", "msdos"), ("win32", "FAT"), ("linux", "9p")])
def test_elsewhere_both_commands_say_so(run, plug_in, release, monkeypatch, system, kind):
    monkeypatch.setattr(cache, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(os, "posix_fadvise", lambda *arguments: None, raising=False)
    monkeypatch.setattr(os, "POSIX_FADV_DONTNEED", 4, raising=False)
    drive = plug_in(kind=kind)
    assert "answered the check from its cache" in run("deploy", drive).out
    assert "connect the board anew and export again" in run("export", drive).out
    assert "anew" not in run("export", ".").out
