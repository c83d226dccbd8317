"""`pocket-garden export` writes the results and the companion's games as CSV and as a workbook."""

import csv
from pathlib import Path

import openpyxl
import pytest

from at_the_table import load, people, start
from games.companion.parts.storing import KEPT
from pocket_garden.cli import main
from pocket_garden.monkey.used_companion import in_play_in_1_0
from pocket_garden.monkey.used_drive import longest_match, well_used
from pocket_garden.records import read_record
from pocket_garden.records.spreadsheet import as_text
from pocket_garden.saves import read_save, write_save
from workshop.steps import go_home, open_card
from workshop.tour.companion import finish, score, write


@pytest.fixture
def export(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("out"))

    def run(drive, status=0):
        before = read_save(drive)
        assert main(["export", str(drive)]) == status and read_save(drive) == before
        return {
            file.name: list(csv.reader(file.read_text("utf-8-sig").splitlines()))
            for file in Path().glob("*.csv")
        }

    return run


def test_a_game_night(switch_on, export):
    device = switch_on(people("=1+1", "-A,B"))
    start(device, "Darts 301", 2)
    device.press(score(180, 5, 140, 0, 121))
    finish(device)
    device.press("A " + "RIGHT " + score(7))
    go_home(device)
    open_card(device, "Boxed")
    load(device, 2, 3, 6, 1)
    device.press("A A A SELECT A " + write(-4))
    go_home(device)
    open_card(device, "Boxed")
    device.press("DOWN A A A UP")
    names, tables = ["'=1+1", "'-A,B"], export(device.drive)
    assert tables.pop("results.csv") == [
        ["Number", "Game", "Played", "Seat", "Name", "Score", "Winner", "Remarks"],
        ["1", "Dice & scores", "Darts 301", "1", names[0], "0", "yes", ""],
        ["1", "Dice & scores", "Darts 301", "2", names[1], "296", "", ""],
    ]
    assert tables.pop("dice-and-scores-1.csv") == [
        ["Round", *names],
        ["Start", "301", "301"],
        ["1", "180", "5"],
        ["2", "bust (140)", "0"],
        ["3", "121", ""],
        ["Total", "0", "296"],
    ]
    record = read_record("score-sheet-1.txt")
    assert (record.over, record.state.scores(), record.state.winners()) == (True, [0, 296], [0])
    assert read_record("score-sheet-unfinished.txt").state.scores() == [301, 294]
    assert tables.pop("dice-and-scores-unfinished.csv")[2:] == [["1", "", "7"], ["Total", "301", "294"]]
    paper = tables.pop("flowers-on-paper-unfinished.csv")
    assert paper[:3] == [["Line", *names, "Dark die"], ["Turn 1", "5", "8", "2"], ["Flowers", "-4", "0", ""]]
    cards = tables.pop("ouch-with-cards-unfinished.csv")
    assert (cards[1], cards[-1], tables) == (["Red flowers", "1", "0"], ["Total", "6", "0"], {})


def test_a_well_used_drive_twice(tmp_path, export, capsys):
    write_save(tmp_path, well_used("ouch", longest_match("ouch")))
    tables = export(tmp_path)
    assert len(tables) == 1 + 3 * (1 + KEPT) and len({row[0] for row in tables["results.csv"][1:]}) == 500
    for name, (_, *rows, totals) in tables.items():
        if name.startswith("dice"):
            assert [sum(int(row[seat] or 0) for row in rows) for seat in range(1, 9)] == list(
                map(int, totals[1:])
            )
    assert export(tmp_path) == tables and capsys.readouterr().err == ""


def test_the_workbook_has_every_table_with_numbers_as_numbers_and_names_as_text(switch_on, export):
    device = switch_on(people("=1+1", "007", "Íñigo"))
    start(device, "Darts 301", 3)
    device.press(score(180, 5, 60, 121))
    finish(device)
    tables = export(device.drive)
    export(device.drive)
    assert [file.name for file in Path().glob("*.xlsx")] == ["pocket-garden.xlsx"]
    book = openpyxl.load_workbook("pocket-garden.xlsx")
    assert {f"{name}.csv" for name in book.sheetnames} == set(tables) and book.sheetnames[0] == "results"
    assert [[(cell.value, cell.data_type) for cell in row[4:6]] for row in book["results"]][1:] == [
        [("=1+1", "s"), (0, "n")],
        [("007", "s"), (296, "n")],
        [("Íñigo", "s"), (241, "n")],
    ]
    head, *_, totals = book["dice-and-scores-1"].values
    assert (head, totals) == (("Round", "=1+1", "007", "Íñigo"), ("Total", 0, 296, 241))
    assert Path("dice-and-scores-1.csv").read_bytes().startswith("\ufeffRound,'=1+1,'007,Íñigo".encode())


def test_names_that_differ_only_by_an_accent_stay_apart(switch_on, export):
    names = ["Zoë", "Zoe", "Jürgen", "Jurgen"]
    device = switch_on(people(*names), language="es")
    start(device, "Darts 301", 4)
    device.press(score(180, 5, 60, 7, 121))
    finish(device)
    device.power_cycle()
    tables = export(device.drive)
    assert [row[1:5] for row in tables["results.csv"][1:]] == [
        ["Dice & scores", "Darts 301", str(seat), name] for seat, name in enumerate(names, 1)
    ]
    assert "# player 1 is Zoë\n# player 2 is Zoe\n" in Path("score-sheet-1.txt").read_text("utf-8")
    assert read_record("score-sheet-1.txt").state.scores() == [0, 296, 241, 294]


def test_a_pad_of_format_1(tmp_path, export):
    write_save(tmp_path, in_play_in_1_0() | {"name2": b"Bo"})
    table = export(tmp_path)["dice-and-scores-unfinished.csv"]
    assert table[0][:3] == ["Round", "Player 1", "Bo"] and len(table) == 203


def test_a_damaged_game_is_reported_and_the_rest_is_written(tmp_path, export, capsys):
    write_save(tmp_path, in_play_in_1_0() | {"pad": b"\x82 nonsense", "history": b"\7"})
    written = export(tmp_path, status=1)
    assert sorted(written) == ["flowers-on-paper-unfinished.csv", "ouch-with-cards-unfinished.csv"]
    errors = capsys.readouterr().err
    assert "dice-and-scores-unfinished.csv was not written" in errors and "may lack" in errors


def test_what_a_spreadsheet_would_misread_is_marked_as_text():
    for name in ("=1+1", "+44", "-A,B", "@home", "007", "1/2", " =1", "TRUE", "May 4", "'Ed"):
        assert as_text(name) == "'" + name
    for name in ("", "Ada", "May", "Player 1", "Truman", "A=B"):
        assert as_text(name) == name


def test_teams_and_a_card_of_five_dice(switch_on, export):
    device = switch_on(people("Ada", "Bo", "Cy", "Di"))
    start(device, "Five dice", 4, Teams="2", Dice="real")
    device.press("A DOWN " + "A " * 6)
    assert export(device.drive)["dice-and-scores-unfinished.csv"] == [
        ["Round", "Ada & Cy", "Bo & Di"],
        ["Start", "0", "0"],
        ["1", "50", ""],
        ["Bonus", "0", "0"],
        ["Total", "50", "0"],
    ]
    assert "box 1 five-alike 66666" in Path("score-sheet-unfinished.txt").read_text()
