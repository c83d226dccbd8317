"""Pocket Garden on the desktop: the virtual board and the `pocket-garden` command."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKAGED = _PACKAGE / "firmware"

FIRMWARE = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parent.parent
"""The folder that holds code.py: inside the installed package, or the checkout itself."""

# Appended, never put first: the firmware's code.py would hide the standard module `code`.
if str(FIRMWARE) not in sys.path:
    sys.path.append(str(FIRMWARE))
