"""Small programs, built and run on MicroPython. Each must print what its source prints."""

import re

import pytest

from generated import console, program
from pocket_garden.bytecode import build

# Each is lib/a.py, lib/b.py, and perhaps other files.
PROGRAMS = {
    "numbers, shadowed and negative": (
        """
        from lib.b import LOW, HIGH, NAME, BIG
        from lib import b
        def main():
            def inner(LOW): return LOW + HIGH
            print(LOW ** 2, inner(1), [HIGH for HIGH in (7,)], b.LOW)
            print(NAME.upper(), HIGH.to_bytes(1, "big"), BIG)
        """,
        "LOW, _, HIGH = range(-3, 3, 2)\nNAME = 'pig' * HIGH\nBIG = 1 << 40",
    ),
    "the same names in two modules": (
        "from lib.b import f as g\nITEMS = [1]\ndef f(): return ITEMS\ndef main(): print(f(), g())",
        "ITEMS = [2]\ndef f(): return ITEMS",
    ),
    "methods that subclasses must write": (
        """
        from lib.b import Base, Bare
        class Whole(Base, Bare):
            def part(self): return 1
        def main():
            print(Whole().twice())
            try: Base().twice()
            except Exception: print("not written")
        """,
        "class Base:\n def part(self): raise NotImplementedError\n def twice(self): return 2 * self.part()\n"
        "class Bare:\n def part(self): raise NotImplementedError",
    ),
    "globals that change, and closures": (
        """
        from lib.b import bump
        def main():
            total = 0
            def add(step):
                nonlocal total
                total += step
            add(bump()); add(bump())
            print(total, [last := each for each in (1, 2)], last)
        """,
        "COUNT = 0\ndef bump():\n    global COUNT\n    COUNT += 1\n    return COUNT",
    ),
    "inheritance, keywords and attributes set from outside": (
        """
        from lib.b import Base
        class Left(Base):
            def __init__(self): super().__init__(amount=2); self.leftish = 3
        class Right(Base):
            rightish = 5
            doubled = rightish * 2
        def main():
            left, right = Left(), Right(1)
            left.rightish = 9
            print(left.held, left.leftish, left.rightish, right.doubled, hasattr(right, "leftish"))
        """,
        "class Base:\n    def __init__(self, amount): self.held = amount",
    ),
    "strings of every length and kind": (
        """
        def main():
            word, wide = "é", 6
            print(f"{word!r:>{wide}}{{}}", f"{1:+d}", "", "x", "ten letter")
            print("eleven long", ("a", b"b"), __name__)
        """,
        "",
    ),
    "an import only for what it does": (
        "from lib.b import ONE\ndef main(): print(ONE)",
        "ONE = 1\nprint('b')",
    ),
    "an import that comes later": (
        "def main():\n    print('a')\n    from lib.b import ONE, two\n    print(ONE, two())",
        "print('b')\nONE = 1\ndef two(): return 2",
    ),
    "two modules that add to a third's list, which a fourth counts": (
        """
        from lib.z import ITEMS
        from lib import y, b
        from lib.count import COUNT
        def main(): print(ITEMS, COUNT)
        """,
        "from lib.z import ITEMS\nITEMS.append('b')",
        {
            "lib/y.py": "from lib.z import ITEMS\nITEMS.append('y')",
            "lib/z.py": "ITEMS = []",
            "lib/count.py": "from lib.z import ITEMS\nCOUNT = len(ITEMS)",
        },
    ),
    "a route that outlives the module that made it": (
        """
        from lib.core.loader import Loader
        from lib.route import route
        def main():
            way = Loader().run_and_unload(lambda: route("lib.b.way")()())
            print(way()())
        """,
        "from lib.route import route\ndef way(): return route('lib.pack.c.answer')",
        {"lib/pack/__init__.py": "print('pack')", "lib/pack/c.py": "def answer(): return 42"},
    ),
    "a manifest that is listed only when asked for": (
        """
        from lib.manifest import listed
        def main():
            print("first")
            print(listed("lib.b") if len("a") else listed("lib.c"))
        """,
        "print('b')\nMANIFEST = ['b']",
        {"lib/c.py": "print('c')\nMANIFEST = ['c']"},
    ),
    "a route that is taken during start-up, to what start-up has yet to load": (
        "from lib import b\nfrom lib.late import LATE\ndef main(): print(b.EARLY, LATE)",
        "from lib.route import route\nEARLY = route('lib.c.grow')()()",
        {
            "lib/c.py": "from lib.late import LATE\ndef grow():\n    LATE.append(1)\n    return LATE",
            "lib/late.py": "print('late')\nLATE = []",
        },
    ),
    "a later import that leads back to a module while it runs": (
        "from lib.b import RESULT\ndef main(): print(RESULT)",
        "print('b')\nBASE = [1]\n"
        "def later():\n    from lib.c import more\n    return more()\nRESULT = later()",
        {"lib/c.py": "from lib.b import BASE\ndef more(): return BASE + [2]"},
    ),
    "two exceptions of one name, with a base that is worked out": (
        """
        from lib.b import Jam as Other
        class Jam([KeyError][0]): pass
        def main(): print(repr(Jam(1)), repr(Other(2)), isinstance(Other(2), Jam))
        """,
        "Base = OSError\nclass Jam(Base): pass",
    ),
    "a class that is printed": ("class Seed: pass\ndef main(): print(type(Seed()), Seed().__class__)", ""),
    "arguments from a dict": ("def f(amount): return amount\ndef main(): print(f(**{'amount': 1}))", ""),
}


def source_of(a, b="", others=None):
    return program(a, {"lib/b.py": b, **(others or {})})


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_built_program_does_what_its_source_does(name):
    source = source_of(*PROGRAMS[name])
    built, expected = build(source), console(source)
    assert expected and "Traceback" not in expected
    assert console(built.files) == expected


def test_a_traceback_leads_to_the_sources_file_and_line():
    a = '"""Doc."""\nfrom lib.b import fail\n\n\ndef main() -> None:\n'
    a += '    """Doc."""\n    fail(\n        0\n    )\n'
    b = "# A comment.\n\ndef fail(by: int) -> float:\n    if by == 0:\n\n        return 1 / by\n"
    places = re.findall(r'File "([\w/.]+)", line (\d+)', console(build(source_of(a, b)).files))
    assert places[-3:] == [("code.py", "2"), ("lib/a.py", "7"), ("lib/b.py", "6")]


def test_relative_imports_are_followed():
    """Against the answer, since the stand-ins cannot run these as source."""
    pack = {
        "lib/pack/__init__.py": "from .c import THREE",
        "lib/pack/c.py": "from ..b import ONE\nTHREE = 3 * ONE\n"
        "def two():\n    from .d import TWO\n    return TWO",
        "lib/pack/d.py": "TWO = 2",
    }
    a = "from . import b\nfrom .pack import THREE, c\ndef main(): print(b.ONE, c.two(), THREE)"
    assert console(build(source_of(a, "ONE = 1", pack)).files).split() == ["1", "2", "3"]
