"""`deploy` gives the save's slots flash sectors of their own, and loses no file on the way."""

import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from fat_drive import FatTwin, files_on, neighbours_of_slots, scatter_free_space
from pocket_garden import save_layout, saves
from pocket_garden.drive import install, repack

pytestmark = [pytest.mark.usefixtures("release"), pytest.mark.filterwarnings("ignore:::nobodd")]

THEIRS = {"code.py": b"mine", "settings.toml": b"", "music/a.wav": b"la" * 900, "music/._a.wav": b"tags"}


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def twin_of(drive, mebibytes=2):
    twin = FatTwin(drive, Path.cwd(), b"\xff" * (mebibytes << 20))
    with twin.following():
        (drive / "boot_out.txt").write_bytes((drive / "boot_out.txt").read_bytes())
    return twin


def put_blank_save(drive, put):
    put(drive, {path: b"\xff" * size for path, size in save_layout.SAVE_FILES.items()})


def test_a_save_that_is_simply_written_into_scattered_space_has_neighbours(drive, put):
    twin = twin_of(drive)
    with twin.following():
        photos = scatter_free_space(drive)
        twin.mount_anew()
        put_blank_save(drive, put)
    assert any(name in photos for name in neighbours_of_slots(twin.flash()))


@pytest.mark.parametrize("mebibytes", [2, 8])
@pytest.mark.parametrize("is_update", [False, True])
@pytest.mark.parametrize("is_mounted_anew", [False, True])
def test_after_deploy_no_slot_shares_a_sector(run, drive, put, tree, mebibytes, is_update, is_mounted_anew):
    twin = twin_of(drive, mebibytes)
    with twin.following():
        photos = scatter_free_space(drive)
        twin.mount_anew()
        if is_update:
            run("build", drive)
            put_blank_save(drive, put)
        if is_mounted_anew:
            twin.mount_anew()
        assert run("deploy").status == 0
    cells = twin.flash()
    assert files_on(cells) == tree(drive) and tree(drive).items() >= photos.items()
    assert neighbours_of_slots(cells) == set()


@pytest.mark.parametrize("written_kib", [1500, 1502, 1504, 1506, 1950])
def test_a_save_that_wraps_round_the_drives_end_touches_no_file(run, drive, put, written_kib):
    twin = twin_of(drive)
    with twin.following():
        put(drive, {"film.bin": bytes(1024 * written_kib)} | THEIRS)
        (drive / "film.bin").unlink()
        run("deploy")
    assert neighbours_of_slots(twin.flash()) <= {"the root's unused end"}


def test_the_owners_files_keep_their_dates_and_no_copy_of_them_is_left(run, drive, put, tree, tmp_path):
    put(drive, THEIRS)
    (drive / "sd").mkdir()
    os.utime(drive / "music/a.wav", (10**9, 10**9))
    run("deploy")
    assert THEIRS.items() - tree(drive).items() == {("code.py", b"mine")}
    assert (drive / "sd").is_dir() and (drive / "music/a.wav").stat().st_mtime == 10**9
    assert list(tree(tmp_path / "data").values()) == [b"mine"]


def test_it_is_done_again_only_for_another_release_or_a_save_copied_by_hand(run, drive, release, monkeypatch):
    assert "afresh" in run("deploy").out
    release["code.py"] = b"# edited"
    assert "afresh" not in run("deploy", "--garden", "A").out + run("deploy").out
    (drive / save_layout.PAGES).write_bytes((drive / save_layout.PAGES).read_bytes())
    assert "afresh" in run("deploy").out
    monkeypatch.setattr(repack, "VERSION", "99.0")
    assert "afresh" in run("deploy").out


def interrupt_at(patch, drive, step, failure):
    """From that change to the drive on, each fails; a write fails half done."""
    left, write, unlink = iter(range(step)), install.write_file, os.unlink

    def is_due(path):
        return Path(path).is_relative_to(drive) and next(left, None) is None

    def half_write(path, content):
        if is_due(path) and path.name != "boot_out.txt":  # the board would write that anew
            write(path, content[: len(content) // 2])
            raise failure
        write(path, content)

    def no_unlink(path, **named):
        if os.path.exists(path) and is_due(path):
            raise failure
        unlink(path, **named)

    for module in (install, repack):
        patch.setattr(module, "write_file", half_write)
    patch.setattr(os, "unlink", no_unlink)


@pytest.mark.parametrize("restores", [False, True])
def test_wherever_it_is_interrupted_the_next_deploy_loses_nothing(
    run, plug_in, put, tree, release, monkeypatch, restores
):
    saves.write_save(Path("copy"), {"mark": b"old", "paged": b"o" * 3000})
    words, step = ["--restore", "copy"] * restores, 0
    while True:
        monkeypatch.setenv("POCKET_GARDEN_DATA", f"data{step}")
        drive = plug_in(f"CIRCUITPY{step}")
        put(drive, THEIRS)
        saves.write_save(drive, played := {"mark": b"new", "paged": b"n" * 3000})
        with monkeypatch.context() as patch:
            interrupt_at(patch, drive, step, KeyboardInterrupt() if step % 2 else OSError(errno.EIO, "gone"))
            first = run("deploy", drive, *words)
        if not first.status:
            break
        second = run("deploy", drive, *words)
        assert second.status == 0 and tree(drive).items() >= (THEIRS | release).items()
        assert b"mine" in tree(Path(f"data{step}/backups")).values()
        assert saves.read_save(drive) == (saves.read_save(Path("copy")) if restores else played)
        for line in (first.out + second.out).splitlines():
            if line.startswith("To undo"):
                assert saves.read_save(Path(f"data{step}/backups", line.split()[-1])) == played
        assert ("To undo" in first.out) == restores
        step += 1
    assert step > 15


@pytest.mark.parametrize("stuck", ["music/a.wav", save_layout.SAVE, "an open file's clusters"])
def test_a_drive_that_cannot_be_emptied_is_left_as_it_was(run, drive, put, tree, monkeypatch, stuck):
    def refuse(path, **named):
        if path == drive / stuck:
            raise PermissionError(errno.EACCES, "in use")
        unlink(path, **named)

    put(drive, THEIRS)
    saves.write_save(drive, {"paged": bytes(3000)})
    before, unlink = tree(drive), os.unlink
    monkeypatch.setattr(os, "unlink", refuse)
    monkeypatch.setattr(os.path, "ismount", lambda path: stuck not in before)
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(total=2**21, used=1024, free=2**20)
    )
    assert "is in use or damaged" in run("deploy").err
    assert tree(drive) == before


def test_the_files_that_macos_adds_are_removed(run, drive, release, tree, put, monkeypatch):
    def add_attributes(path):
        if path.is_relative_to(drive) and not path.name.startswith("._"):
            with open(path.with_name(f"._{path.name}"), "wb") as file:
                file.write(bytes(4096))

    def open_with_attributes(path, mode="r", **named):
        if mode == "wb":
            add_attributes(path)
        return open_path(path, mode, **named)

    put(drive, {"music/a.wav": b"la"})
    mkdir, open_path = os.mkdir, Path.open
    monkeypatch.setattr(os, "mkdir", lambda path, *mode: (mkdir(path, *mode), add_attributes(Path(path))))
    monkeypatch.setattr(Path, "open", open_with_attributes)
    run("deploy")
    assert tree(drive).keys() >= release.keys() and [path for path in tree(drive) if "._" in path] == []


def test_without_statvfs_a_cluster_is_1024_bytes(run, drive, release, monkeypatch):
    run("deploy")
    release |= {f"pg/{number}.txt": b"small" for number in range(9)}
    monkeypatch.delattr(os, "statvfs", raising=False)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=9 * 1024))
    assert "needs 10 KiB" in run("deploy").err  # nine files and their folder
