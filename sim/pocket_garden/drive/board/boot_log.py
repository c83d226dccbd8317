"""What boot_out.txt says about the last start, in any of CircuitPython's languages."""

import contextlib
import hashlib
import re
from pathlib import Path

from pocket_garden.bytecode.source_map import ARCHIVE, read_map
from pocket_garden.drive.board.finder import BOOT_OUT

_MOST_BYTES = 4096  # the board writes at most 512
_FRAME_OR_ERROR = re.compile(r'  \S* ?"[^"]+"|[A-Za-z]*(Error|Exception):')


def read_log(drive: Path) -> str:
    with (drive / BOOT_OUT).open("rb") as file:
        return file.read(_MOST_BYTES).decode(errors="replace")


def board_tag(log: str) -> str:
    """A short name for this very board, which outlasts formatting. Empty if there is no serial number."""
    serial = re.search(r"(?m)^UID ?: ?([0-9A-F]+)", log)
    return hashlib.sha256(serial[1].encode()).hexdigest()[:6] if serial else ""


def traceback(drive: Path, log: str) -> list[str]:
    """Its lines, led back to the source if the drive has the map; none if boot.py ended well."""
    lines = log.strip().splitlines()
    start = next((at for at, line in enumerate(lines) if _FRAME_OR_ERROR.match(line)), None)
    if start is None:
        return []
    text = "\n".join(lines[start:])
    with contextlib.suppress(OSError, RuntimeError):  # the drive may well be damaged
        text = read_map({ARCHIVE: (drive / ARCHIVE).read_bytes()}).translate(text)
    return text.splitlines()
