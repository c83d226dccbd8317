"""Lays a drive out afresh, so that each of the save's files lies in one piece.

The gaps between a save's slots keep them out of other files' flash sectors only if the file is in one piece.
No system says where a file lies, but each writes it in one piece onto an empty drive. So everything waits in
the data folder while the drive is emptied, and comes back after the save.
"""

import contextlib
import os
import shutil
import stat
import tempfile
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path

from lib import VERSION
from pocket_garden import paths, save_layout
from pocket_garden.bytecode.layout import ENTRY_POINTS
from pocket_garden.drive import backups, cache, save_files
from pocket_garden.drive.board.finder import BOOT_OUT
from pocket_garden.drive.install import Progress, drop_attributes, write_file
from pocket_garden.drive.plan import writing_order
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, inside

_LARGEST_DRIVE = 16 * MIB
_STAMPS_FROM, _STAMPS = 1_600_000_000, 50_000_000  # in September 2020, and for three years


def is_packed(drive: Path, board: str) -> bool:
    """Whether this release has placed the save's files on this board, and nothing has rewritten them."""
    return all(file.stat().st_mtime == _stamp(board) for file in _save_files(drive))


def mark_packed(drive: Path, board: str) -> None:
    """The mark is the files' date. Play leaves that alone, and writing them from a computer changes it."""
    for file in _save_files(drive):
        with contextlib.suppress(OSError):  # the next deploy then only repacks again
            os.utime(file, (_stamp(board), _stamp(board)))


def waiting_room(board: str) -> Path:
    """It exists only while the drive may lack some of its files."""
    return paths.data_dir() / "unfinished-deploys" / f"board-{board}"


def repack(
    drive: Path, board: str, save: Mapping[str, bytes], obsolete: Collection[str], progress: Progress = iter
) -> None:
    """Afterwards the drive has `save`, and all its other files but the `obsolete` ones."""
    room = waiting_room(board)
    folders, files = _contents(drive)
    if sum((drive / path).stat().st_size for path in files) > _LARGEST_DRIVE:  # so it is an ordinary folder
        folders, files = [], [BOOT_OUT, *(path for path in save_layout.SAVE_FILES if path in files)]
    _copy_out(drive, folders, files, room)
    try:
        is_empty = _empty(drive, folders, files)
    finally:
        _put_back(room, drive, BOOT_OUT)  # at once: without it, the next deploy would not know the drive
    if not is_empty:
        _undo(room, drive)
        raise UserError(
            f"something on {drive} is in use or damaged, so the save cannot be placed safely. Nothing was "
            "changed: close the programs that use the drive, connect the board anew, and deploy again"
        )
    _write_save(drive, save)
    _put_others_back(room, drive, obsolete, progress)
    _discard(room)


def undo_interrupted(drive: Path, board: str) -> Path:
    """Puts back what an interrupted `repack` left off the drive. Returns a backup of all that had waited.

    A file that is on the drive and differs may be newer, and stays.
    """
    room = waiting_room(board)
    backup = backups.back_up(
        room, [path for path in _contents(room)[1] if not save_files.in_save_folder(path)]
    )
    _undo(room, drive)
    return backup


def _undo(room: Path, drive: Path) -> None:
    _put_save_back(room, drive)
    _put_others_back(room, drive, ())
    _discard(room)


def _stamp(board: str) -> int:
    return _STAMPS_FROM + 2 * (zlib.crc32(f"{board} {VERSION}".encode()) % _STAMPS)  # FAT has even seconds


def _save_files(drive: Path) -> list[Path]:
    return [drive / path for path in save_layout.SAVE_FILES if (drive / path).is_file()]


def _contents(root: Path) -> tuple[list[str], list[str]]:
    """The folders and the files in the order of writing. Links, which FAT cannot hold, are left out."""
    modes = {each.relative_to(root).as_posix(): each.lstat().st_mode for each in sorted(root.rglob("*"))}
    folders = [path for path, mode in modes.items() if stat.S_ISDIR(mode)]
    files = [path for path, mode in modes.items() if stat.S_ISREG(mode)]
    # Writing a file drops its "._" file, so those of the owner come last.
    return folders, sorted(files, key=lambda path: ("/._" in f"/{path}", writing_order(path)))


def _copy_out(drive: Path, folders: list[str], files: list[str], room: Path) -> None:
    try:
        room.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=room.parent) as scratch:
            whole = Path(scratch, room.name)
            for folder in folders:
                (whole / folder).mkdir(parents=True)
            for path in files:
                write_file(whole / path, cache.read_afresh(drive / path))
                _copy_date_and_mode(drive / path, whole / path)
            whole.rename(room)
    except OSError as error:
        raise UserError(f"cannot copy the drive to {room.parent} ({error}), so nothing was changed") from None


def _empty(drive: Path, folders: list[str], files: list[str]) -> bool:
    """Returns whether every cluster is free now. A file that a program has open may keep its own."""
    # The entry points go first, so that the firmware never runs without its save.
    order = sorted(
        files, key=lambda path: (path not in ENTRY_POINTS, path != save_layout.SAVE, path == BOOT_OUT)
    )
    for path in order:
        with contextlib.suppress(PermissionError):
            _unlink(drive / path)
    for folder in reversed(folders):
        with contextlib.suppress(OSError):
            (drive / folder).rmdir()
    usage = shutil.disk_usage(drive)
    holds_clusters = os.path.ismount(drive) and usage.total <= _LARGEST_DRIVE and usage.used > 0
    return not holds_clusters and not any((drive / path).exists() for path in files)


def _write_save(drive: Path, save: Mapping[str, bytes]) -> None:
    """The journal comes last, so a save with a whole journal is a whole save."""
    for path in sorted(save, key=lambda path: path == save_layout.SAVE):
        write_file(inside(drive, path), save[path])
        cache.verify(drive / path, save[path])


def _put_others_back(room: Path, drive: Path, obsolete: Collection[str], progress: Progress = iter) -> None:
    folders, files = _contents(room)
    for folder in folders:
        if not os.path.lexists(drive / folder):
            inside(drive, folder).mkdir()
            drop_attributes(drive / folder)
    wanted = [path for path in files if path not in obsolete and path not in save_layout.SAVE_FILES]
    for path in progress(wanted):
        _put_back(room, drive, path)


def _put_save_back(room: Path, drive: Path) -> None:
    """Another whole journal stays: it has been restored, or played on."""
    waiting, present = save_files.as_they_are(room), save_files.as_they_are(drive)
    journal = present.get(save_layout.SAVE, b"")
    if journal == waiting.get(save_layout.SAVE) or len(journal) < save_layout.SAVE_BYTES:
        for path in present.keys() - waiting.keys():
            _unlink(drive / path)
        _write_save(drive, {path: waiting[path] for path in waiting if waiting[path] != present.get(path)})


def _put_back(room: Path, drive: Path, path: str) -> None:
    """Only if the file is missing or cut short."""
    file, content = inside(drive, path), (room / path).read_bytes()
    present = cache.read_afresh(file) if file.is_file() else None
    if present is None or (present != content and content.startswith(present)):
        write_file(file, content)
        cache.verify(file, content)
        _copy_date_and_mode(room / path, file)


def _copy_date_and_mode(source: Path, target: Path) -> None:
    known = source.stat()
    with contextlib.suppress(OSError):  # not every mount allows it
        os.utime(target, ns=(known.st_atime_ns, known.st_mtime_ns))
        if not known.st_mode & stat.S_IWUSR:
            target.chmod(known.st_mode)


def _unlink(file: Path) -> None:
    if os.name == "nt":  # which refuses to delete a read-only file
        file.chmod(stat.S_IWRITE)
    file.unlink(missing_ok=True)  # macOS deletes a "._" file together with its owner


def _discard(room: Path) -> None:
    """Moved away first, so that half a room is never taken for a whole one."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=room.parent) as scratch:
        room.rename(Path(scratch, room.name))
