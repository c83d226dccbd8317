"""Where the user's data lives, and the lock that keeps two programs off one drive."""

import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from pocket_garden.errors import UserError
from pocket_garden.files import refuse_links, unshare

LOCK_FILE = ".simulator-lock"
NVM_FILE = ".simulator-nvm"
WRITTEN_FILE = ".simulator-written"
SIMULATOR_FILES = (LOCK_FILE, NVM_FILE, WRITTEN_FILE)
"""In a drive folder, but not on the board's drive."""


def data_dir() -> Path:
    chosen = os.environ.get("POCKET_GARDEN_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("pocket-garden")


def default_drive() -> Path:
    return data_dir() / "drive"


def unused_name(stem: str, suffix: str) -> Path:
    """A numbered file in the working folder that does not exist yet."""
    names = (Path(f"{stem}-{number}{suffix}") for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def claim_name(stem: str, suffix: str) -> Path:
    """An `unused_name`, made as an empty file so that no other program can take it."""
    while True:
        with suppress(FileExistsError):
            file = unused_name(stem, suffix)
            file.touch(exist_ok=False)
            return file


@contextmanager
def lock_drive(path: Path) -> Iterator[None]:
    """Make the drive folder if need be and hold it. The system frees the lock of a program that dies.

    Links are refused here, for every kind of board: MicroPython writes to the folder past any later check.
    """
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} is not a folder, so it cannot be the drive")
    path.mkdir(parents=True, exist_ok=True)
    refuse_links(path)
    unshare(path / LOCK_FILE)
    lock = filelock.FileLock(path / LOCK_FILE)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise UserError(
            f"another simulator is using {path}: close it, or pick another drive with --drive"
        ) from None
    try:
        for file in (path / NVM_FILE, path / WRITTEN_FILE, *path.glob("saves/*")):
            unshare(file)
        yield
    finally:
        lock.release()
