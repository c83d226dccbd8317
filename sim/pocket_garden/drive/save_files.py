"""The save as files on a drive: which they are, and how one save takes another's place."""

import os
from pathlib import Path

from pocket_garden import saves
from pocket_garden.drive import cache
from pocket_garden.errors import UserError
from pocket_garden.files import inside, unshare

_BLANK = b"\xff"


def in_save_folder(path: str) -> bool:
    """`path` is from the drive's root. FAT ignores case."""
    return path.casefold().partition("/")[0] in {file.partition("/")[0] for file in saves.SAVE_FILES}


def used(drive: Path) -> list[str]:
    """The save's files, or an empty list if nothing has been saved in them."""
    present = [path for path in saves.SAVE_FILES if (drive / path).is_file()]
    return present if any(cache.read_afresh(drive / path).strip(_BLANK) for path in present) else []


def check_places(drive: Path) -> None:
    """Raises UserError if something else is where the save belongs."""
    for path in saves.SAVE_FILES:
        file = inside(drive, path)
        for place, fits in ((file.parent, file.parent.is_dir()), (file, file.is_file())):
            if place.exists() and not fits:
                raise UserError(f"{place} is in the way of the save: move it, and deploy again")


def has_save_of(drive: Path, source: Path) -> bool:
    """Whether the drive has the save from `source` already."""
    return all(
        (drive / path).is_file() and cache.read_afresh(drive / path) == content
        for path, content in _contents(source).items()
    )


def copy_save(source: Path, drive: Path) -> None:
    """Overwrites in place, so that the files stay in one piece. The caller backs them up first."""
    for path, content in _contents(source).items():
        file = unshare(inside(drive, path))
        file.parent.mkdir(exist_ok=True)
        file.touch()
        with file.open("r+b") as stream:
            stream.write(content)
            stream.truncate()
            stream.flush()
            os.fsync(stream.fileno())
        cache.verify(file, content)


def _contents(source: Path) -> dict[str, bytes]:
    """At full size, or old records would outlast a short file. An earlier release had fewer files."""
    order = sorted(saves.SAVE_FILES, key=lambda path: path == saves.SAVE)  # the journal refers to the rest
    return {
        path: (source / path).read_bytes().ljust(saves.SAVE_FILES[path], _BLANK)
        for path in order
        if (source / path).is_file()
    }
