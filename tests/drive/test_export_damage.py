"""`export` writes what it can of a damaged save, and names the rest."""

import shutil
from pathlib import Path

import pytest

from pocket_garden import save_layout, saves
from pocket_garden.monkey.used_drive import longest_match, well_used


@pytest.fixture
def used(drive):
    saves.write_save(drive, well_used("ouch", longest_match("ouch")))
    return drive


def written():
    return {file.name for file in Path().iterdir()}


def test_the_saves_own_folder_may_be_named(run, used, monkeypatch):
    assert run("export", used / "saves").status == 0
    assert written() >= {"results.csv", "ouch-unfinished.txt", "own-1.garden"}
    shutil.copytree(used / "saves", "kept")
    assert "rename it to saves" in run("export", "kept").err


def test_without_the_pages_file_the_results_are_named_as_missing(run, used):
    saves.write_save(used, {"ouch": longest_match("ouch")[:-1]})  # the game in play is in the journal
    (used / save_layout.PAGES).unlink()
    result = run("export")
    assert result.status == 1 and "journal.bin.pages" in result.err and "some results" in result.err
    assert "ouch-unfinished.txt" in written()


def test_without_the_journal_it_does_not_say_that_nothing_was_saved(run, used):
    (used / save_layout.SAVE).unlink()
    result = run("export")
    assert result.status == 1 and "damaged" in result.err and "No saved game" not in result.out


def test_with_both_copies_of_a_page_damaged_the_rest_is_written(run, used):
    pages = (used / save_layout.PAGES).read_bytes()
    (used / save_layout.PAGES).write_bytes(pages.replace(b"history-ouch-3", b"history-ouch-?"))
    result = run("export")
    assert result.status == 1 and "some results" in result.err
    assert written() >= {"results.csv", "ouch-unfinished.txt", "own-1.garden"}


def test_a_damaged_game_of_the_companion_is_named(run, used):
    saves.write_save(used, {"cards": b"\xff"})
    result = run("export")
    assert result.status == 1 and "may lack: " in result.err and "was not written" in result.err
    assert "results.csv" in written()
