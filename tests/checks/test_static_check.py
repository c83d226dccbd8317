"""The built drive passes the static check, and each kind of planted fault fails it."""

import pytest

from pocket_garden.drive.contents import drive_files
from workshop.check import check

# Source whose last line is at fault, and a part of the message.
LACKING = {
    **{f"import {name}": f"no module {name}" for name in ("typing", "heapq", "hashlib", "enum", "os.path")},
    "from itertools import chain": "no module itertools",
    "import tilepalettemapper": "no module tilepalettemapper",
    "import pocket_garden": "no module pocket_garden",
    "import adafruit_ticks": "no module adafruit_ticks",
    "def late():\n    import functools": "no module functools",
    "if TYPE_CHECKING := False:\n    pass\nelse:\n    import abc": "no module abc",
    "from lib import nowhere": "no lib.nowhere",
    "from .match import nothing": "no lib.match.nothing",
    "from lib.match import Callable": "no lib.match.Callable",
    "from adafruit_display_text import bitmap_label": "no adafruit_display_text.bitmap_label",
    "from random import shuffle": "no random.shuffle",
    "import math\nmath.inf": "no math.inf",
    "import math as m\nm.log2(8)": "no math.log2",
    "import struct\nstruct.Struct('B')": "no struct.Struct",
    "import sys\nsys.print_exception": "no sys.print_exception",
    "import time\ntime.ticks_ms()": "no time.ticks_ms",
    "import gc\ngc.threshold(1)": "no gc.threshold",
    "import os\nos.path.join('a')": "no os.path",
    "import displayio\ndisplayio.Sprite": "no displayio.Sprite",
    "import displayio\ndisplayio.Display": "no displayio.Display",
    "import displayio\ndisplayio.Group().clear()": "no displayio.Group.clear",
    "from bitmaptools import replace_color": "no bitmaptools.replace_color",
    "format(1)": "no name format",
    "try:\n    pass\nexcept FileNotFoundError: pass": "no name FileNotFoundError",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import cast\ncast(int, 1)": "no name cast",
    "next(iter([]), None)": "takes no default",
    "zip([], [], strict=True)": "zip() takes no arguments by name",
    "'a b'.split(maxsplit=1)": "split() takes no arguments by name",
    "'a'.ljust(3)": "no str.ljust",
    "def f(name: str | None):\n    return name and name.title()": "no str.title",
    "def f(untyped):\n    return untyped.zfill(3)": "no method zfill",
    "def f(log: bytearray):\n    log.pop()": "no bytearray.pop",
    "def f(n: int):\n    return n.bit_count()": "no int.bit_count",
    "def f(log: bytearray):\n    return 3 in log": "look for a number",
    "def f(log: bytearray):\n    del log[2:]": "cannot delete",
    "def f(word: str):\n    return word[::-1]": "with a step",
    "def f(row: list[int]):\n    row[::2] = [1]": "with a step",
    "def f(name: str):\n    return '%-8s%d' % (name, 1)": "by its bytes",
    "def f(name: str):\n    return f'{name:>8}'": "by its bytes",
    "Row = list[int]": "only in an annotation",
    "match 1:\n    case 1: pass  # on line 1": "no match statement",
    "try: pass\nexcept* OSError: pass  # on line 1": "no except*",
    "[*range(3), 4]": "no * in a list",
    "x = *range(3), 4": "no * in a list",
    "{**{}}": "no ** in a dict",
    "def f(a, /): pass": "positional-only",
    "class A(metaclass=type): pass": "metaclasses",
    "with (open('a') as a, open('b') as b): pass": "brackets around",
    "f'{1}' f'{2}'": "join an f-string",
    "'{}' f'{2}'": "join an f-string",
    "rf'{1}'": "raw f-strings",
    "def f(:": "syntax",
}
PLANTED = {f"lib/planted_{at}.py": case for at, case in enumerate(LACKING.items())}
PLANTED |= {
    "lib/adafruit_display_text/unguarded.py": ("from typing import Optional", "no module typing"),
    "hardware/pin.py": ("import board\nboard.GP0", "no board.GP0"),
    "hardware/newer.py": ("import supervisor\nsupervisor.runtime.display", "no supervisor.Runtime.display"),
    "hardware/reason.py": ("import supervisor\nsupervisor.SafeModeReason.RAIN", "SafeModeReason.RAIN"),
    "hardware/up.py": ("import games.ouch.cards", "hardware/ may not import games/"),
    "lib/up.py": ("from games.ouch import cards", "lib/ may not import games/"),
    "lib/across.py": ("import hardware", "lib/ may not import hardware/"),
    "lib/driver.py": ("import keypad", "only hardware/ may import keypad"),
    "games/ouch/across.py": ("from hardware import profiles", "games/ may not import hardware/"),
    "games/ouch/driver.py": ("import neopixel", "only hardware/ may import neopixel"),
    "games/ouch/other.py": ("from games.flower_shower import garden", "only the companion"),
    "games/ouch/tidy.py": ("import gc", "games/ may not import gc"),
    "games/ouch/loading.py": ("from lib.core.loader import collect", "may not import lib.core.loader"),
    "games/ouch/short.py": ("caught = MemoryError", "games/ may not use MemoryError"),
    "lib/way.py": (
        "from lib.route import route\nroute('games.ouch.rules.Ouch')",
        "lib/ may not import games/",
    ),
    "games/third/rules.py": ("import random", "rules may not reach"),
    "games/fourth/rules.py": ("from lib.ui import kit", "lib.ui.kit > "),
}

# Each looks like one of the faults above.
HARMLESS = """
from __future__ import annotations
import time
from lib import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
    Row = list[int]

class Page:
    def title(self) -> str:
        return "typing"

def f(page: Page, row: list[int], log: bytes, time: Any, *rest: tuple[int, ...]) -> Row | None:
    first, *others = row[::-1]
    seen: dict[int, Any] = {}
    format = time.ticks_ms
    with (open("a") if first else open("b")) as file:
        print(page.title(), 3 in log, row.pop(), format, file, seen, *others, sep="")
    return sorted(row, key=abs) if f"{first:>3}" " and" else None

time.sleep(match.BEST)
"""


@pytest.fixture(scope="module")
def faults():
    """One run for all cases, since each run has mypy read the whole drive."""
    files = drive_files() | {path: source.encode() for path, (source, _) in PLANTED.items()}
    return check(files | {"lib/harmless.py": HARMLESS.encode()})


def test_the_built_drive_and_harmless_code_pass(faults):
    assert [str(fault) for fault in faults if fault.path not in PLANTED] == []


def test_each_planted_fault_is_found_on_its_line(faults):
    missed = [
        source
        for path, (source, message) in PLANTED.items()
        if not any(
            fault[:2] == (path, 1 if "on line 1" in source else source.count("\n") + 1)
            and message in fault.message
            for fault in faults
        )
    ]
    assert missed == []
