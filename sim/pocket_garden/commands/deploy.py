"""Install or update Pocket Garden on a board. Saves are kept, and the owner's files are backed up."""

import argparse
import errno
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from pocket_garden import saves
from pocket_garden.drive import backups, mpy
from pocket_garden.drive.finder import find_board, find_bootloader
from pocket_garden.drive.identity import NEWEST_MAJOR, identify
from pocket_garden.drive.install import install
from pocket_garden.drive.plan import Plan, plan_update
from pocket_garden.errors import UserError

EXAMPLES = ["deploy", "deploy /Volumes/CIRCUITPY", "deploy E: --garden printed-a.txt"]

_NO_BOARD = (
    "no CIRCUITPY drive found. Connect the board with a data cable, switch it on, and check that it has "
    "CircuitPython; or name the drive: pocket-garden deploy DRIVE"
)
_READ_ONLY = (
    "{} is read-only. On the board, choose Settings > Connect to computer, or hold SELECT while "
    "switching on; then deploy again"
)
_MAKE_ROOM = "delete other files from it, empty the computer's bin, and deploy again"
_REPAIR = "The board may not start until you run 'pocket-garden deploy' again, which finishes the job"
_CLUSTER = 2048  # assumed where the system cannot be asked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="the CIRCUITPY drive (default: look for it)"
    )
    parser.add_argument(
        "--garden",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add an own garden from a garden file; may be repeated",
    )
    mpy.add_option(parser)


def run(args: argparse.Namespace) -> int:
    drive = args.drive or find_board() or find_bootloader()
    if drive is None:
        raise UserError(_NO_BOARD)
    drive = Path(drive.drive + os.sep) if drive.drive == str(drive) else drive  # "E:" means "E:\"
    board = identify(drive)
    print(f"Found a {board.board_id} with CircuitPython {board.version} at {drive}.")
    if board.is_newer:
        print(f"Pocket Garden was written for versions up to {NEWEST_MAJOR}, and may not run on this one.")
        if not (args.source or args.mpy_cross):
            print("Its bytecode may differ too, so this installs the source, which is slower.")
            args.source = True
    gardens = saves.place_gardens(drive, args.garden)
    plan = plan_update(drive, mpy.chosen_files(args))
    changes = plan.writes or plan.removals or gardens.entries
    if changes:
        if not os.access(drive, os.W_OK):
            raise UserError(_READ_ONLY.format(drive))
        _check_space(plan)
    if precious := [saves.SAVE] * (drive / saves.SAVE).is_file() + plan.owners:
        print(backups.describe(precious, backups.back_up(drive, precious)))
    if changes:
        _update(plan, gardens)
        print(f"Copied and verified {len(plan.writes)} of the files, and removed {len(plan.removals)}.")
    else:
        print("Everything is up to date.")
    print(*gardens.report, "Now eject the drive, then switch the board off and on.", sep="\n")
    return 0


def _check_space(plan: Plan) -> None:
    """Counts the save in, which the firmware makes at its first start."""
    cluster = os.statvfs(plan.drive).f_frsize if hasattr(os, "statvfs") else _CLUSTER
    save = plan.drive / saves.SAVE
    needed = plan.growth(cluster) + max(0, saves.SAVE_BYTES - (save.stat().st_size if save.is_file() else 0))
    free = shutil.disk_usage(plan.drive).free
    if needed > free:
        raise UserError(
            f"{plan.drive} is too full: it has {free // 1024} KiB free and needs {-(-needed // 1024)} KiB. "
            f"Nothing was changed: {_MAKE_ROOM}"
        )


def _update(plan: Plan, gardens: saves.NewGardens) -> None:
    try:
        gardens.write(plan.drive)
        install(plan, _bar if sys.stderr.isatty() else _listing)
        if hasattr(os, "sync"):  # Windows has none, and writes to a removable drive at once
            os.sync()
    except KeyboardInterrupt:
        print(f"\n{_REPAIR}.", file=sys.stderr)
        raise
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise UserError(_READ_ONLY.format(error.filename or plan.drive)) from None
        if error.errno == errno.ENOSPC:
            raise UserError(f"{plan.drive} became full during the copy: {_MAKE_ROOM}") from None
        raise UserError(f"the copy was interrupted ({error}). {_REPAIR}") from None


def _bar(files: list[str]) -> Iterable[str]:
    return tqdm(files, desc="Copying", unit="file", leave=False)


def _listing(files: list[str]) -> Iterator[str]:
    for number, file in enumerate(files, 1):
        print(f"[{number}/{len(files)}] {file}", flush=True)
        yield file
