"""Entries that are not in play: the room for them, what a move costs, and damage."""

import random
import shutil
import struct
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from games import MENU
from games.companion.pad import MANIFEST
from games.companion.parts.results import finish
from lib.people.places import remove_person
from lib.saves import NO_FILES, OK
from lib.saves.journal import Journal
from lib.saves.listing import listed
from lib.saves.making import make_files
from lib.saves.store import Store
from pocket_garden.monkey.used_drive import full_shelf, longest_match, well_used
from pocket_garden.save_layout import PAGES, SAVE, make_save_files
from pocket_garden.saves import read_save, write_save

SAMPLE = Path(__file__).with_name("format-1.bin")


def opened(drive, sync=lambda: None):
    if not (drive / SAVE).exists():
        make_save_files(drive)
    return closing(Journal(str(drive / SAVE), sync, True))


def change(save, changes):
    for key, value in changes.items():
        save.put(key, value)
    save.tidy("dice")  # as the main loop does when a game is opened
    if not save.save() and save.problem == NO_FILES:
        list(make_files(save))  # as the player has agreed
    return not save.is_behind() or save.save()


def unpacked_by_hand(drive):
    (drive / "saves").mkdir()
    shutil.copy(SAMPLE, drive / SAVE)
    return read_save(drive)


def family(chance):
    """Twelve people, a hundred results in each of five modes, and a hundred score sheets."""
    entries = {f"person{number}": chance.randbytes(150) for number in range(12)}
    entries |= {f"result-{mode}{tens}": chance.randbytes(10 * 48) for mode in "abcde" for tens in range(10)}
    return entries | {f"sheet{number}": chance.randbytes(chance.randint(1, 600)) for number in range(100)}


def blot(drive, slot):
    name, at = (SAVE, slot) if slot < 16 else (PAGES, slot - 16)
    with (drive / name).open("r+b") as file:
        file.seek(4096 + 8192 * at + 20)
        file.write(b"blot")


@pytest.mark.parametrize("seed", range(6))
def test_it_holds_what_a_dict_would(tmp_path, seed):
    chance = random.Random(seed)
    model = unpacked_by_hand(tmp_path) if seed % 2 else {}
    for _ in range(12):
        with opened(tmp_path) as save:
            for _ in range(15):
                sizes = chance.choices([-1, 0, 5, 60, 700, 4000], [5, 1, 5, 5, 3, 0.4], k=chance.randrange(5))
                changes = {f"k{chance.randrange(60)}": None if n < 0 else chance.randbytes(n) for n in sizes}
                assert change(save, changes)
                model = {key: value for key, value in (model | changes).items() if value is not None}
                key = f"k{chance.randrange(60)}"
                assert save.get(key) == model.get(key)
        assert read_save(tmp_path) == model


@pytest.mark.parametrize("order", ["shuffled", "rising", "falling"])
def test_a_family_fits_with_room_to_spare_and_a_move_writes_two_blocks(tmp_path, order):
    chance, writes = random.Random(1), []
    entries = family(chance)
    keys = chance.sample(list(entries), len(entries)) if order == "shuffled" else sorted(entries)
    with opened(tmp_path, lambda: writes.append(1)) as save:
        assert all(change(save, {key: entries[key]}) for key in keys[:: -1 if order == "falling" else 1])
        assert sum(map(len, entries.values())) > 50_000 and len(listed(save)) <= 30  # of 40
        assert change(save, {"flower": bytes(200), "dice": bytes(24)})
        pages, writes[:] = (tmp_path / PAGES).read_bytes(), []
        for move in range(40):
            assert change(save, {"flower": bytes(200 + move)} | ({"dice": bytes(24)} if move % 3 else {}))
        assert len(writes) == 40 and (tmp_path / PAGES).read_bytes() == pages
        assert sum(map(len, save.held.values())) <= 239 + 24 + 128 and save.check(save.slot)[1] <= 1024
    assert read_save(tmp_path) == entries | {"flower": bytes(239), "dice": bytes(24)}


@pytest.mark.parametrize(
    ("order", "paused"), [("shuffled", False), ("rising", False), ("falling", False), ("shuffled", True)]
)
def test_with_everything_at_its_fullest_the_largest_game_can_still_be_finished(tmp_path, order, paused):
    entries = well_used("flower", longest_match("flower")) | (full_shelf() if paused else {})
    keys = random.Random(1).sample(list(entries), len(entries)) if order == "shuffled" else sorted(entries)
    with opened(tmp_path) as save:
        assert all(change(save, {key: entries[key]}) for key in keys[:: -1 if order == "falling" else 1])
        store = Store(save)
        store.put("pad-table", bytes(range(1, 9)))
        finish(store, MANIFEST, ([9999] * 8, [0], "Longest name", False))
        assert save.save() and len(listed(save)) <= 30  # of 40
        remove_person(store, 1, [game.key for game in MENU])
        assert save.save()
    assert "sheet" not in read_save(tmp_path)


def test_a_full_save_refuses_more_and_keeps_all_that_it_took(tmp_path):
    with opened(tmp_path) as save:
        taken = [number for number in range(50) if change(save, {f"k{number:02}": bytes([number]) * 4000})]
        assert save.problem == OK
    assert 39 <= len(taken) < 50
    assert read_save(tmp_path) == {f"k{number:02}": bytes([number]) * 4000 for number in taken}


def test_the_format_is_as_documented(tmp_path):
    write_save(tmp_path, {"b": b"2" * 3000, "a": b"1"})
    write_save(tmp_path, {"a": None, "c": b"3"})
    page = b"\1\1\0a1" + b"\1\xb8\x0bb" + b"2" * 3000
    body = b"\1" + b"\1\x08\0a" + struct.pack("<BBHI", 16, 17, len(page), zlib.crc32(page))
    body += b"\1\xff\xffa" + b"\1\1\0c3"
    checked = struct.pack("<HHI", 2, 16 + len(body), 2) + body
    record = b"PGSV" + struct.pack("<I", zlib.crc32(checked)) + checked
    assert (tmp_path / SAVE).read_bytes()[4096 + 8192 :].startswith(record)
    assert all((tmp_path / PAGES).read_bytes()[at:].startswith(page) for at in (4096, 4096 + 8192))


def test_after_an_update_by_hand_the_second_file_is_asked_for_only_when_it_is_needed(tmp_path):
    entries = unpacked_by_hand(tmp_path)
    with opened(tmp_path) as save:
        while not save.problem:
            key = f"sheet{len(entries)}"
            entries[key] = bytes([len(entries)]) * 400
            save.put(key, entries[key])
            save.tidy("")
            save.save()
        assert save.problem == NO_FILES and not (tmp_path / PAGES).exists()
        list(make_files(save))
        assert save.save()
    assert read_save(tmp_path) == entries and sum(map(len, entries.values())) > 8000


def test_no_one_damaged_slot_costs_more_than_the_last_save(tmp_path):
    entries = dict(list(family(random.Random(2)).items())[:30])
    with opened(tmp_path) as save:
        assert change(save, entries) and change(save, {"person1": bytes(300)})
        before = read_save(tmp_path)
        assert change(save, {"last": b"game"})
        used = [save.slot, *(slot for _, place in listed(save) for slot in place[:2])]
    files = {name: (tmp_path / name).read_bytes() for name in (SAVE, PAGES)}
    for slot in used:
        blot(tmp_path, slot)
        assert read_save(tmp_path) == before | ({} if slot == used[0] else {"last": b"game"})
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)


def test_a_page_that_is_lost_twice_over_costs_only_itself_and_is_told_once(switch_on):
    device = switch_on({"garden1": b"x" * 3000, "name1": b"Ada", "settings": bytes(4), "z": b"z" * 3000})
    pages = listed(device.app.store.journal)
    assert [first for first, _ in pages] == ["garden1", "name1", "z"]
    for slot in pages[1][1][:2]:
        blot(device.drive, slot)
    device.power_cycle()
    assert "The save is damaged" in device.text
    device.press("A")
    device.hold("A")
    device.power_cycle()
    assert device.screen == "home" and {"garden1", "z"} <= set(read_save(device.drive))
