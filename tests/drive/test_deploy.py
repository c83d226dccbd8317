"""`pocket-garden deploy`, onto folders that stand in for a board's drive."""

import errno
import os
import shutil
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from pocket_garden import save_layout, saves
from pocket_garden.bytecode.source_map import read_map
from pocket_garden.commands import build, deploy, export
from pocket_garden.drive import install
from pocket_garden.drive.board import finder
from pocket_garden.drive.contents import shipped_files
from pocket_garden.drive.manifest import MANIFEST

BESIDE = {MANIFEST, "boot_out.txt", *save_layout.SAVE_FILES}


@pytest.fixture
def writes(monkeypatch):
    """The names of the files written. `writes.failure` strikes half way through file number `writes.at`."""
    spy, write = SimpleNamespace(names=[], at=None, failure=None), install.write_file

    def watched(path, content):
        spy.names.append(path.name)
        if len(spy.names) != spy.at:
            return write(path, content)
        write(path, content[: len(content) // 2])
        if spy.failure:
            raise spy.failure

    monkeypatch.setattr(install, "write_file", watched)
    return spy


def backup(result):
    (line,) = (line for line in result.out.splitlines() if line.startswith("Backed up"))
    return Path(line.rpartition(" in ")[2])


def test_the_real_firmware_onto_a_new_board(run, drive, tree, writes, monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: writes.names.append("synced"), raising=False)
    result = run("deploy")
    assert (result.status, result.err) == (0, "")
    assert tree(drive).items() >= shipped_files().items()
    assert writes.names[-2:] == ["code.py", "synced"]
    assert "pybadge with CircuitPython 10.2.1" in result.out
    assert "] code.py" in result.out
    assert result.out.endswith("eject the drive, then switch the board off and on.\n")


def test_an_update_copies_what_changed_and_removes_only_our_stale_files(
    run, drive, release, tree, writes, put
):
    run("deploy")
    theirs = {"notes.txt": b"mine", "lib/other.mpy": b"mine"}
    put(drive, theirs)
    del release["games/old/a.py"]
    release["lib/b.py"] = release["lib/new.py"] = b"# 2"
    writes.names.clear()
    result = run("deploy")
    assert writes.names == ["b.py", "new.py", MANIFEST]
    assert tree(drive).keys() == {*release, *theirs, *BESIDE}
    assert not (drive / "games").exists()
    assert "Backed up" not in result.out
    assert "up to date" in run("deploy").out
    assert len(writes.names) == 3


def test_the_owners_files_and_edits_are_backed_up(run, drive, release, tree, put):
    put(drive, {"code.py": b"print('Hello')"})
    first = backup(run("deploy"))
    edits = {"lib/b.py": b"edited", "games/old/a.py": b"edited, and now stale"}
    put(drive, edits)
    del release["games/old/a.py"]
    assert tree(backup(run("deploy"))) == edits
    assert tree(first) == {"code.py": b"print('Hello')"}
    assert tree(drive).items() >= release.items()


@pytest.mark.parametrize("path", ["code.txt", "lib/b/__init__.py", "neopixel.mpy", "games", "boot.py/x"])
def test_whatever_would_hide_or_block_our_files_is_moved_to_the_backup(run, drive, release, tree, path, put):
    put(drive, {path: b"mine"})
    assert tree(backup(run("deploy"))) == {path: b"mine"}
    assert tree(drive).keys() == {*release, *BESIDE}
    assert not (drive / "lib/b").exists()


@pytest.mark.parametrize("manifest", [b'{"lib/b', b"[]", b'{"../out": 1, "saves/journal.bin": 1, "lib": 1}'])
def test_a_damaged_list_of_our_files_costs_nothing(run, drive, release, tree, manifest, put):
    put(drive, {MANIFEST: manifest, "../out": b"mine", save_layout.SAVE: b"save", "lib/x.py": b"mine"})
    assert run("deploy").status == 0
    assert tree(drive).items() >= (release | {save_layout.SAVE: b"save", "lib/x.py": b"mine"}).items()
    assert (drive.parent / "out").exists()


def test_the_save_is_copied_before_any_change_and_kept(run, drive, release, tree, writes, put):
    put(drive, {save_layout.SAVE: b"save"})
    writes.at, writes.failure = 1, OSError(errno.EIO, "gone")
    copy = backup(run("deploy"))
    assert tree(copy) == {save_layout.SAVE: b"save"}
    run("deploy")
    assert backup(run("deploy")).parent == copy.parent
    assert len(list(copy.parent.iterdir())) <= 2, "an unchanged save is not copied again and again"
    assert (drive / save_layout.SAVE).read_bytes() == b"save"


def test_without_a_backup_nothing_changes(run, drive, release, tree, tmp_path, put):
    put(drive, {"code.py": b"mine", "../data": b"a file, where the data folder should be"})
    before = tree(drive)
    assert "cannot make a backup" in run("deploy").err
    assert tree(drive) == before


@pytest.mark.parametrize("at", range(1, 8))
@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (OSError(errno.EIO, "Input/output error"), "the copy was interrupted"),
        (OSError(errno.ENOSPC, "No space"), "became full"),
        (OSError(errno.EROFS, "Read-only"), "hold SELECT"),
        (KeyboardInterrupt(), "deploy' again"),
        (None, "differs from what was just written"),
    ],
)
def test_a_copy_that_fails_at_any_file_is_repaired_by_the_next(
    run, drive, release, tree, writes, at, failure, message
):
    run("deploy")
    release["lib/new.py"] = release.pop("games/old/a.py")
    release.update({path: content + b"# 2" for path, content in release.items()})
    writes.names, writes.at, writes.failure = [], at, failure
    result = run("deploy")
    assert result.status != 0
    assert message in result.err
    assert run("deploy").status == 0
    assert tree(drive).items() >= release.items()
    assert tree(drive).keys() == {*release, *BESIDE}


def test_a_read_only_drive_names_both_remedies(run, drive, release, tree, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    result = run("deploy")
    assert "Settings > Connect to computer, or hold SELECT while switching on" in result.err
    assert (result.status, list(tree(drive))) == (1, ["boot_out.txt"])


def test_a_drive_without_room_for_the_firmware_and_its_save(run, drive, release, tree, monkeypatch, put):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=132 * 1024))
    assert "too full: it has 132 KiB free" in run("deploy").err
    assert list(tree(drive)) == ["boot_out.txt"]
    put(drive, {path: bytes(size) for path, size in save_layout.SAVE_FILES.items()})
    assert run("deploy").status == 0


def test_an_update_that_replaces_files_needs_no_free_space(run, drive, release, monkeypatch):
    run("deploy")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    release["code.py"] = b"# 2"
    assert run("deploy").status == 0


@pytest.mark.parametrize(
    ("board", "version", "status", "message"),
    [
        ("pygamer", "9.2.1", 0, "Found a pygamer"),
        ("pybadge", "10.0.0-beta.2", 0, "10.0.0-beta.2"),
        ("pybadge", "11.0.0", 0, "may not run"),
        (
            "pybadge",
            "9.2.0",
            1,
            "9.2.0 is too old: install 9.2.1 or later from circuitpython.org/board/pybadge",
        ),
        ("", "6.3.0", 1, "6.3.0 is too old"),
        ("pyportal", "10.2.1", 1, "is a pyportal: Pocket Garden runs on pybadge and pygamer"),
        (
            "pybadge",
            "9.2.5",
            1,
            "nothing could be saved: install 10.2.1 or a later 10.x from circuitpython.org/board/pybadge",
        ),
        ("pybadge", "10.0.0-alpha.1", 1, "nothing could be saved"),
        ("pygamer", "10.1.0-beta.1", 1, "leaves the screen dark: install 10.2.1"),
        ("pybadge", "9.2.9", 0, "timing fault on the display's bus. We recommend 10.2.1"),
        ("pybadge", "10.0.2", 0, "bus, and draws about half as fast"),
        ("pybadge", "10.0.3", 0, "This version draws about half as fast."),
        ("pybadge", "10.3.0-alpha.4", 0, "This version is not a finished release."),
        ("pybadge", "", 1, "does not name the board"),
    ],
)
def test_boards_and_versions(run, plug_in, release, board, version, status, message):
    drive = plug_in(board=board, version=version)
    result = run("deploy", drive)
    assert message in result.out + result.err
    assert (result.status, (drive / "code.py").exists()) == (status, not status)


def test_no_drive_a_wrong_one_and_the_bootloader(run, release, mounts, tmp_path, put):
    assert "no CIRCUITPY drive found" in run("deploy").err
    assert "is not a drive or a folder" in run("deploy", "nowhere").err
    assert "has no boot_out.txt" in run("deploy", ".").err
    put(tmp_path, {"BADGEBOOT/INFO_UF2.TXT": b""})
    mounts[tmp_path / "BADGEBOOT"] = "vfat"
    assert "is the board's bootloader" in run("deploy").err


def test_two_boards_need_a_choice(run, plug_in, release):
    first, second = plug_in(), plug_in("CIRCUITPY1")
    assert f"2 boards are connected ({first}, {second})" in run("deploy").err
    assert run("deploy", second).status == 0
    assert not (first / "code.py").exists()


@pytest.mark.parametrize(
    ("name", "kind"), [("media/me/RENAMED", "vfat"), ("Volumes/CIRCUITPY 1", "msdos"), ("E", "FAT")]
)
def test_the_drive_is_found_in_each_systems_mount_table(plug_in, mounts, tmp_path, name, kind):
    plug_in("a copy on a share", kind="nfs")
    mounts[tmp_path] = mounts[tmp_path / "empty card reader"] = kind
    drive = plug_in(name, kind=kind)
    assert finder.find_board() == drive


@pytest.mark.parametrize("kind", ["9p", "vfat"])
def test_the_drive_is_found_once_in_a_usual_folder(plug_in, tmp_path, monkeypatch, kind):
    drive = plug_in("media/me/CIRCUITPY", kind=kind)
    monkeypatch.setattr(finder, "USUAL_FOLDERS", {sys.platform: [f"{tmp_path}/media/*"]})
    assert finder.find_board() == drive


def test_deploy_needs_none_of_the_calls_that_windows_lacks(run, drive, release, tree, monkeypatch):
    for name in ("sync", "statvfs"):
        monkeypatch.delattr(os, name, raising=False)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2**21))
    assert run("deploy").status == 0
    assert tree(drive).items() >= release.items()


def test_a_garden_is_added_and_a_bad_one_stops_everything(run, drive, release, tree):
    Path("good.txt").write_text("section nudge 1x6 1x8 2x12")
    Path("bad.txt").write_text("\nsection nudge 1x6")
    assert "bad.txt:2: " in run("deploy", "--garden", "good.txt", "--garden", "bad.txt").err
    assert list(tree(drive)) == ["boot_out.txt"]
    run("deploy")
    assert "good.txt is now the garden Own 1" in run("deploy", "--garden", "good.txt").out
    assert list(saves.read_save(drive)) == ["garden1"]


def test_a_language_is_chosen_and_the_other_settings_stay(run, drive, release, tree):
    assert "no language 'xx': choose from en, " in run("deploy", "--language", "xx").err
    assert list(tree(drive)) == ["boot_out.txt"]
    saves.write_save(drive, {"settings": b"\0\1"})
    assert "The language is now de" in run("deploy", "--language", "de").out
    assert "Everything is up to date" in run("deploy").out
    assert saves.read_save(drive) == {"settings": b"\0\1\2\1de"}


def test_a_missing_save_file_is_a_change_and_needs_room(run, drive, release, monkeypatch):
    run("deploy")
    (drive / save_layout.PAGES).unlink()
    with monkeypatch.context() as full:
        full.setattr(
            shutil,
            "disk_usage",
            lambda path: SimpleNamespace(free=save_layout.SAVE_FILES[save_layout.PAGES] - 1),
        )
        assert "too full" in run("deploy").err
    assert "up to date" not in run("deploy").out
    assert save_layout.missing_bytes(drive) == 0


def test_a_pulled_cable_is_not_promised_a_repair(run, drive, release, writes):
    writes.at, writes.failure = 1, OSError(errno.EIO, "gone")
    assert "may be damaged or come back empty: 'pocket-garden deploy --restore'" in run("deploy").err


@pytest.mark.parametrize("version", ["9.2.1", "9.2.4", "10.1.0", "10.2.1", "10.3.2"])
def test_a_sound_version_gets_no_warning(run, plug_in, release, version):
    plug_in(version=version)
    result = run("deploy")
    assert result.status == 0 and "recommend" not in result.out


@pytest.mark.parametrize("word", ["вывод", "出力", "산출", "έξοδος"])
def test_circuitpython_may_be_in_any_language(run, plug_in, release, word):
    plug_in(log=f"boot.py {word}:\r\n")
    assert run("deploy").status == 0


@pytest.mark.parametrize(
    "lines",
    [
        ['  File "boot.py", line 5, in <module>', "RuntimeError: Cannot remount '/' when visible via USB."],
        ['  "boot.py" dosyasi, 5 numarali satir', "OSError: 5"],
        ["MemoryError: memory allocation failed"],
    ],
)
def test_a_traceback_from_the_last_start_is_reported(run, plug_in, release, put, lines):
    drive = plug_in(log="\r\n".join(["boot.py output:", "Traceback (most recent call last):", *lines, ""]))
    put(drive, {"source.zip": b"damaged"})
    result = run("deploy")
    assert result.status == 0 and "\n".join(["boot.py failed. boot_out.txt says:", *lines]) in result.out


def test_that_traceback_leads_to_the_source(run, drive, put):
    assert "failed" not in run("deploy").out
    lines = read_map(shipped_files()).lines
    places = ((file, at, place) for file in lines for at, place in enumerate(lines[file], 1))
    file, number = next((file, at) for file, at, place in places if "hardware/drive.py" in place)
    frame = f'  File "/{file}", line {number}, in a\r\nOSError: 5\r\n'
    put(drive, {"boot_out.txt": (drive / "boot_out.txt").read_bytes() + frame.encode()})
    assert 'File "hardware/drive.py", line ' in run("deploy").out


@pytest.mark.parametrize(("version", "is_old"), [("3.16.0", True), ("4.0.0", False)])
def test_an_old_bootloader_is_pointed_out(run, put, version, is_old):
    put(Path("BADGEBOOT"), {"INFO_UF2.TXT": f"UF2 Bootloader v{version} SFHWRO\r\n".encode()})
    assert ("an update to 4.0.0" in run("deploy", "BADGEBOOT").err) == is_old


@pytest.mark.parametrize(("system", "everything"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_about_network_drives(monkeypatch, system, everything):
    asked = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: asked.append(all) or [])
    monkeypatch.setattr(finder, "sys", SimpleNamespace(platform=system))
    assert (finder.find_board(), asked) == (None, [everything])


@pytest.mark.parametrize(("given", "meant"), [("E:", "E:/"), ("E:/", "E:/"), ("E:a", "E:a"), (".", ".")])
def test_a_bare_drive_letter_means_its_root(given, meant):
    assert finder.from_root(PureWindowsPath(given)) == PureWindowsPath(meant)


@pytest.mark.parametrize("command", [build, deploy, export])
def test_every_command_takes_a_bare_drive_letter(run, drive, release, monkeypatch, command):
    monkeypatch.setattr(command, "from_root", {Path("E:"): drive}.get)
    result = run(command.__name__.rpartition(".")[2], "E:")
    assert result.status == 0 and str(drive) in result.out
