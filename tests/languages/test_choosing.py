"""Choosing a language, and names with accents."""

import json
import unicodedata
from functools import partial
from itertools import combinations, product
from pathlib import Path

import pypdf
import pytest

from games.flower_shower.garden import Garden
from lib.people.changes import set_person
from lib.people.roster import person, read_people
from pocket_garden.cli import main
from pocket_garden.monkey.family import Entries
from pocket_garden.records.built_in import built_in_gardens, find_garden
from pocket_garden.saves import read_save, write_save
from pocket_garden.sheets.page import PAPERS, page_of_sheets
from pocket_garden.sheets.pen import Pen, text_width
from pocket_garden.translations.catalogue import for_the_desktop, language_codes
from pocket_garden.virtual import Simulator
from workshop import art
from workshop.steps import choose, move_to, new_game, open_card, set_to
from workshop.tour.companion import start_on_the_pad

LETTERS = "¡¿Œœ" + "".join(chr(code) for code in range(0xC0, 0x100) if chr(code).isalpha())


def test_the_row_can_be_found_without_reading_and_the_choice_is_kept():
    with Simulator() as device:
        open_card(device, "Settings")
        assert any(text.endswith("English") for text in device.text)
        move_to(device, "Language")
        for code in [*language_codes()[1:], "en"]:
            device.press("RIGHT")
            assert for_the_desktop(code).gettext("Settings") in device.text
            assert any("Language" in text.split(", ") for text in device.text if ", " in text)
        set_to(device, "Language", "Deutsch")
        device.power_cycle()
        open_card(device, "Settings")
        choose(device, "Erase everything")
        device.hold("A")
        assert "Optionen" in device.text and read_save(device.drive) == {"settings": b"\2\2\2\1de"}


def open_sheet(rules, device):
    open_card(device, "Dice")
    start_on_the_pad(device, rules, 3)


def open_game(card, device):
    open_card(device, card)
    new_game(device)


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (partial(open_game, "Flower"), "A A A A RIGHT"),
        (partial(open_game, "Ouch!"), "A A A A RIGHT"),
        (partial(open_sheet, "Darts 301"), "UP UP A UP RIGHT UP"),
        (partial(open_sheet, "Five dice"), "A RIGHT UP"),
        (partial(open_card, title="Boxed"), "A A A A"),
        (partial(open_card, title="Boxed"), "DOWN A A A UP RIGHT UP"),
    ],
)
def test_a_change_in_mid_game_is_as_if_it_had_been_played_in_that_language(start, keys):
    with Simulator() as device, Simulator(language="es") as spanish:
        for each in (device, spanish):
            start(each)
            each.press(f"{keys} START")
            choose(each, "Settings")
            set_to(each, "Language", "Español")
            each.press("B")
        assert device.screen == spanish.screen != "home" and device.text == spanish.text
        assert read_save(device.drive) == read_save(spanish.drive)


@pytest.mark.parametrize("code", [b"zz", b"\xff\0", b"d"])
def test_a_language_that_the_drive_lacks_is_english(tmp_path, code):
    write_save(tmp_path, {"settings": b"\0\2\2\1" + code})
    with Simulator(drive=tmp_path) as device:
        assert device.screen == "home" and "Settings" in device.text


def test_safe_mode_speaks_it_too():
    with Simulator(language="es", safe_mode="BROWNOUT", battery=3.3) as device:
        assert "¡CÁRGAME!" in device.text


def test_play_sets_it_and_a_recording_keeps_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for options in (["--language", "DE", "--record", "run.txt"], ["--script", "run.txt"]):
        assert main(["play", "--headless", "--json", *options]) == 0
        assert "Optionen" in json.loads(capsys.readouterr().out)["text"]


@pytest.mark.parametrize("command", [["play", "--headless"], ["monkey"], ["sheet", "out.pdf"]])
def test_an_unknown_language_is_refused(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    assert main([*command, "--language", "german"]) != 0
    assert f"choose from {', '.join(language_codes())}" in capsys.readouterr().err
    assert not Path("out.pdf").exists()


def test_a_sheet_is_printed_in_the_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Íñigo.txt").write_text("section nudge 1x6 1x7 1x8")
    assert main(["sheet", "--language", "es", "--garden", "Íñigo.txt", "out.pdf"]) == 0
    text = pypdf.PdfReader("out.pdf").pages[0].extract_text()
    assert all(words in text for words in ("Íñigo", "Empujón", "Trébol")) and "Clover" not in text


@pytest.mark.parametrize("code", language_codes())
def test_a_garden_may_be_named_as_the_device_shows_it(code):
    _ = for_the_desktop(code).gettext
    for garden in built_in_gardens():
        assert find_garden(unicodedata.normalize("NFD", _(garden.name).lower())) == garden


@pytest.mark.parametrize("code", language_codes())
def test_no_words_on_a_sheet_overlap(monkeypatch, code):
    def note(pen, x, baseline, text, size, bold=False, align="left"):
        width = text_width(text, size, bold)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        if not text.isdigit():  # a can's figure is placed in the can's own measures
            written.append((left, left + width, baseline, text))

    monkeypatch.setattr(Pen, "text", note)
    monkeypatch.setattr(Pen, "shape", lambda *args, **options: None)
    for garden, paper in product([built_in_gardens()[at] for at in (1, 2, 7, 8)], PAPERS):
        written = []
        page_of_sheets(Garden(garden.data), garden.name, paper, code)
        for one, other in combinations(sorted(written), 2):
            assert one[1] < other[0] or abs(one[2] - other[2]) > 2, (one, other)


@pytest.mark.parametrize(("font", "file"), [("SMALL", "font"), ("BIG", "big_font")])
def test_each_letter_is_drawn_with_its_own_tile(font, file):
    source = next(path for path in art.sources() if path.stem == file).read_text("utf-8")
    names = [name for line in source.splitlines() if line.startswith(">") for name in line[1:].split()]
    with Simulator() as device:
        fonts, kit = device.modules["lib.ui.fonts"], device.modules["lib.ui.kit"]
        line = kit.Text(kit.Group(), 0, 0, LETTERS[::-1], font=getattr(fonts, font))
        line.show(LETTERS)
        assert "".join(names[line[at]] for at in range(len(LETTERS))) == LETTERS
    shapes = dict(zip(names, map(tuple, art.read_tiles(source)), strict=True))
    assert len({shapes[letter] for letter in LETTERS + "AEIOUYNCaeiouync"}) == len(LETTERS) + 16


def test_a_name_with_accents_is_typed_and_kept():
    with Simulator() as device:
        open_card(device, "Settings")
        choose(device, "People")
        device.press("A A")
        device.press("DOWN LEFT A RIGHT RIGHT RIGHT RIGHT A")  # Í
        device.press("DOWN DOWN RIGHT RIGHT RIGHT A A")  # ñ
        device.press("DOWN DOWN RIGHT A UP LEFT LEFT LEFT A")  # i, g
        device.press("RIGHT A LEFT UP A DOWN DOWN DOWN A B")  # to the accents and back, and o
        device.power_cycle()
        open_card(device, "Settings")
        choose(device, "People")
        assert "Íñigo" in device.text
        assert read_save(device.drive)["people"].startswith(b"\1Inigo   ")


def test_accents_count_only_while_they_belong_to_the_name():
    store = Entries()
    for letter in LETTERS[4:]:
        set_person(store, 12, letter * 8, 3)
        assert person(read_people(store), 12) == (letter * 8, 3) and max(store["people"]) < 127
    store["people"] = store["people"][:-8] + b"Tom     "  # as an earlier release would rename them
    assert person(read_people(store), 12) == ("Tom", 3)
    set_person(store, 12, "", 0)
    assert list(store) == ["people"]


def test_an_animal_is_stored_in_english_and_shown_in_the_language():
    with Simulator(language="de") as device:
        open_card(device, "Ouch!")
        new_game(device)
        assert read_save(device.drive)["people"].startswith(b"\1Cat     \2Dog     ")
        assert any("Katze" in text for text in device.text)
