"""Carries out a plan. If it is cut short, a new plan finds what is left to do."""

import contextlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from pocket_garden.drive import cache
from pocket_garden.drive.plan import Plan, folders_in_the_way
from pocket_garden.files import unshare

Progress = Callable[[list[str]], Iterable[str]]


def install(plan: Plan, progress: Progress = iter) -> None:
    """The caller backs up `plan.owners` first."""
    drive = plan.drive
    for path in plan.removals:
        (drive / path).unlink(missing_ok=True)
        for folder in PurePosixPath(path).parents[:-1]:
            with contextlib.suppress(OSError):  # it holds something else
                (drive / folder).rmdir()
    for path in progress(list(plan.writes)):
        for name in folders_in_the_way(path):
            _remove_if_empty(drive / name)
        write_file(drive / path, plan.writes[path])
        cache.verify(drive / path, plan.writes[path])
    drop_attributes_along(drive, plan.writes)


def _remove_if_empty(folder: Path) -> None:
    """Even an empty folder hides a module of the same name."""
    for inner, _, _ in os.walk(folder, topdown=False):
        with contextlib.suppress(OSError):
            os.rmdir(inner)


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with unshare(path).open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # or the system may reorder the files, and code.py would not be last
    drop_attributes(path)


def drop_attributes(path: Path) -> None:
    """macOS puts a "._" file of 4 KiB beside each file and folder that it writes."""
    if os.path.isfile(attributes := path.with_name(f"._{path.name}")):
        attributes.unlink()


def drop_attributes_along(drive: Path, files: Iterable[str]) -> None:
    """Of these files, and of the folders that lead to them."""
    for path in {place for file in map(PurePosixPath, files) for place in (file, *file.parents[:-1])}:
        drop_attributes(drive / path)
