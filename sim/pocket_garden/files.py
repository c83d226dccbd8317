"""Reading and writing where people keep their own files."""

import itertools
import os
import shutil
import tempfile
from pathlib import Path
from typing import BinaryIO

from pocket_garden.errors import UserError

MIB = 1 << 20


def inside(folder: Path, path: str) -> Path:
    """`folder / path`, unless a link on the way would take a write somewhere else."""
    file = folder
    for part in Path(path).parts:
        file = file / part
        if file.is_symlink() or not file.resolve().is_relative_to(folder.resolve()):
            raise UserError(f"{file} is a link or leads out of {folder}: remove it, or choose another folder")
    return file


def refuse_links(folder: Path) -> None:
    """Raises UserError unless all that the folder holds, at any depth, is plain files and folders."""
    for parent, folders, files in os.walk(folder):
        for name in (*folders, *files):
            entry = inside(Path(parent), name)
            if not (entry.is_file() or entry.is_dir()):
                raise UserError(f"{entry} is not a plain file: remove it, or choose another folder")


def unshare(file: Path) -> Path:
    """Give a hard link contents of its own, so that a write to it leaves the file's other names alone."""
    if file.is_file() and file.stat().st_nlink > 1:
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            os.replace(shutil.copy2(file, scratch), file)
    return file


def holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def write_beside(file: Path, content: bytes) -> tuple[Path, bool]:
    """Write `file`, or `file-2` and so on if something else has the name. A copy already there will do.

    Returns the file that holds `content`, and whether it is new.
    """
    name, numbers = file, itertools.count(2)
    while os.path.lexists(name):
        if holds(name, content):
            return name, False
        name = file.with_stem(f"{file.stem}-{next(numbers)}")
    with name.open("xb") as stream:
        stream.write(content)
    return name, True


def read_at_most(stream: BinaryIO, limit: int, name: object, kind: str) -> bytes:
    """Counts what it reads, since a pipe or a device has no size to ask for."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise UserError(f"{name} is larger than {limit // MIB} MiB, the limit for {kind}")
    return data


def read_file(file: Path, limit: int, kind: str) -> bytes:
    with file.open("rb") as stream:
        return read_at_most(stream, limit, file, kind)
