"""Write each unfinished match and the last finished game as records, and each own garden as a garden file.

The results and the companion's games become the workbook pocket-garden.xlsx, and CSV files too.
All go into the working folder.
"""

import argparse
import sys
from pathlib import Path

from lib.paused.listing import shelved
from pocket_garden import paths, save_layout, saves
from pocket_garden.commands.export.gardens import export_gardens
from pocket_garden.commands.export.tables import export_tables
from pocket_garden.drive import cache, save_files, save_zip
from pocket_garden.drive.board.finder import BOOT_OUT, find_board, from_root
from pocket_garden.errors import UserError
from pocket_garden.files import write_beside
from pocket_garden.records import to_record
from pocket_garden.records.games import NOTATIONS

EXAMPLES = ["export", "export /Volumes/CIRCUITPY", "export E:", "export --save"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=Path,
        metavar="DRIVE",
        help="a board's drive, a simulator's, a backup or a save's zip (default: a connected board, else the "
        "simulator)",
    )
    parser.add_argument("--save", action="store_true", help="write only the save, as a zip for the browser")


def run(args: argparse.Namespace) -> int:
    drive = _choose(args.drive)
    _bypass_cache(drive)
    entries = saves.read_save(drive)
    if args.save:
        return _export_save(drive, entries)
    status = export_gardens(entries)
    export_tables(drive)
    matches, lost = _matches(drive, entries), saves.damage(drive)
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


def _export_save(drive: Path, entries: dict[str, bytes]) -> int:
    if not entries or saves.is_damaged(drive):
        raise UserError(f"the save on {drive} is empty or damaged, so the browser would not take it")
    file, is_new = write_beside(Path("pocket-garden-save.zip"), save_zip.packed(drive))
    print(f"Wrote {file}." if is_new else f"{file} holds this save already.")
    return 0


def _choose(drive: Path | None) -> Path:
    if drive is not None:
        drive = from_root(drive)
        if drive.is_file() and drive.suffix.lower() == ".zip":
            return save_zip.unpacked(drive)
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


def _matches(drive: Path, entries: dict[str, bytes]) -> list[tuple[str, str, bytes]]:
    """For each match: "unfinished" or "last", its game's key, and its log."""
    with saves.store_to_read(drive) as store:
        places = [(key, key) for key in NOTATIONS] + shelved(store)
    matches = [("unfinished", key, entries[place]) for key, place in places if entries.get(place)]
    if last := entries.get("last"):
        end = 1 + last[0]
        matches.append(("last", last[1:end].decode(errors="replace"), last[end:]))
    return [(which, key, log) for which, key, log in matches if key in NOTATIONS]
