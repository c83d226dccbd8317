"""What stays text: the board runs code.py, boot.py and safemode.py only as that."""

from pocket_garden.bytecode.linker import Line
from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER

NAMES = "names"
"""The module that lists every name. It has no code, so it can fail only by being unreadable."""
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
_LOAD_NAMES = f"""
try:
    import {NAMES}
except ValueError:
    import {UNREADABLE}
del sys.modules['{NAMES}'], {NAMES}"""


def complete(path: str, lines: list[Line]) -> list[Line]:
    """The linked lines of an entry point, after those that let it find the bytecode."""
    opening = _OPENING + _LOAD_NAMES * (path == "code.py")
    return [Line(text, f"{path}:1") for text in opening.split("\n")] + lines
