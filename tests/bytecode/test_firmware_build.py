"""The build of our own firmware."""

import json
from pathlib import PurePosixPath

import pytest

from edited import planted
from games import MENU
from generated import console, program
from pocket_garden.bytecode import build, strip
from pocket_garden.bytecode.layout import START_UP
from pocket_garden.bytecode.name_table import names_in
from pocket_garden.bytecode.source_map import read_map
from pocket_garden.cli import main
from pocket_garden.drive.contents import drive_files, shipped_files
from pocket_garden.save_layout import SAVE_FILES
from pocket_garden.translations.catalogue import language_codes
from pocket_garden.virtual import BOARDS
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop.bench.runs import evening, whole_game


def test_only_what_must_run_on_any_circuitpython_is_text():
    built = build(drive_files())
    text = [path for path in built.files if path.endswith(".py")]
    assert text == ["boot.py", "code.py", "pg/unreadable.py", "safemode.py"]
    assert {content[:4] for path, content in built.files.items() if path.endswith(".mpy")} == {b"C\6\0\37"}
    assert len({path.lower() for path in built.files}) == len(built.files)  # FAT ignores case


def test_the_name_table_does_not_grow_during_play():
    interpreter_or_skip()

    def pools(device):
        device.evaluate("__import__('micropython').qstr_info()")
        counts = dict(part.split("=") for part in device.console.splitlines()[-1].split(": ")[1].split(", "))
        return int(counts["n_pool"]), int(counts["n_qstr"])

    run = evening("ouch")
    with run.switched_on(MicroPythonDevice) as device:
        device.evaluate("app.screen.shown if 0 else app.screen.index if 0 else 0")  # the walk's own names
        pools_before, names_before = pools(device)
        run.walk(device)
        pools_after, names_after = pools(device)
    assert pools_after == pools_before and names_after - names_before < 40


def test_a_new_game_adds_few_names():
    files = planted("games/__init__.py", "MENU = (", 'MENU = (\n    listed("games.pig"),')
    with_pig, without = (
        set(names_in(each["pg/names.mpy"])) for each in (build(files).files, shipped_files())
    )
    assert 0 < len(with_pig) - len(without) <= 25  # for five modules with three screens


def test_the_virtual_board_plays_a_built_drive(tmp_path, capsys):
    assert main(["build", str(tmp_path / "drive")]) == 0
    capsys.readouterr()
    assert (
        main(["play", "--headless", "--firmware", str(tmp_path / "drive"), "--keys", "A A B A", "--json"])
        == 0
    )
    assert json.loads(capsys.readouterr().out)["screen"] == "flower-play"


def test_trace_leads_from_the_boards_words_to_the_source(tmp_path, capsys):
    lines = read_map(shipped_files()).lines
    file, number = next(
        (file, at) for file in lines for at, place in enumerate(lines[file], 1) if "dice.py" in place
    )
    path, line = lines[file][number - 1].split(":")
    (tmp_path / "crash.txt").write_text(
        f'Traceback:\r\n  File "/{file}", line {number}, in ab\r\nOops\r\n', "utf-16"
    )
    for what in (tmp_path / "crash.txt", f"{file}:{number}"):
        assert main(["trace", str(what)]) == 0
        assert f'File "{path}", line {line}\n' in capsys.readouterr().out
    assert main(["trace", "zz:1"]) == 1 and "names no line" in capsys.readouterr().err


def test_the_drive_fits_a_pybadge_with_its_save_and_room_to_spare():
    cluster = 1024
    sizes = [len(content) for content in shipped_files().values()]
    ours, saves = (sum(-(-size // cluster) for size in each) for each in (sizes, SAVE_FILES.values()))
    folders = len({folder for path in shipped_files() for folder in PurePosixPath(path).parents})
    has_additions = (len(MENU), len(language_codes())) != (6, 3)  # an owner's, which that room is for
    tables, for_the_owner = 32, 0 if has_additions else 100  # KiB
    assert (ours + saves + 2 * folders + tables + for_the_owner) * cluster <= BOARDS["pybadge"].drive_bytes


def test_what_start_up_loads_is_named_rightly():
    assert {name for names in read_map(shipped_files()).modules.values() for name in names} >= set(START_UP)


@pytest.mark.parametrize("game", ["flower", "ouch"])
def test_a_game_comes_in_one_file(game):
    interpreter_or_skip()
    files = "len({id(module) for module in sys.modules.values()})"
    with whole_game(game).switched_on(MicroPythonDevice) as device:
        at_home = device.evaluate(files)
        device.press("A A")
        assert device.screen.startswith(game) and device.evaluate(files) <= at_home


def test_a_board_that_cannot_read_the_bytecode_says_what_to_do_and_leaves_the_drive_to_the_computer():
    interpreter_or_skip()
    files = shipped_files()
    files |= {path: code[:1] + b"\7" + code[2:] for path, code in files.items() if path.endswith(".mpy")}
    with MicroPythonDevice(files=files, expect_faults=True) as device:
        assert "Install CircuitPython 10" in device.console.rpartition("incompatible .mpy file")[2]
        assert device.evaluate("__import__('storage').getmount('/').readonly")


def test_any_other_value_error_is_left_to_show():
    said = console(build(program("raise ValueError('mine')\ndef main(): pass", {})).files)
    assert "ValueError: mine" in said and "CircuitPython" not in said


def test_of_a_library_only_what_is_named_is_shipped():
    code = shipped_files()["lib/adafruit_display_text/__init__.mpy"]
    assert b"wrap_text_to_lines" in code and b"LabelBase" not in code
    label = b"from adafruit_display_text import LabelBase"
    library = drive_files()["lib/adafruit_display_text/__init__.py"]
    assert b"class LabelBase" in strip.unnamed_dropped("library.py", library, [label])


def test_a_route_that_is_called_before_start_up_is_through_still_leads_to_its_screen():
    interpreter_or_skip()
    files = drive_files()
    files["games/__init__.py"] += b"\nprint('opened', MENU[2].setup().name)\n"
    with MicroPythonDevice(files=build(files).files) as device:
        assert "opened boxed" in device.console and device.screen == "home"
