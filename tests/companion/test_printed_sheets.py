"""`pocket-garden sheet`."""

import re
from itertools import combinations, product
from pathlib import Path

import pytest
from pypdf import PdfReader

from games.flower_shower.garden import Garden
from pocket_garden.cli import main
from pocket_garden.drive import backups
from pocket_garden.sheets import art
from pocket_garden.sheets.page import PAPERS, page_of_sheets, sheets_on_a_page


@pytest.fixture
def sheet(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["sheet", *words]), *capsys.readouterr())


def text_of(pdf):
    (page,) = PdfReader(pdf).pages
    return page.extract_text()


@pytest.mark.parametrize(("options", "points"), [((), (842, 595)), (("--paper", "Letter"), (792, 612))])
def test_the_default_is_house_a_on_a4(sheet, options, points):
    assert sheet(*options, "out.pdf")[0] == 0
    (page,) = PdfReader("out.pdf").pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points and not page.images
    text = page.extract_text()
    assert [text.count(word) for word in ("House A", "24 turns", "Name", "Solo rerolls", "Total")] == [2] * 5
    assert "Stalks" not in text


def test_the_text_has_the_gardens_bonuses_cans_and_limits_in_order(sheet):
    Path("pad.txt").write_text("section reroll 1x41 2x42 3x43\nsection nudge 4x44 1x45 2x52\nstalks 47 48")
    assert sheet("--garden", "pad.txt", "out.pdf")[0] == 0
    found = re.findall(r"Reroll|Nudge|Ignore|at most|at least|\b[45]\d\b", text_of("out.pdf"))
    assert " ".join(found) == " ".join(["Reroll 41 42 43 Nudge 44 45 52 47 at most 48 at least"] * 2)


@pytest.mark.parametrize(("sections", "longest", "stalks"), list(product((1, 2, 3), (1, 4), (0, 52))))
def test_every_turn_has_a_large_droplet_of_its_own(monkeypatch, sections, longest, stalks):
    rows = [number for bonus in range(sections) for number in (bonus, longest, 52, 1, 1, longest, 7)]
    garden, drawn = Garden(bytes([*rows, stalks, stalks])), []
    monkeypatch.setattr(art, "droplet", lambda pen, *place, is_shared=False: drawn.append(place))
    monkeypatch.setattr(art, "flower", lambda *_: None)  # most of the time would go on these
    for paper, (page_width, page_height) in PAPERS.items():
        drawn.clear()
        page_of_sheets(garden, "Test", paper)
        assert len(drawn) == garden.turns * sheets_on_a_page(garden)
        for x, y, width in drawn:
            assert width >= 10
            assert width / 2 + 6 < x < page_width - width / 2 - 6 and width + 6 < y < page_height - width - 6
        for (x, y, width), (other_x, other_y, other_width) in combinations(drawn, 2):
            apart = (width + other_width) / 2
            assert (x - other_x) ** 2 + (y - other_y) ** 2 > apart**2


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Zoe\u0308's (best) garden", "Zoë's (best) garden"),
        ("花园", "Own garden"),
        (" ", "Own garden"),
        ("W" * 200, "W" * 14 + "…"),
    ],
    ids=["accents", "chinese", "blank", "long"],
)
def test_any_file_name_gives_a_title(sheet, name, title):
    Path(f"{name}.txt").write_text("section nudge 1x6 1x7 1x8")
    status, out, _ = sheet("--garden", f"{name}.txt", "花.pdf")
    assert status == 0 and f"4 sheets of {title}," in out
    assert text_of("花.pdf").count(title) == 4


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bad.txt", "must end in .pdf"),
        ("thesis.pdf", "not one of our sheets"),
        ("nowhere/out.pdf", "there is no folder"),
        ("folder.pdf", "it is a folder"),
        ("--garden bad.txt out.pdf", "bad.txt:1: "),
        ("--garden nothing out.pdf", "'pocket-garden gardens'"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(sheet, words, cause):
    files = {"bad.txt": b"section nudge 1x53 1x7 1x8", "thesis.pdf": b"%PDF-1.4 mine"}
    for name, content in files.items():
        Path(name).write_bytes(content)
    Path("folder.pdf").mkdir()
    status, out, err = sheet(*words.split())
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err
    assert {file.name: file.read_bytes() for file in Path().rglob("*") if file.is_file()} == files


def test_our_own_page_is_replaced_and_notes_on_it_are_kept(sheet):
    assert sheet("out.pdf")[2] == sheet("out.pdf")[2] == ""
    annotated = Path("out.pdf").read_bytes() + b"% a note\n"
    Path("out.pdf").write_bytes(annotated)
    status, _, err = sheet("--garden", "b", "out.pdf")
    assert status == 0 and "Backed up out.pdf" in err and "House B" in text_of("out.pdf")
    assert [file.read_bytes() for file in backups.root().rglob("out.pdf")] == [annotated]
