"""Every module of release 1.0 still imports, with its public names. Never take one out of the list."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from edited import checkout
from pocket_garden import FIRMWARE
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files, shipped_files
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip

NAMES = json.loads((Path(__file__).parent / "names-1.0.json").read_text())
IMPORTS = [
    f"from {module} import {', '.join(names.split())}" if names else f"import {module}"
    for module, names in NAMES.items()
]
OTHER_FORMS = """
from lib import keys, words
import lib.kit, games.ouch.judge
from games.flower_shower import tiles, bot
from lib.ui import kit
assert lib.kit is kit and keys.A == 1 and words.BIG
assert tiles.BLANK == 0 and bot.think and games.ouch.judge.ENTRIES
print("all there")
"""
PROGRAM = "\n".join(IMPORTS) + OTHER_FORMS


def test_on_the_virtual_board(tmp_path):
    with Simulator(firmware=checkout(tmp_path, files={"code.py": PROGRAM})) as board:
        assert board.console == "all there\n"


@pytest.mark.parametrize("as_built", [False, True])
def test_on_micropython(as_built):
    interpreter_or_skip()
    files = drive_files() | {"code.py": PROGRAM.encode()}
    with MicroPythonDevice(files=build(files).files if as_built else files, heap_kib=2000) as device:
        assert device.console == "all there\n"


def test_on_the_desktop_those_that_need_no_board(tmp_path):
    plain = (
        "journal",
        "store",
        "results",
        "dice",
        "keys",
        "lights",
        "colours",
        "shelf",
        "writes",
        "outlook",
        "luck",
        "hint",
        "judge",
    )
    lines = [
        line
        for module, line in zip(NAMES, IMPORTS, strict=True)
        if module.rpartition(".")[2] in plain and not {"companion", "screens"} & set(module.split("."))
    ]
    program = f"import sys; sys.path.append({str(FIRMWARE)!r})\n" + "\n".join(lines)
    program += (
        "\nimport lib.saves.journal as new; assert Journal is new.Journal\nfrom games.ouch import outlook"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert len(lines) > 12 and (done.returncode, done.stderr) == (0, "")


def test_the_menus_lines_can_still_be_read_as_tuples():
    from games import MENU

    key, title, package, on_home = MENU[1]
    assert (key, title, package, on_home) == ("ouch", "Ouch!", "games.ouch", True)


def test_a_name_that_never_was_is_still_an_error(tmp_path):
    lines = ("import lib.nothing", "from lib.kit import nothing")
    program = "".join(f"try: {line}\nexcept ImportError: print('no')\n" for line in lines)
    with Simulator(firmware=checkout(tmp_path, files={"code.py": program})) as board:
        assert board.console == "no\nno\n"


def test_they_cost_the_board_nothing_when_unused():
    assert not any(b"legacy" in content for path, content in shipped_files().items() if path.endswith(".mpy"))
    with Simulator() as board:
        assert not [name for name in board.modules if "legacy" in name]
