"""Reading and writing where people keep their own files."""

import itertools
import math
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from pocket_garden.errors import UserError

MIB = 1 << 20
LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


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


def decode_text(data: bytes, name: object) -> str:
    """The text of a file that a person has saved. `name` is for the error's message."""
    # Our files are not prose, so the library must neither reject nor rank a reading by how it looks.
    # Most UTF-8 is also valid Windows-1252, and the reading that joins the most bytes is the meant one.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        raise UserError(f"{name} is not in UTF-8, UTF-16 or Windows-1252: save it as plain text, in UTF-8")
    return str(max(readings, key=lambda reading: reading.multi_byte_usage))
