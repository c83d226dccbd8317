"""Which board a drive belongs to, and whether the firmware can run on it."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from pocket_garden import FIRMWARE
from pocket_garden.drive.finder import BOOT_OUT, is_bootloader
from pocket_garden.errors import UserError

OLDEST = (9, 2, 1)
NEWEST_MAJOR = 10


@dataclass(frozen=True)
class Board:
    board_id: str
    version: str
    is_newer: bool  # than any CircuitPython that the firmware was written for


def supported_boards() -> list[str]:
    """The keys of the firmware's table of profiles, which is read since only a board can import it."""
    for node in ast.parse((FIRMWARE / "hardware" / "profiles.py").read_bytes()).body:
        match node:
            case ast.Assign([ast.Name("PROFILES")], ast.Dict(keys)):
                return [ast.literal_eval(key) for key in keys if key]
    raise UserError("hardware/profiles.py has no table called PROFILES")


def identify(drive: Path) -> Board:
    """Raises UserError, with the remedy, unless the firmware can run on this board."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a drive or a folder: is the board plugged in and switched on?")
    if is_bootloader(drive):
        raise UserError(
            f"{drive} is the board's bootloader: copy CircuitPython's .uf2 file from circuitpython.org onto "
            "it (or press reset if the board has CircuitPython), and deploy when CIRCUITPY appears"
        )
    if not (drive / BOOT_OUT).is_file():
        raise UserError(
            f"{drive} has no {BOOT_OUT}, so it is not a CircuitPython drive. If it is one, switch the "
            "board off and on. To fill an ordinary folder, use 'pocket-garden build'"
        )
    text = (drive / BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})\S*)", text)
    named = re.search(r"Board ID:[ \t]*(\S+)", text)
    boards = supported_boards()
    if named and named[1] not in boards:
        raise UserError(f"the board at {drive} is a {named[1]}: Pocket Garden runs on {' and '.join(boards)}")
    number = tuple(map(int, version.groups()[1:])) if version else ()
    if version and number < OLDEST:
        page = f"circuitpython.org/board/{named[1]}" if named else "circuitpython.org/downloads"
        oldest = ".".join(map(str, OLDEST))
        raise UserError(f"CircuitPython {version[1]} is too old: install {oldest} or later from {page}")
    if not (version and named):
        raise UserError(
            f"{drive / BOOT_OUT} does not name the board and its CircuitPython: "
            "switch the board off and on, so that it writes the file anew"
        )
    return Board(named[1], version[1], number[0] > NEWEST_MAJOR)
