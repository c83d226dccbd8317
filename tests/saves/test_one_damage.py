"""After any one damage, to an entry or to a page, everything else exports as before."""

import csv
import io
import random
import re
import shutil
from contextlib import chdir, closing

import pytest

from games import MENU
from lib.game import NOBODY
from lib.match import Match
from lib.results.result import unpack
from lib.saves.entry import walk
from lib.saves.journal import Journal
from lib.saves.listing import listed
from lib.saves.losses import UNKNOWN, in_words
from pocket_garden.cli import main
from pocket_garden.commands.export import tables
from pocket_garden.monkey.used_drive import RULES, longest_match, well_used
from pocket_garden.save_layout import PAGES, SAVE
from pocket_garden.saves import damage, write_save


def is_kept_here(key):
    """Of the many results and kept games, the latest of each mode do."""
    return not re.match(r"history-\w+-[0-8]$|kept-\w+-[^8]", key)


def finished_game():
    match = Match(RULES["ouch"], longest_match("ouch"))
    while match.state.actor != NOBODY:
        match.play(match.state.actions()[0])
    return bytes(match.log)


FULLEST = well_used("ouch", longest_match("ouch"))
ENTRIES = {key: value for key, value in FULLEST.items() if is_kept_here(key)}
ENTRIES |= {f"{key}-table": bytes(range(1, 9)) for key in ("last", "ouch", "pad", "paper", "cards")}
ENTRIES |= {"table": bytes(range(1, 9)), "people-since": bytes(48), "garden1-whole": FULLEST["garden1"]}
ENTRIES |= {"ouch-tips": b"\0\1", "last": b"\4ouch" + finished_game()}
FILES = {"flower": "flower-shower", "ouch": "ouch"} | {mode: each[0] for mode, each in tables.MODES.items()}
FILES["sheet"] = FILES["pad"]


def exported(drive, folder):
    """Each line of each file, as the file's name, the line's number or result, and its cells."""
    folder.mkdir()
    with chdir(folder):
        main(["export", str(drive)])
    lines = set()
    for file in folder.iterdir():
        if file.stem.startswith("score-sheet") or file.suffix == ".xlsx":  # the same games as the tables
            continue
        for at, cells in enumerate(csv.reader(io.StringIO(file.read_text("utf-8-sig")))):
            is_result = file.stem == "results" and at
            lines.add((file.stem, int(cells[0]) if is_result else at, tuple(cells)))
    return lines


def belongs_to(key, line):
    """Whether a line is made from this entry."""
    stem, place, _ = line
    mode, *rest = key.removeprefix("kept-").removeprefix("history-").split("-")
    if key.startswith("history-"):
        numbers = [result.serial + 1 for result in unpack(ENTRIES[key])]
        return place in numbers if stem == "results" else stem in [f"{FILES[mode]}-{n}" for n in numbers]
    if key.startswith("kept-"):
        return re.fullmatch(FILES[mode] + r"-\d+", stem)
    if mode in FILES and (not rest or rest[0] == "leaf" or (rest == ["table"] and place == 0)):
        return stem == f"{FILES[mode]}-unfinished"
    return stem == {"last": "ouch-last", "garden": f"own-{key[-1]}"}.get(key.rstrip("123456"))


def names_in(lines):
    return {cell for _, _, cells in lines for cell in cells if cell.startswith("Longna")}


def without_names(lines):
    def blank(cell):
        return "" if re.fullmatch(r"Longna\d\d|Longnañé|Player \d|[A-Za-z?]+\d?\??\d?", cell) else cell

    return {(stem, place, tuple(map(blank, cells))) for stem, place, cells in lines}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    drive = tmp_path_factory.mktemp("whole")
    write_save(drive, ENTRIES)
    assert damage(drive) == []
    return drive, exported(drive, drive / "exported")


@pytest.fixture
def drive(whole, tmp_path):
    shutil.copytree(whole[0] / "saves", tmp_path / "saves")
    return tmp_path


def test_every_entry_has_words_that_fit_a_line():
    words = in_words(list(FULLEST | ENTRIES), MENU)
    assert UNKNOWN not in words and max(map(len, words)) <= 25


@pytest.mark.parametrize("key", sorted(ENTRIES))
def test_a_senseless_entry(whole, drive, key):
    chance, value = random.Random(key), ENTRIES[key]
    at = chance.randrange(len(value))
    for name, spoilt in (("byte", value[:at] + b"\xff" + value[at + 1 :]), ("all", b"\xff")):
        write_save(drive, {key: spoilt})
        changed = whole[1] ^ exported(drive, drive / name)
        if key.startswith("people"):
            assert without_names(changed & whole[1]) == without_names(changed - whole[1])
            assert not names_in(changed - whole[1]) & names_in(changed & whole[1]) - names_in(whole[1])
        else:
            assert [line for line in changed & whole[1] if not belongs_to(key, line)] == []
            assert not names_in(changed - whole[1]) - names_in(changed & whole[1])
    costs_nothing = re.fullmatch(r"history|name\d|.*-tips|(paper|cards)-setup", key)
    assert damage(drive) == ([] if costs_nothing else in_words([key], MENU))


def pages_of(drive):
    """Each page's two slots, and its keys."""
    with closing(Journal(str(drive / SAVE), lambda: None, False)) as save:
        for page in listed(save):
            slot, length = save.locate(page)
            yield page[1][:2], [entry[0] for entry in walk(save.slots.seek(slot), length)]


def test_a_lost_page(whole, drive):
    pages, sound = list(pages_of(drive)), (drive / PAGES).read_bytes()
    assert len(pages) >= 7
    for number, (slots, keys) in enumerate(pages):
        content = bytearray(sound)
        for slot in slots:
            content[4096 + 8192 * (slot - 16) + 5] ^= 1
        (drive / PAGES).write_bytes(content)
        before, now = whole[1], exported(drive, drive / str(number))
        if any(key.startswith(("people", "person")) for key in keys):
            before, now = without_names(before), without_names(now)
        assert [line for line in before - now if not any(belongs_to(key, line) for key in keys)] == []
        assert set(in_words(keys, MENU)) <= set(damage(drive))
