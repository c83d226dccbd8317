"""Small programs for the build, made from a seed, and what they print on MicroPython.

A program is a few modules that import each other in any order, at the top level and later, and are unloaded
by the firmware's own loader. Their statements are the kinds whose meaning a build could change.
"""

import random
import re
from textwrap import dedent, indent

from pocket_garden import FIRMWARE
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip

MODULES = ("lib.m0", "lib.m1", "lib.pack.m2", "lib.pack", "lib.m4", "lib.pack.m5", "lib.m6", "lib.m7")
"""Each may import only those before it."""
_WORDS = ("stake", "wager", "tally", "purse", "marker", "total", "bonus")
_CHOICES = {"<truth>": ("True", "False"), "<shelved>": ("DEPTH", "SHELF"), "<static>": ("@staticmethod", "")}

# In a piece, <a>, <b> and <c> are different attributes, <n> is a number, <s> a string, and @ makes a name
# unique. What stands above the dashes goes at a module's top level, and the rest into its function `run`.
PIECES = {
    "appending as it is imported": "from lib.log import LOG\nLOG.append(<s>)\n---\nprint(LOG)",
    "counting as it is imported": "from lib.log import LOG\nCOUNT@ = len(LOG)\n---\nprint(COUNT@)",
    "a default that does something": "from lib.log import note\ndef unused@(x=note(<s>)): pass\n---\npass",
    "a list that lasts": "KEPT@ = []\n---\nKEPT@.append(<n>)\nprint(KEPT@)",
    "a list, or the constant beside it": """
        from lib.shelf import <shelved> as THING@
        ---
        print(THING@ if THING@ == 2 else THING@.append(<n>) or THING@)""",
    "a global that changes": """
        SEEN@ = <n>
        def bump@():
            global SEEN@
            SEEN@ += 1
            return SEEN@
        ---
        print(bump@(), SEEN@)""",
    "numbers": "LOW@, HIGH@ = -<n>, <n> << 28\n---\nprint(LOW@ ** 2, HIGH@, [LOW@ for LOW@ in (1,)])",
    "the same string": """
        from lib.phases import ROLLING as ROLLING@, rolling as rolling@, waiting as waiting@
        ---
        phase, other = rolling@(), "waiting"
        print(phase is ROLLING@, phase is not ROLLING@, waiting@() is other, phase is other)""",
    "an aliased base": """
        class Plain@:
            def __init__(self): self.<a> = <n>
        Base@ = Plain@
        class Doubled@(Base@):
            def __init__(self):
                super().__init__()
                self.<b> = 'doubled'
        ---
        print(Doubled@().<a>, Doubled@().<b>)""",
    "a class in a function": """
        class Outer@:
            <a> = <n>
        def derive@(base):
            class Inner(base):
                <b> = 'inner'
            return Inner()
        ---
        print(derive@(Outer@).<a>, derive@(Outer@).<b>)""",
    "a self that is something else": """
        class Target@:
            def __init__(self): self.<a>, self.<b> = <n>, <n>
        class Helper@:
            <static>
            def mark(self): self.<c> = 'marked'
        ---
        target = Target@()
        Helper@.mark(target)
        print(target.<a>, target.<b>, target.<c>)""",
    "an attribute set from outside": """
        class Host@:
            def __init__(self): self.<a> = <n>
        class Guest@:
            <b> = None
        ---
        host = Host@()
        host.<b> = 'planted'
        print(host.<a>, host.<b>, Guest@().<b>)""",
    "a class body that reads a global": """
        TABLE@ = [<n>]
        class Reader@:
            <a>, <b> = 1, 2
            <c> = TABLE@
            def get(self, table=TABLE@): return self.<c>, table
        ---
        print(Reader@().get(), hasattr(Reader@, '<a>'))""",
    "an error's words and name": """
        class Trouble@(ValueError): pass
        class Jam@(Trouble@): pass
        ---
        try: raise ValueError(<s>)
        except ValueError as error: print(str(error))
        try: raise Jam@(<s>)
        except Trouble@ as error: print(repr(error))""",
    "a class's name": "class Sprout@: pass\n---\nprint(type(Sprout@()).__name__)",
    "an override that refuses": """
        class Able@:
            def <a>(self): return 'able'
        class Unable@(Able@):
            <b> = <n>
            def <a>(self): raise NotImplementedError
        ---
        try: print(Unable@().<a>())
        except NotImplementedError: print('unable')""",
    "a copy": """
        class Twin@:
            def __init__(self, value): self.<a>, self.<b> = value, <n>
            def copy(self):
                twin = Twin@(0)
                for name, value in self.__dict__.items():
                    setattr(twin, name, value)
                return twin
        ---
        print(Twin@(<s>).copy().<a>)""",
    "a built-in module's function": """
        class Ruler@:
            def floor(self): return <n>
        ---
        import math
        print(math.floor(2.5), Ruler@().floor())""",
    "keywords and closures": """
        def scale@(amount, factor=2):
            def inner(step): return amount * factor + step
            return inner
        ---
        print(scale@(factor=<n>, amount=3)(1), f'{<n>:>4}|{{}}')""",
    "checking types": """
        TYPE_CHECKING = <truth>
        ---
        if TYPE_CHECKING: print('checking')
        if not TYPE_CHECKING: print('running')
        else: print('not running')""",
    "an import that fails at first": """
        from lib.log import fail_once
        fail_once(<s>)
        ---
        pass""",
}
_PHASES = """
ROLLING = "rolling"
def rolling(): return ROLLING
def waiting(): return "waiting"
"""
_LOG = """
LOG = []
def note(word): LOG.append(word)
def fail_once(word):
    if "!" + word not in LOG:
        note("!" + word)
        raise OSError(word)
"""
_MAIN = """
from lib.core.loader import Loader
from lib.log import LOG
from lib.route import route
def attempt(way):
    for _ in range(9):
        try: return way()()
        except OSError as error: print("failed", error)
def main():
    loader, marks = Loader(), []
"""


def _piece(chance, text, number):
    for letter, word in zip("abc", chance.sample(_WORDS, 3), strict=True):
        text = text.replace(f"<{letter}>", f"{word}{chance.randrange(9)}")
    text = re.sub("<n>", lambda _: str(chance.randrange(1, 99)), text)
    text = re.sub("<s>", lambda _: repr(chance.choice(_WORDS) * chance.choice((1, 3))), text)
    text = re.sub(r"(?<=\w)@", str(number), text)
    for gap, choices in _CHOICES.items():
        text = text.replace(gap, chance.choice(choices))
    return dedent(text).strip().split("\n---\n")


def _import(chance, user, other, number):
    """An import for the top level and a use of it, in one of the ways to write them."""
    package, _, last = other.rpartition(".")
    ways = [
        (f"from {other} import run as run{number}", f"run{number}()"),
        (f"from {other} import SIZE as SIZE{number}", f"print(SIZE{number})"),
        (f"from {package} import {last} as module{number}", f"module{number}.run()"),
        ("", f"from {other} import run as later\nlater()"),
    ]
    if user != package:  # MicroPython cannot do this while the package is loading
        ways.append((f"import {other} as module{number}", f"print(module{number}.SIZE)"))
    return chance.choice(ways)


def _module(chance, name, theme):
    earlier = MODULES[: MODULES.index(name)]
    if name == "lib.pack":  # which its own modules import, without naming it
        earlier = earlier[-1:]
    elif name == "lib.pack.m2":
        earlier = earlier[:2]
    others = chance.sample(earlier, min(len(earlier), chance.randrange(4)))
    parts = [_import(chance, name, other, number) for number, other in enumerate(others)]
    chosen = [theme, *chance.sample(list(PIECES), chance.randrange(2))]
    chosen += ["appending as it is imported"] * (chance.random() < 0.6)
    parts += [_piece(chance, PIECES[piece], number) for number, piece in enumerate(chosen)]
    if chance.random() < 0.5:
        chance.shuffle(parts)
    lines = [line for top, _ in parts for line in top.split("\n")]
    top = [line for line in lines if "lib.log" not in line]
    logs = sorted(
        {word for line in lines if "lib.log" in line for word in line.split("import ")[1].split(", ")}
    )
    opening = [f"from lib.log import {', '.join(logs)}"] if logs else []
    body = "\n".join([f"print('in {name}')", *(use for _, use in parts)])
    return "\n".join([*opening, *top, f"SIZE = {len(name)}", "def run():", indent(body, "    "), ""])


def _main(chance):
    steps, depth = [], 0
    for _ in range(16):
        if depth and chance.random() < 0.45:
            steps.append("loader.unload_since(marks.pop())")
            depth -= 1
        else:
            steps += ["marks.append(loader.mark())", f'attempt(route("{chance.choice(MODULES)}.run"))']
            depth += 1
    return _MAIN + indent("\n".join([*steps, "print(LOG, 'done')\n"]), "    ")


def generate(seed):
    """Every module has the seed's own piece, since many faults need two modules to show."""
    chance, theme = random.Random(seed), list(PIECES)[seed % len(PIECES)]
    texts = {name.replace(".", "/") + ".py": _module(chance, name, theme) for name in MODULES}
    texts["lib/pack/__init__.py"] = texts.pop("lib/pack.py")
    return program(
        _main(chance),
        {"lib/log.py": _LOG, "lib/shelf.py": "DEPTH = 2\nSHELF = []", "lib/phases.py": _PHASES, **texts},
    )


def program(main, others):
    """A drive whose code.py calls `main` in lib/a.py. It has the firmware's loader, routes and manifests."""
    texts = {"code.py": "from lib.a import main\nmain()\n", "lib/__init__.py": "", "lib/a.py": main, **others}
    ours = {
        path: (FIRMWARE / path).read_bytes()
        for path in ("lib/core/loader.py", "lib/route.py", "lib/manifest.py")
    }
    return ours | {path: dedent(text).encode() for path, text in texts.items()}


def console(files):
    interpreter_or_skip()
    with MicroPythonDevice(files=files, expect_faults=True, heap_kib=500) as device:
        return device.console
