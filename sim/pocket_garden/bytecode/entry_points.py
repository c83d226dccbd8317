"""What stays text: the board runs code.py, boot.py and safemode.py only as that."""

import re
from collections.abc import Collection

from pocket_garden.bytecode.linker import Line
from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER

NAMES = "names"
"""The module that `lib.core.loader` imports for the remaining names. Only its format can make it fail."""
UNREADABLE = "unreadable"
"""The module that says so. It prints, since a later CircuitPython may draw in other ways."""
ADVICE = b"""\
import time
print('''
This CircuitPython cannot
read Pocket Garden.

Install CircuitPython 10,
or update pocket-garden
and run its deploy again.
Your saves are safe.''', end='')
while True:
    time.sleep(1)
"""

_OPENING = f"""\
# Built by pocket-garden. The source is in {ARCHIVE}.
import sys
sys.path[:] = ['/{FOLDER}', '/lib']"""  # each folder on it costs an import three searches
# boot.py needs no such care: if it fails, it has not yet taken the drive from the computer.
_FIRST_IMPORT = f"""\
try:
    {{}}
except ValueError:
    try:
        import {NAMES}
    except ValueError:
        import {UNREADABLE}
    raise"""


def complete(path: str, lines: list[Line], modules: Collection[str]) -> list[Line]:
    """The linked lines of an entry point, with those that find `modules` or say that they are unreadable."""
    opening = [Line(text, f"{path}:1") for text in _OPENING.split("\n")]
    for at, (text, place) in enumerate(lines if path == "code.py" else ()):
        found = re.fullmatch(r"( *)((?:from|import) (\w+) .*)", text)
        if found and found[3] in modules:
            guarded = [Line(found[1] + each, place) for each in _FIRST_IMPORT.format(found[2]).split("\n")]
            return opening + lines[:at] + guarded + lines[at + 1 :]
    return opening + lines
