"""Adding gardens to a drive's save, and `pocket-garden export`."""

from contextlib import suppress
from pathlib import Path

import pytest

from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FACE
from lib.match import BEST, HUMAN, new_log
from lib.saves import journal
from pocket_garden import paths
from pocket_garden.drive.restore import summary
from pocket_garden.errors import UserError
from pocket_garden.records import read_garden, read_record
from pocket_garden.save_layout import SAVE, make_save_files
from pocket_garden.saves import place_gardens, read_save, write_save

FLOWER = new_log(bytes([HUMAN, BEST]), HOUSE_A) + bytes([FACE + 2, FACE + 3, FACE + 1, 0, 0, FACE + 6])
OUCH = new_log(bytes(2), b"\1")


def add_gardens(drive, files):
    gardens = place_gardens(drive, files)
    gardens.write(drive)
    return gardens.report


def save(drive, **entries):
    make_save_files(drive)
    opened = journal.Journal(str(drive / SAVE), lambda: None, True)
    for key, value in entries.items():
        opened.put(key, value)
    assert opened.save()
    opened.close()


def garden(water):
    file = Path(f"{water}.txt")
    file.write_text(f"section nudge 1x6 1x8 2x{water}")
    return file


def test_gardens_take_the_first_free_places_once_and_leave_the_rest_alone(drive):
    save(drive, garden2=HOUSE_A, unknown=b"kept")
    assert add_gardens(drive, [garden(1), garden(2), garden(1)]) == [
        "1.txt is now the garden Own 1",
        "2.txt is now the garden Own 3",
        "1.txt is already there, as Own 1",
    ]
    new = {"garden1": read_garden("1.txt"), "garden3": read_garden("2.txt")}
    assert read_save(drive) == {"garden2": HOUSE_A, "unknown": b"kept"} | new
    before = (drive / SAVE).read_bytes()
    add_gardens(drive, [garden(2)])
    assert (drive / SAVE).read_bytes() == before


@pytest.mark.parametrize(
    ("entries", "waters", "message"),
    [
        ({}, [1, 53], "53.txt:1: "),
        ({"garden6": HOUSE_A}, range(1, 7), "no room for 6.txt"),
    ],
)
def test_a_bad_file_or_a_lack_of_room_changes_nothing(drive, tree, entries, waters, message):
    save(drive, **entries)
    before = tree(drive)
    with pytest.raises(UserError, match=message):
        add_gardens(drive, [garden(water) for water in waters])
    assert tree(drive) == before


def test_a_full_save_refuses_a_garden_and_stays_as_it_was(drive):
    save(drive, **{f"large{number}": bytes(4085) for number in range(40)})
    with suppress(UserError):
        for number in range(1000):
            write_save(drive, {f"small{number}": b"."})
    before = read_save(drive)
    with pytest.raises(UserError, match="no room for another garden"):
        add_gardens(drive, [garden(1)])
    assert read_save(drive) == before


def test_a_newer_save_is_left_untouched(run, drive, tree, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(journal, "FORMAT", journal.FORMAT + 1)
        save(drive, flower=FLOWER)
    before = tree(drive)
    with pytest.raises(UserError, match="newer Pocket Garden"):
        add_gardens(drive, [garden(1)])
    assert "newer Pocket Garden" in run("export").err
    assert tree(drive) == before


def test_export_writes_each_match_and_only_reads_the_drive(run, drive, tree):
    finished = read_record(Path(__file__).parents[1] / "records/samples/flower-solo.txt").log
    save(drive, flower=FLOWER, ouch=OUCH, last=b"\6flower" + finished, unknown=b"a later release's")
    before = tree(drive)
    result = run("export")
    assert (result.status, result.out.splitlines()[0]) == (0, f"Reading the board at {drive}.")
    assert tree(Path()).keys() == {
        "flower-shower-unfinished.txt",
        "flower-shower-last.txt",
        "ouch-unfinished.txt",
    }
    assert read_record("flower-shower-unfinished.txt").state.scores() == [5, -2]
    text = Path("flower-shower-unfinished.txt").read_text()
    assert text.startswith("# seat 2 is a bot: best\n")
    assert text.endswith("# stopped with a die still to land: roll 6\n")
    assert tree(drive) == before


def test_paused_matches_are_exported_and_named_in_a_backups_summary(run, drive, tree):
    save(drive, flower=FLOWER, paused=b"ouch:0 flower:1", paused0=OUCH, paused1=FLOWER[:-2])
    assert run("export").status == 0
    assert tree(Path()).keys() == {
        "flower-shower-unfinished.txt",
        "flower-shower-unfinished-2.txt",
        "ouch-unfinished.txt",
    }
    assert read_record("flower-shower-unfinished-2.txt").state.scores() == [5, 0]
    assert "unfinished Ouch!" in summary(drive)


def test_export_never_overwrites_or_repeats(run, drive, tree):
    save(drive, ouch=OUCH)
    Path("ouch-unfinished.txt").write_text("mine")
    assert "Wrote ouch-unfinished-2.txt" in run("export", drive).out
    assert "ouch-unfinished-2.txt holds this game already" in run("export", drive).out
    assert (len(tree(Path())), Path("ouch-unfinished.txt").read_text()) == (2, "mine")


def test_without_a_board_export_reads_the_simulator(run):
    assert "No saved game" in run("export").out
    save(paths.default_drive(), ouch=OUCH)
    assert f"the simulator's drive, {paths.default_drive()}" in run("export").out
    assert read_record("ouch-unfinished.txt").log == OUCH


def test_a_damaged_match_costs_nothing_else(run, drive, tree):
    save(drive, flower=FLOWER + b"\0", ouch=OUCH, last=b"\xff")
    result = run("export")
    assert (result.status, list(tree(Path()))) == (1, ["ouch-unfinished.txt"])
    assert "the unfinished game of Flower Shower is damaged" in result.err


def test_export_from_a_wrong_folder_or_a_ruined_save(run, drive):
    assert "is not a drive or a folder" in run("export", "nowhere").err
    (drive / SAVE).parent.mkdir()
    (drive / SAVE).write_bytes(b"noise" * 9000)
    assert "is damaged" in run("export").err


def test_export_writes_own_gardens_that_read_back_the_same(run, drive, tree):
    save(drive, garden1=HOUSE_A, garden2=b"", garden6=HOUSE_B)
    Path("own-1.garden").write_text("mine")
    assert run("export").status == 0
    assert "own-6.garden holds this garden already" in run("export").out
    assert sorted(tree(Path())) == ["own-1-2.garden", "own-1.garden", "own-6.garden"]
    assert Path("own-1.garden").read_text() == "mine"
    assert (read_garden("own-1-2.garden"), read_garden("own-6.garden")) == (HOUSE_A, HOUSE_B)


def test_a_damaged_garden_costs_nothing_else(run, drive, tree):
    save(drive, ouch=OUCH, garden1=HOUSE_A[:-1], garden2=HOUSE_B)
    result = run("export")
    assert (result.status, sorted(tree(Path()))) == (1, ["ouch-unfinished.txt", "own-2.garden"])
    assert "the garden Own 1 is damaged" in result.err


def test_deploy_takes_a_built_in_gardens_name(run, drive, release):
    assert "house-b is now the garden Own 1" in run("deploy", "--garden", "house-b").out
    assert read_save(drive) == {"garden1": HOUSE_B}
