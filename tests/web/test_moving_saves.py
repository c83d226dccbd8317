"""Saves go to and fro between browser, simulator and board, and a wrong file replaces nothing."""

import shutil
import struct
import zipfile
import zlib
from pathlib import Path

from in_the_browser import INTO_A_GAME
from pocket_garden.cli import main
from pocket_garden.drive.save_zip import unpacked
from pocket_garden.save_layout import PAGES, SAVE, SAVE_FILES
from pocket_garden.saves import read_save

SAMPLES = Path(__file__).parents[1] / "saves"


def zipped(file, members):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file


def without_settings(entries):
    """The browser adds its language to a save that has none."""
    return {key: value for key, value in entries.items() if key != "settings"}


def test_to_the_simulator_and_back(tab, visit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tab.press(f"{INTO_A_GAME} A")
    shutil.copy(tab.download(), "down.zip")
    assert main(["play", "--headless", "--drive", "drive", "--restore", "down.zip", "--keys", "A A A"]) == 0
    played = read_save(tmp_path / "drive")
    assert played["flower"].startswith(tab.saved["flower"]) and played != tab.saved
    assert main(["export", "drive", "--save"]) == 0
    other = visit()
    other.replace_save("pocket-garden-save.zip")
    assert "Continue" in other.words and other.saved == played


def test_a_boards_own_files_of_each_format(tab, tmp_path):
    drive = unpacked(SAMPLES / "format-2.zip")
    tab.replace_save(drive / PAGES, drive / SAVE)
    assert without_settings(tab.saved) == without_settings(read_save(drive))
    (tmp_path / SAVE).parent.mkdir()
    shutil.copy(SAMPLES / "format-1.bin", tmp_path / SAVE)
    tab.replace_save(SAMPLES / "format-1.bin")
    assert "Continue" in tab.words and without_settings(tab.saved) == without_settings(read_save(tmp_path))


def test_it_asks_first_and_takes_a_zip_as_a_mac_makes_it(tab, tmp_path):
    drive, before = unpacked(SAMPLES / "format-2.zip"), tab.saved
    members = {f"CIRCUITPY/{path}": (drive / path).read_bytes() for path in SAVE_FILES}
    tab.upload(zipped(tmp_path / "Archive.zip", members | {"__MACOSX/saves/._journal.bin": b"?"}))
    assert "Replace your save?" in tab.dialog.inner_text()
    tab.choose("Keep mine")
    assert tab.reload().saved == before


def test_wrong_files_are_refused_and_replace_nothing(tab, tmp_path):
    tab.press(f"{INTO_A_GAME} A")
    before, drive = tab.saved, unpacked(SAMPLES / "format-2.zip")
    journal, pages = (drive / SAVE).read_bytes(), (drive / PAGES).read_bytes()
    header = struct.pack("<HHI", 99, 16, 1)
    newer = b"PGSV" + struct.pack("<I", zlib.crc32(header)) + header

    def zip_of(members):
        return zipped(tmp_path / "made.zip", members).read_bytes()

    cases = [
        ("photo.jpg", b"\xff\xd8" * 1000, "no save"),
        ("nothing.zip", b"", "no save"),
        ("other.zip", zip_of({"code.py": b"pass"}), "no save"),
        ("journal.bin.pages", pages, "no save"),
        ("film.mp4", bytes(5 << 20), "too large"),
        ("journal.bin", journal + b"!", "too large"),
        ("bomb.zip", zip_of({SAVE: bytes(20 << 20)}), "too large"),
        ("half.zip", (SAMPLES / "format-2.zip").read_bytes()[:-200], "cut short"),
        ("journal.bin", journal[:70_000], "cut short"),
        ("two.zip", zip_of({SAVE: journal, "old/journal.bin": journal}), "more than one"),
        ("journal.bin", journal, "lacks its second file"),
        ("journal.bin", b"?" * len(journal), "damaged"),
        ("journal.bin", b"\xff" * len(journal), "empty"),
        ("journal.bin", journal[:4096] + newer + journal[4096 + 16 :], "newer"),
    ]
    for name, content, cause in cases:
        said = tab.upload({"name": name, "mimeType": "application/octet-stream", "buffer": content})
        assert "Nothing was replaced" in said and cause in said, name
        tab.page.keyboard.press("Enter")
    assert tab.saved == before
    tab.press("A A")  # the firmware is none the worse for it
    played = tab.saved
    assert played != before and tab.reload().saved == played
