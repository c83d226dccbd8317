"""`deploy --restore` and `deploy --backups`."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from games.flower_shower.houses import HOUSE_A
from pocket_garden import save_layout, saves
from pocket_garden.drive import backups, cache

pytestmark = pytest.mark.usefixtures("release")


def play(drive, mark):
    saves.write_save(drive, {"mark": mark})


def mark(drive):
    return saves.read_save(drive).get("mark")


def format_drive(drive):
    greeting = (drive / "boot_out.txt").read_bytes()
    shutil.rmtree(drive)
    drive.mkdir()
    (drive / "boot_out.txt").write_bytes(greeting)


def test_a_formatted_drive_gets_the_firmware_and_every_file_of_its_save(run, drive, tree):
    run("deploy")
    play(drive, b"old")
    with (drive / save_layout.PAGES).open("r+b") as file:
        file.write(b"a page")
    run("deploy")
    before = tree(drive)
    format_drive(drive)
    run("deploy")  # whose blank save must not become the newest backup
    run("deploy")
    assert "Restored the save from" in run("deploy", "--restore").out
    assert tree(drive) == before


def test_the_replaced_save_is_kept_and_the_same_command_twice_changes_nothing(run, drive):
    play(drive, b"old")
    run("deploy")
    play(drive, b"new")
    undo = run("deploy", "--restore").out.partition("To undo the restore: pocket-garden ")[2].splitlines()[0]
    assert mark(drive) == b"old"
    assert "already" in run("deploy", "--restore").out
    assert mark(drive) == b"old"
    assert run(*undo.split()).status == 0
    assert mark(drive) == b"new"


def test_the_newest_is_the_one_last_seen_on_this_board(run, drive, plug_in):
    for each in range(12):  # several within a second
        play(drive, bytes([each]))
        run("deploy")
    run("deploy", "--restore", backups.newest_first()[-1].folder.name)
    run("deploy")
    other = plug_in("CIRCUITPY1", uid="01")
    play(other, b"another board's")
    run("deploy", other)
    format_drive(drive)
    run("deploy", drive, "--restore")
    assert mark(drive) == b"\0"


def test_another_boards_save_has_to_be_named(run, drive, plug_in):
    play(drive, b"old")
    run("deploy")
    new = plug_in("CIRCUITPY1", uid="01")
    assert "There are others: 'pocket-garden deploy --backups'" in run("deploy", new, "--restore").err
    name, summary = run("deploy", "--backups").out.splitlines()[1].strip().split(": ")
    assert "bytes used" in summary
    run("deploy", new, "--restore", name)
    assert mark(new) == b"old"


def test_a_backup_by_release_1_0_has_only_the_journal(run, drive, put):
    sample = (Path(__file__).parents[1] / "saves/format-1.bin").read_bytes()
    folder = backups.root() / "2026-01-01_10-00-00"
    put(folder, {save_layout.SAVE: sample})
    for each in range(20):  # so that every slot has a record, and newer than the sample's
        play(drive, bytes([each]))
    assert run("deploy", "--restore").status == 0
    assert saves.read_save(drive) == saves.read_save(folder) != {}
    assert save_layout.missing_bytes(drive) == 0


def test_a_damaged_save_is_replaced_and_never_restored(run, drive, put, tree):
    play(drive, b"old")
    run("deploy")
    put(drive, {save_layout.SAVE: b"noise" * 40_000})
    run("deploy")
    damaged = backups.newest_first()[0].folder
    assert f"{damaged.name}: empty or damaged" in run("deploy", "--backups").out
    assert "empty or damaged, so nothing was changed" in run("deploy", "--restore", damaged).err
    run("deploy", "--restore")
    assert (mark(drive), (drive / save_layout.SAVE).stat().st_size) == (
        b"old",
        save_layout.SAVE_FILES[save_layout.SAVE],
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [([], "has no save of this board"), (["nowhere"], "no backup or folder"), (["."], "no save in it")],
)
def test_without_a_save_to_restore_nothing_changes(run, drive, tree, words, message):
    play(drive, b"new")
    before = tree(drive)
    assert message in run("deploy", "--restore", *words).err
    assert tree(drive) == before
    assert "No save has been backed up" in run("deploy", "--backups").out


def test_the_drive_may_follow_the_option(run, drive, plug_in):
    play(drive, b"old")
    run("deploy")
    format_drive(drive)
    copy = plug_in("copy", kind="ext4")
    assert "the board or the backup?" in run("deploy", "--restore", copy).err
    run("deploy", "--restore", drive)
    assert mark(drive) == b"old"


def test_a_garden_is_added_to_the_restored_save(run, drive):
    saves.write_save(Path("copy"), {"mark": b"old"})
    Path("garden.txt").write_text("section nudge 1x6 1x8 2x12")
    run("deploy", "--restore", "copy", "--garden", "garden.txt")
    assert saves.read_save(drive).keys() == {"mark", "garden1"}


def test_an_interrupted_restore_says_how_to_go_on(run, drive, monkeypatch):
    def pulled(file, content):
        raise OSError(errno.EIO, "gone")

    play(drive, b"old")
    run("deploy")
    play(drive, b"new")
    with monkeypatch.context() as cable:
        cable.setattr(cache, "verify", pulled)
        assert "until you run 'pocket-garden deploy --restore' again" in run("deploy", "--restore").err
    run("deploy", "--restore")
    assert mark(drive) == b"old"
    assert b"new" in [mark(each.folder) for each in backups.newest_first()]


def test_half_a_backup_is_not_kept(run, drive, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space")

    play(drive, b"old")
    monkeypatch.setattr(os, "fsync", full)
    assert "cannot make a backup" in run("deploy").err
    assert not list(backups.root().iterdir())


def test_a_copy_made_of_hard_links_is_not_restored_over(run, drive, tree):
    play(drive, b"old")
    run("deploy")
    play(drive, b"new")
    os.link(drive / save_layout.SAVE, "snapshot")
    before = tree(Path())
    run("deploy", "--restore")
    assert (mark(drive), tree(Path())) == (b"old", before)


def test_a_save_that_has_lost_its_pages_is_reported_left_alone_and_restored(run, drive, tree):
    saves.write_save(drive, {"mark": b"old", "garden1": HOUSE_A, "ouch": bytes(2000)})
    run("deploy")
    before = tree(drive)
    (drive / save_layout.PAGES).unlink()
    result = run("deploy")
    assert "up to date" in result.out and "save is damaged, and may lack: all in journal" in result.out
    assert not (drive / save_layout.PAGES).exists()
    assert run("deploy", "--restore").status == 0
    assert tree(drive) == before


def test_no_garden_is_added_to_a_damaged_save(run, drive, put, tree):
    put(drive, {save_layout.SAVE: b"noise" * 40_000})
    before = tree(drive)
    Path("garden.txt").write_text("section nudge 1x6 1x8 2x12")
    assert "damaged" in run("deploy", "--garden", "garden.txt").err
    assert tree(drive) == before


def test_a_journal_copied_without_its_pages_is_reported_and_passed_over(run, drive, put):
    saves.write_save(drive, {"mark": b"old", "paged": bytes(3000)})
    run("deploy")
    whole, journal = saves.read_save(drive), (drive / save_layout.SAVE).read_bytes()
    format_drive(drive)
    run("deploy")
    put(drive, {save_layout.SAVE: journal})
    assert "save is damaged, and may lack: all in journal.bin.pages" in run("deploy").out
    broken = backups.newest_first()[0].folder.name
    assert "empty or damaged, so nothing was changed" in run("deploy", "--restore", broken).err
    assert f"Passing over {broken}" in run("deploy", "--restore").out
    assert saves.read_save(drive) == whole


def test_a_backup_with_one_senseless_entry_is_restored_only_by_name(run, drive):
    play(drive, b"whole")
    run("deploy")
    saves.write_save(drive, {"mark": b"newer", "garden1": b"\7"})
    assert "may lack: an own garden" in run("deploy").out
    assert "may lack: an own garden" in run("deploy", "--backups").out.splitlines()[1]
    newer = backups.newest_first()[0].folder
    run("deploy", "--restore")
    assert mark(drive) == b"whole"
    assert "may lack: an own garden" in run("deploy", "--restore", newer / "saves").out
    assert mark(drive) == b"newer"
