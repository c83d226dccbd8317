"""Install or update Pocket Garden on a board. Saves are kept, and the owner's files are backed up."""

import argparse
import contextlib
import errno
import os
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tqdm import tqdm

from pocket_garden import save_layout, saves
from pocket_garden.cli import compiling, language
from pocket_garden.drive import backups, cache, repack, restore, save_files
from pocket_garden.drive.board import boot_log
from pocket_garden.drive.board.finder import BOOT_OUT, find_board, find_bootloader, from_root
from pocket_garden.drive.board.identity import check_drive, identify
from pocket_garden.drive.install import Progress, drop_attributes_along, install
from pocket_garden.drive.plan import Plan, plan_update
from pocket_garden.drive.removal import plan_removal
from pocket_garden.errors import UserError
from pocket_garden.translations.catalogue import check_language

EXAMPLES = [
    *("deploy", "deploy /Volumes/CIRCUITPY", "deploy E: --garden printed-a.txt"),
    *("deploy --restore", "deploy --backups", "deploy --remove"),
]

_NO_BOARD = (
    "no CIRCUITPY drive found. Connect the board with a data cable, switch it on, and check that it has "
    "CircuitPython; or name the drive: pocket-garden deploy DRIVE"
)
_READ_ONLY = (
    "{} is read-only. On the board, choose Settings > Connect to computer, or hold SELECT while "
    "switching on, until the screen says to let go; then deploy again"
)
_MAKE_ROOM = "delete other files from it, empty the computer's bin, and deploy again"
_REPAIR = "The board may not start until you run 'pocket-garden deploy{}' again"
_POWER_CUT = (
    "If the board lost power, its drive may be damaged or come back empty: "
    "'pocket-garden deploy --restore' then installs anew, with the backed-up save"
)
_CACHED = (
    "This computer may have answered the check from its cache. To be sure, connect the board anew and "
    "deploy once more, which should find everything up to date."
)
_DAMAGED = "The board's save is {}. 'pocket-garden deploy --restore' puts back its newest whole backup"
_WAITING = "The drive's files are safe in {}. The next deploy puts them back."
_EJECT = "Now eject the drive, then switch the board off and on."
_CLUSTER = 1024  # as CircuitPython formats both boards' drives; for where the system cannot be asked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="the CIRCUITPY drive (default: look for it)"
    )
    parser.add_argument(
        "--garden",
        action="append",
        default=[],
        type=Path,
        metavar="NAME|FILE",
        help="add an own garden from a garden file, or as a copy of a built-in one; may be repeated",
    )
    language.add_option(parser, "choose this language, as in Settings (default: leave it as it is)")
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--restore",
        nargs="?",
        const="",
        metavar="BACKUP",
        help="also put back a save: a backup's name, a zip or a folder (default: this board's newest)",
    )
    add("--backups", action="store_true", help="list the saves that can be restored, and stop")
    add("--remove", action="store_true", help="take Pocket Garden off the board; the save stays")
    compiling.add_option(parser)


def run(args: argparse.Namespace) -> int:
    if (args.backups or args.remove) and (args.garden or args.language or args.mpy_cross):
        raise UserError(
            "--backups and --remove install nothing: leave out --garden, --language and --mpy-cross"
        )
    if args.backups:
        print(restore.listing())
        return 0
    drive, wanted = _choose(args.drive, args.restore)
    check_drive(drive)
    log = boot_log.read_log(drive)
    board = boot_log.board_tag(log)
    _undo_interrupted(drive, board)
    if args.remove:
        _remove(drive, board)
    else:
        if lines := boot_log.traceback(drive, log):
            print(f"At the board's last start, boot.py failed. {BOOT_OUT} says:", *lines, sep="\n")
        _check_board(drive)
        _deploy(drive, board, wanted, args)
    return 0


def _choose(drive: Path | None, wanted: str | None) -> tuple[Path, str | None]:
    """The drive, and the backup that is asked for. In "--restore E:", the word may be meant as either."""
    if drive is None and wanted and ((named := from_root(Path(wanted))) / BOOT_OUT).is_file():
        if (board := find_board()) and not board.samefile(named):
            raise UserError(f"is {named} the board or the backup? Name both: deploy DRIVE --restore BACKUP")
        return named, ""
    drive = drive or find_board() or find_bootloader()
    if drive is None:
        raise UserError(_NO_BOARD)
    return from_root(drive), wanted


def _check_board(drive: Path) -> None:
    board = identify(drive)
    print(f"Found a {board.board_id} with CircuitPython {board.version} at {drive}.")
    if board.warning:
        print(board.warning)


def _undo_interrupted(drive: Path, board: str) -> None:
    if repack.waiting_room(board).exists():
        _check_writable(drive)
        with _writing(drive, board, ""):
            backup = repack.undo_interrupted(drive, board)
        print(f"Put back the files that an interrupted deploy had moved. They are also in {backup}")


def _deploy(drive: Path, board: str, wanted: str | None, args: argparse.Namespace) -> None:
    save_files.check_places(drive)
    save = save_files.used(drive)  # first, since it also drops the computer's cached copy
    source = None if wanted is None else restore.named(wanted) if wanted else restore.newest(board)
    restores = source is not None and not save_files.has_save_of(drive, source)
    is_damaged = source is None and saves.is_damaged(drive)  # and so left exactly as it is
    lost = saves.damage(source or drive)
    gardens = saves.place_gardens(source or drive, args.garden)
    if gardens.entries and saves.is_damaged(source or drive):
        raise UserError(f"no garden can be added to a save that is {restore.describe_damage(lost)}")
    if args.language:
        saves.read_save(source or drive)  # it refuses a newer save, before anything is changed
    spoken = saves.choice_of_language(source or drive, args.language and check_language(args.language))
    if spoken and saves.is_damaged(source or drive):
        raise UserError(f"no language can be chosen in a save that is {restore.describe_damage(lost)}")
    plan = plan_update(drive, compiling.built_files(args.mpy_cross))
    lacks_files = not is_damaged and save_layout.missing_bytes(drive)
    repacks = restores or lacks_files or not repack.is_packed(drive, board)
    changes = repacks or plan.writes or plan.removals or gardens.entries or spoken
    if changes:
        _check_writable(drive)
        _check_space(plan)
    backup = _back_up(drive, save + plan.owners, board, replaced=restores)
    if restores and save and backup:
        print(f"To undo the restore: pocket-garden deploy --restore {backup.name}")
    if changes:
        with _writing(drive, board, "" if wanted is None else f" --restore {wanted}".rstrip()):
            if repacks:
                print("Laying the drive out afresh, so that a power cut cannot harm your files.", flush=True)
                files = (
                    save_files.as_they_are(drive) if is_damaged else save_files.at_full_size(source or drive)
                )
                repack.repack(drive, board, files, {*plan.writes, *plan.removals}, _progress("Moving"))
            gardens.write(drive)
            saves.set_language(drive, args.language)
            repack.mark_packed(drive, board)
            drop_attributes_along(drive, save_layout.SAVE_FILES)
            install(plan, _progress("Copying"))
        done = f"Copied and verified {len(plan.writes)} of the files, and removed {len(plan.removals)}."
        print(done if plan.writes or plan.removals or lacks_files else "The firmware is up to date.")
        if not cache.can_forget(drive):
            print(_CACHED)
    else:
        print("Everything is up to date.")
    if source and restores:
        origin = wanted if wanted and Path(wanted).is_file() else source
        print(f"Restored the save from {origin}: {restore.summary(source)}.")
    elif source:
        print(f"The board has the save from {source} already. 'pocket-garden deploy --backups' lists others.")
    if lost and not restores:
        print(f"{_DAMAGED.format(restore.describe_damage(lost))}.")
    if spoken:
        print(f"The language is now {args.language}.")
    print(*gardens.report, _EJECT, sep="\n")


def _remove(drive: Path, board: str) -> None:
    plan, changed = plan_removal(drive, compiling.built_files(None))
    if not plan.removals:
        print(f"Pocket Garden is not on {drive}.")
        return
    _check_writable(drive)
    save = save_files.used(drive)
    _back_up(drive, save + plan.owners, board)
    with _writing(drive, board, " --remove"):
        install(plan)
    print(f"Removed {len(plan.removals)} files from {drive}.{' The save stays there.' * bool(save)}")
    if changed:
        print(f"Left what you have changed: {backups.some_of(changed)}")
    print(f"Any files of yours that a deploy replaced are in {backups.root()}.", _EJECT, sep="\n")


def _back_up(drive: Path, files: list[str], board: str, replaced: bool = False) -> Path | None:
    if not files:
        return None
    folder = backups.back_up(drive, files, board, replaced)
    print(backups.describe(files, folder))
    return folder


def _check_writable(drive: Path) -> None:
    if not os.access(drive, os.W_OK):
        raise UserError(_READ_ONLY.format(drive))


def _check_space(plan: Plan) -> None:
    """The save's files are made first, so they cannot count on room that the update frees."""
    cluster = os.statvfs(plan.drive).f_frsize if hasattr(os, "statvfs") else _CLUSTER
    missing = save_layout.missing_bytes(plan.drive)
    rounding = (
        cluster * (len(save_layout.SAVE_FILES) + 1) if missing else 0
    )  # for each file, and their folder
    needed = missing + rounding + max(0, plan.growth(cluster))
    free = shutil.disk_usage(plan.drive).free
    if needed > free:
        raise UserError(
            f"{plan.drive} is too full: it has {free // 1024} KiB free and needs {-(-needed // 1024)} KiB. "
            f"Nothing was changed: {_MAKE_ROOM}"
        )


@contextlib.contextmanager
def _writing(drive: Path, board: str, options: str) -> Iterator[None]:
    """Syncs at the end, and turns a failure into advice."""
    repair = _REPAIR.format(options)
    try:
        yield
        if hasattr(os, "sync"):  # Windows has none, and writes to a removable drive at once
            os.sync()
    except KeyboardInterrupt:
        print(f"\n{repair}.", file=sys.stderr)
        raise
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise UserError(_READ_ONLY.format(error.filename or drive)) from None
        if error.errno == errno.ENOSPC:
            raise UserError(f"{drive} became full during the copy: {_MAKE_ROOM}") from None
        raise UserError(f"the copy was interrupted ({error}). {repair}. {_POWER_CUT}") from None
    finally:
        if repack.waiting_room(board).exists():
            print(_WAITING.format(repack.waiting_room(board)), file=sys.stderr)


def _progress(doing: str) -> Progress:
    return partial(tqdm, desc=doing, unit="file", leave=False) if sys.stderr.isatty() else _listing


def _listing(files: list[str]) -> Iterator[str]:
    for number, file in enumerate(files, 1):
        print(f"[{number}/{len(files)}] {file}", flush=True)
        yield file
