"""Carries out a plan. If it is cut short, a new plan finds what is left to do."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from pocket_garden.drive.plan import Plan, folders_in_the_way
from pocket_garden.errors import UserError


def install(plan: Plan, progress: Callable[[list[str]], Iterable[str]] = iter) -> None:
    """The caller backs up `plan.owners` first."""
    drive = plan.drive
    for path in plan.removals:
        (drive / path).unlink(missing_ok=True)
        for folder in PurePosixPath(path).parents[:-1]:
            _remove_if_empty(drive / folder)
    for path in progress(list(plan.writes)):
        for name in folders_in_the_way(path):
            _remove_if_empty(drive / name)
        _write(drive / path, plan.writes[path])
        if _read_back(drive / path) != plan.writes[path]:
            raise UserError(
                f"{drive / path} differs from what was just written to it: run the command again, "
                "and if this repeats, try another cable or repair the drive"
            )


def _remove_if_empty(folder: Path) -> None:
    """Even an empty folder hides a module of the same name."""
    for inner, _, _ in os.walk(folder, topdown=False):
        with contextlib.suppress(OSError):
            os.rmdir(inner)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # or the system may reorder the files, and code.py would not be last
    path.with_name(f"._{path.name}").unlink(missing_ok=True)  # macOS's attributes: 4 KiB for each file


def _read_back(path: Path) -> bytes:
    with path.open("rb") as file:
        if sys.platform == "linux":
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)  # from the drive, not the cache
        return file.read()
