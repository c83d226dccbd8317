"""What the build cannot keep, or the board cannot show, is refused with its file and line."""

import codecs
import re

import pytest

from generated import program
from pocket_garden.bytecode import build
from pocket_garden.errors import UserError

OTHERS = {
    "lib/b.py": "ONE = 1\nN = 0\ndef bump():\n    global N\n    N += 1\nclass Plain: pass",
    "lib/back.py": "\nfrom lib.a import main",
}
ROUTE, LISTED = "from lib.route import route\n", "from lib.manifest import Manifest, listed\n"
# The last line of each is at fault, and its message has these words.
REFUSED = {
    "def f(:": "",
    "def f(x): return x.__dict__": "__dict__",
    "def f(x): return getattr(x, '__dict__')": "__dict__",
    "def f(x): return dir(x)": "dir",
    "def f(x): return vars(x)": "vars",
    "def f(x, name): return getattr(x, 'on_' + name)": "name written out",
    "f = setattr": "name written out",
    "class f:\n def __getattr__(self, name): return 1": "__getattr__",
    "def f(x):\n try: x.stake\n except AttributeError: pass": "hasattr",
    "def f(g): return g.__name__": "type(x).__name__",
    "f = type('Made', (), {})": "class statement",
    "from collections import namedtuple\nf = namedtuple('P', 'x')": "write a class",
    "def f():\n import collections as c\n return c.namedtuple": "write a class",
    "def f(): return globals()": "dict",
    "def f(): return eval('1')": "dict",
    "def f(): return __import__('lib.b')": "route",
    "import sys as system\nf = system.modules": "route",
    "from sys import modules\nf = modules": "route",
    "from lib.b import *": "list the names",
    "import lib.b": "as NAME",
    "from lib.b import TWO": "no lib.b.TWO",
    "def f():\n from lib.c import ONE": "no lib.c.ONE",
    "def f():\n from lib import b": "import names from it",
    "from lib import b\nf = [b]": "as a value",
    "from lib import b\nb.ONE = 2": "changes lib.b",
    "from lib.b import N\nf = N": "lib/b.py changes N",
    "f = 2\nfrom lib.b import ONE as f": "two names",
    "import adafruit_lis3dh": "does not know the module",
    "from ...far import f": "full name",
    "len = len": "built-in",
    "SIZE = 1\nclass f: SIZE = SIZE": "the class's or the module's",
    "from lib.b import Plain\nBase = Plain\nclass f(Base, Plain): pass": "name each class",
    "def f(a, b, c): return a is b is c": "'and'",
    ROUTE + "f = route('lib.b.Plan')": "no lib.b.Plan",
    ROUTE + "f = route('Plain')": "full name",
    ROUTE + "def f(name): return route('lib.b.' + name)": "written out",
    ROUTE + "f = route": "only be called",
    LISTED + "f = (listed('lib.b'),)": "no lib.b.MANIFEST",
    LISTED + "f = Manifest('my pig', 'Pig', '', None)": "no space",
    LISTED + "f = Manifest(str(1), 'Pig', '', None)": "written out",
    LISTED + "g = Manifest('pig', 'Pig', '', None)\nf = Manifest(key='pig')": "also at lib/a.py:3",
}
COPY = """class f:
    def copy(self):
        twin = {}
        for name, value in self.__dict__.items(): {}"""
REFUSED[COPY.format("{}", "twin[name] = value")] = "__dict__"
REFUSED[COPY.format("f()", "setattr(twin, name, name)")] = "name"
REFUSED[COPY.format("print()", "setattr(twin, name, value)")] = "name"


def built(text, **others):
    return build(program(f"def main(): return f\n{text}", OTHERS | others)).files


@pytest.mark.parametrize("text", REFUSED)
def test_the_message_has_the_place_and_a_remedy(text):
    line = text.count("\n") + 2
    with pytest.raises(UserError, match=rf"^lib/a\.py:{line}: .*{re.escape(REFUSED[text])}"):
        built(text)


def test_what_only_the_board_cannot_compile_has_its_place_too():
    with pytest.raises(UserError, match=r"lib/a\.py:2"):
        built("match 1:\n    case 1: pass")


def test_a_circle_of_imports_is_named():
    with pytest.raises(UserError, match=r"lib/back\.py:2: lib\.a imports lib\.back imports lib\.a"):
        built("from lib import back")


def test_a_game_cannot_be_listed_twice():
    with pytest.raises(UserError, match=r"lib/a\.py:4: lib\.game is listed twice"):
        built(LISTED + "f = (listed('lib.game'),\nlisted('lib.game'))", **{"lib/game.py": "MANIFEST = []"})


def text_on_the_drive(content, path="games/pig/help.txt"):
    return build(program("def main(): pass", {}) | {path: content}).files[path]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("Title\n\nIt\u2019s a pig".encode(), '3: .*column 3 .*right single quotation mark.*write "\'"'),
        ("Title\r\nTen \u20ac".encode("cp1252"), "2: .*column 5 .*euro sign"),
        (b"One\ttwo", "1: .*a tab"),
        ("# \u0141ukasz".encode(), "1: .*l with stroke"),
        ("Title\nDvo\u0159ak".encode("utf-16"), "2: .*column 4 .*r with caron"),
    ],
)
def test_a_character_that_the_font_lacks(content, complaint):
    with pytest.raises(UserError, match=r"^games/pig/help\.txt:" + complaint):
        text_on_the_drive(content)


@pytest.mark.parametrize("content", [codecs.BOM_UTF8 + b"One\r\n\r\nTwo\r\n", b"One\r\rTwo\r"])
def test_text_as_other_editors_save_it_is_the_same_on_the_drive(content):
    assert text_on_the_drive(content) == b"One\n\nTwo\n"


def test_the_trails_comments_are_never_shown_and_may_have_any_character():
    assert text_on_the_drive("# \u0141\n".encode(), "games/x/gardens.txt") == "# \u0141\n".encode()
