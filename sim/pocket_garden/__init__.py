"""Pocket Garden on the desktop: the virtual board and the `pocket-garden` command."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKAGED = _PACKAGE / "firmware"

FIRMWARE = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parent.parent
"""The folder that holds code.py: inside the installed package, or the checkout itself."""

# Last, even if `python -m` has put it first: the firmware's code.py would hide the standard module `code`.
sys.path[:] = [
    *(entry for entry in sys.path if not entry or os.path.realpath(entry) != str(FIRMWARE)),
    str(FIRMWARE),
]
