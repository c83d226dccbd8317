"""Small programs, built and run on MicroPython. Each must print what its source prints."""

import re
from textwrap import dedent

import pytest

from pocket_garden.bytecode import build
from pocket_garden.errors import UserError
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip

CODE = "from lib.a import main\nmain()\n"
# Each is lib/a.py and lib/b.py.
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
    "arguments from a dict": ("def f(amount): return amount\ndef main(): print(f(**{'amount': 1}))", ""),
}


def source_of(a, b=""):
    return {
        "code.py": CODE.encode(),
        "lib/__init__.py": b"",
        "lib/a.py": dedent(a).encode(),
        "lib/b.py": b.encode(),
    }


def console(files):
    interpreter_or_skip()
    with MicroPythonDevice(files=files, expect_faults=True) as device:
        return device.console


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_built_program_does_what_its_source_does(name):
    a, b = PROGRAMS[name]
    built, expected = build(source_of(a, b)), console(source_of(a, b))
    assert expected and "Traceback" not in expected
    assert console(built.files) == expected


def test_a_traceback_leads_to_the_sources_file_and_line():
    a = '"""Doc."""\nfrom lib.b import fail\n\n\ndef main() -> None:\n'
    a += '    """Doc."""\n    fail(\n        0\n    )\n'
    b = "# A comment.\n\ndef fail(by: int) -> float:\n    if by == 0:\n\n        return 1 / by\n"
    places = re.findall(r'File "([\w/.]+)", line (\d+)', console(build(source_of(a, b)).files))
    assert places[-3:] == [("code.py", "2"), ("lib/a.py", "7"), ("lib/b.py", "6")]


@pytest.mark.parametrize("line", ["def f(:", "match 1:\n    case 1: pass"])
def test_what_does_not_compile_is_refused_with_its_place(line):
    with pytest.raises(UserError, match=r"lib/a\.py:3"):
        build(source_of(f"def main(): pass\n\n{line}"))
