"""The trail's gardens, and the device's reader of them."""

import pytest

from edited import without_the_companion
from games.flower_shower.garden import Garden
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.trail import gardens
from games.flower_shower.trail.gardens import TRAIL_LENGTH, trail, trail_garden
from pocket_garden import FIRMWARE
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop.medals.measure import LEAST_GAP, unreachable_cans

TEXT = (FIRMWARE / "games/flower_shower/trail/gardens.txt").read_bytes()

# Saves and challenge codes name a garden by its place in this list. Never change or reorder it.
FROZEN = [
    "000104010701090000",  # First Sprout
    "00020b020e02100000",  # Two by Two
    "00010601070108010102010b020e0000",  # Helping Hand
    "01010601070108000102010301040000",  # Little Sips
    "0201050106010700010a021202140000",  # Another Go
    "0101030104010500010601070108020109010a010b0000",  # Rainbow
    "000105010701091820",  # Beanstalks
    "0001070107010702020e020e020e0000",  # Lucky Seven
    "010104010501060002070209020b0000",  # Dry Spell
    "0001080109010a020211021302150000",  # Puddles
    "0001060108020e1c2a",  # Sunflower
    "0101060107010800020c020e02100d1c",  # Toadstool
    "010107020e031500020c031204180000",  # Staircase
    "0001030107010b010206020e0216020209020e02130000",  # Seesaw
    "020106010701080001050109020e0e2a",  # Crossroads
    "00020d020d020d02020f020f020f1c1c",  # Triplets
    "010104010501060002080209020a02030d030f03110000",  # Desert
    "0001080109010a02021002110212010319031b031d0000",  # Flood
    "000208020a030f0202120214031b1226",  # Tug of War
    "000418041c042002041a041c041e0000",  # Long Rows
    "000102020d020f01010c0313031602020c021003151622",  # Wild Weeds
    "00030f03120315010311031403170203160319031c0000",  # Orchard
    "010106020d020f00030c0310041402041e042104241622",  # Treasure Map
    "000414041a0420010416041c0422020418041e04241424",  # Great Garden
]


def test_the_order_and_the_bytes_are_frozen():
    assert [(garden.number, garden.data.hex()) for garden in trail()] == list(enumerate(FROZEN))
    assert sum(not line.startswith(b"#") for line in TEXT.splitlines()) == TRAIL_LENGTH == 24


def test_they_differ_and_run_from_the_smallest_to_the_largest():
    everything = list(trail())
    assert len({garden.data for garden in everything} - {HOUSE_A, HOUSE_B}) == TRAIL_LENGTH
    assert len({garden.name.lower() for garden in everything}) == TRAIL_LENGTH
    assert len({garden.idea for garden in everything}) == TRAIL_LENGTH
    assert (Garden(everything[0].data).turns, Garden(everything[-1].data).turns) == (9, 49)


def test_each_fits_the_screen_and_can_be_filled():
    assert TEXT.isascii()
    for garden in trail():
        bronze, silver, gold = garden.medals
        assert 0 < len(garden.name) <= 12 and not garden.name.startswith(("House", "Own"))
        assert len(garden.idea) <= 28 and garden.idea.endswith(".")
        assert 0 < bronze <= silver - LEAST_GAP <= gold - 2 * LEAST_GAP
        assert not list(unreachable_cans(Garden(garden.data)))


def test_a_garden_is_found_by_its_number():
    assert [vars(trail_garden(number)) for number in range(TRAIL_LENGTH)] == [vars(each) for each in trail()]
    for number in (-1, TRAIL_LENGTH):
        with pytest.raises(ValueError, match="no such garden"):
            trail_garden(number)


def test_an_abandoned_walk_leaves_no_file_open(monkeypatch):
    opened = []

    def watched_open(*arguments):
        opened.append(open(*arguments))  # noqa: SIM115
        return opened[-1]

    monkeypatch.setattr(gardens, "open", watched_open, raising=False)
    walk = trail()
    assert next(walk).number == 0
    assert opened and all(file.closed for file in opened)


def test_an_editor_may_change_the_line_ends(monkeypatch, tmp_path):
    before = [vars(garden) for garden in trail()]
    (tmp_path / "gardens.txt").write_bytes(TEXT.rstrip().replace(b"\n", b"\r\n\r\n"))
    monkeypatch.setattr(gardens, "_FILE", tmp_path / "gardens.txt")
    assert [vars(garden) for garden in trail()] == before


@pytest.mark.parametrize(
    "text",
    [b"", TEXT[:-20], TEXT[: TEXT.rindex(b"Great")], TEXT.replace(b"4x", b"4?")],
    ids=["empty", "cut", "short", "garbled"],
)
def test_a_damaged_file_is_an_error_and_not_another_garden(monkeypatch, tmp_path, text):
    (tmp_path / "gardens.txt").write_bytes(text)
    monkeypatch.setattr(gardens, "_FILE", tmp_path / "gardens.txt")
    with pytest.raises(OSError, match="damaged"):
        _ = trail_garden(TRAIL_LENGTH - 1).data


def test_the_linked_build_reads_the_same_on_micropython():
    interpreter_or_skip()
    program = (
        "from games.flower_shower.trail.gardens import trail, trail_garden\n"
        "for each in list(trail()) + [trail_garden(23)]:\n"
        "    print(each.number, each.name, each.idea, list(each.data), each.medals)\n"
    )
    built = build(without_the_companion(drive_files()) | {"code.py": program.encode()})
    with MicroPythonDevice(files=built.files) as device:
        assert device.console.splitlines() == [
            f"{each.number} {each.name} {each.idea} {list(each.data)} {each.medals}"
            for each in [*trail(), trail_garden(23)]
        ]
