"""Write each unfinished match and the last finished game as records, and each own garden as a garden file.

The results and the companion's games become the workbook pocket-garden.xlsx, and CSV files too.
All go into the working folder.
"""

import argparse
import sys
from pathlib import Path

from pocket_garden import paths, save_layout, saves
from pocket_garden.commands.export.gardens import export_gardens
from pocket_garden.commands.export.tables import export_tables
from pocket_garden.drive import cache, save_files
from pocket_garden.drive.board.finder import BOOT_OUT, find_board, from_root
from pocket_garden.errors import UserError
from pocket_garden.files import write_beside
from pocket_garden.records import to_record
from pocket_garden.records.games import NOTATIONS

EXAMPLES = ["export", "export /Volumes/CIRCUITPY", "export E:"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=Path,
        metavar="DRIVE",
        help="a board's drive, a simulator's, or a backup (default: a connected board, else the simulator)",
    )


def run(args: argparse.Namespace) -> int:
    drive = _choose(args.drive)
    _bypass_cache(drive)
    entries = saves.read_save(drive)
    status = export_gardens(entries)
    export_tables(drive)
    matches, lost = _matches(entries), saves.damage(drive)
    if not (matches or lost):
        print(f"No saved game of {' or '.join(game.title for game in NOTATIONS.values())} is on {drive}.")
    for which, key, log in matches:
        game = NOTATIONS[key]
        try:
            record = to_record(key, log)
        except ValueError as error:
            print(f"pocket-garden: the {which} game of {game.title} is damaged: {error}", file=sys.stderr)
            status = 1
        else:
            file, is_new = write_beside(Path(f"{game.name}-{which}.txt"), record.encode())
            print(f"Wrote {file}." if is_new else f"{file} holds this game already.")
    if lost:
        raise UserError(
            f"the save {drive / save_layout.SAVE} is damaged, so the export may lack: {', '.join(lost)}"
        )
    return status


def _choose(drive: Path | None) -> Path:
    if drive is not None:
        drive = from_root(drive)
        if not drive.is_dir():
            raise UserError(f"{drive} is not a drive or a folder")
        return save_files.drive_of(drive)
    if board := find_board():
        print(f"Reading the board at {board}.")
        return board
    print(f"No board is connected: reading the simulator's drive, {paths.default_drive()}.")
    return paths.default_drive()


def _bypass_cache(drive: Path) -> None:
    for path in save_layout.SAVE_FILES:
        cache.forget(drive / path)
    if (drive / BOOT_OUT).is_file() and not cache.can_forget(drive):
        print(
            "This computer may not see what was played since the board was connected. "
            "If moves are missing, eject the drive, connect the board anew and export again."
        )


def _matches(entries: dict[str, bytes]) -> list[tuple[str, str, bytes]]:
    """For each match: "unfinished" or "last", its game's key, and its log."""
    matches = [("unfinished", key, entries[key]) for key in NOTATIONS if entries.get(key)]
    if last := entries.get("last"):
        end = 1 + last[0]
        matches.append(("last", last[1:end].decode(errors="replace"), last[end:]))
    return [(which, key, log) for which, key, log in matches if key in NOTATIONS]
