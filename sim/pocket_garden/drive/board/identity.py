"""Which board a drive belongs to, and whether the firmware can run on it."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from pocket_garden import FIRMWARE
from pocket_garden.drive.board import boot_log, versions
from pocket_garden.drive.board.finder import BOOT_OUT, UF2_INFO, is_bootloader
from pocket_garden.drive.board.versions import OLDEST, RECOMMENDED
from pocket_garden.errors import UserError


@dataclass(frozen=True)
class Board:
    board_id: str
    version: str
    warning: str


def supported_boards() -> list[str]:
    """Those with USB in the firmware's table of profiles, which is read since only a board can import it."""
    for node in ast.parse((FIRMWARE / "hardware" / "profiles.py").read_bytes()).body:
        match node:
            case ast.Assign([ast.Name("PROFILES")], ast.Dict() as table):
                return [name for name, (*_, lacks) in ast.literal_eval(table).items() if "usb" not in lacks]
    raise UserError("hardware/profiles.py has no table called PROFILES")


def check_drive(drive: Path) -> None:
    """Raises UserError, with the remedy, unless this is a CircuitPython drive."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a drive or a folder: is the board plugged in and switched on?")
    if is_bootloader(drive):
        raise UserError(
            f"{drive} is the board's bootloader: copy the .uf2 file of CircuitPython {RECOMMENDED} from "
            "circuitpython.org onto it (or press reset once if the board has CircuitPython), and deploy when "
            f"CIRCUITPY appears{_bootloader_advice(drive)}"
        )
    if not (drive / BOOT_OUT).is_file():
        raise UserError(
            f"{drive} has no {BOOT_OUT}, so it is not a CircuitPython drive. If it is one, switch the "
            "board off and on. To fill an ordinary folder, use 'pocket-garden build'"
        )


def identify(drive: Path) -> Board:
    """Raises UserError, with the remedy, unless the firmware can run on this board."""
    check_drive(drive)
    text = boot_log.read_log(drive)
    version = re.search(r"CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})\S*)", text)
    named = re.search(r"Board ID:[ \t]*(\S+)", text)
    boards = supported_boards()
    if named and named[1] not in boards:
        raise UserError(f"the board at {drive} is a {named[1]}: Pocket Garden runs on {' and '.join(boards)}")
    number = tuple(map(int, version.groups()[1:])) if version else ()
    page = f"circuitpython.org/board/{named[1]}" if named else "circuitpython.org/downloads"
    if version and number < OLDEST:
        raise UserError(
            f"CircuitPython {version[1]} is too old: install {_dotted(OLDEST)} or later from {page}; "
            f"we recommend {RECOMMENDED}"
        )
    if not (version and named):
        raise UserError(
            f"{drive / BOOT_OUT} does not name the board and its CircuitPython: "
            "switch the board off and on, so that it writes the file anew"
        )
    if fault := versions.BROKEN.get(version[1]):
        raise UserError(f"CircuitPython {version[1]} {fault}: install {RECOMMENDED} from {page}")
    doubts = ", and ".join(versions.doubts(version[1], number))
    warning = doubts and f"This version {doubts}. We recommend {RECOMMENDED}, from {page}."
    return Board(named[1], version[1], warning)


def _bootloader_advice(drive: Path) -> str:
    found = re.search(rb"Bootloader v?(\d{1,4})\.(\d{1,4})\.(\d{1,4})", (drive / UF2_INFO).read_bytes())
    if found and (number := tuple(map(int, found.groups()))) < versions.BOOTLOADER:
        return (
            f". The bootloader is version {_dotted(number)}, whose drive some computers do not show: "
            f"the same site has an update to {_dotted(versions.BOOTLOADER)}"
        )
    return ""


def _dotted(number: tuple[int, ...]) -> str:
    return ".".join(map(str, number))
