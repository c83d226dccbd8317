"""The save as files on a drive: which they are, and what they hold."""

from pathlib import Path

from pocket_garden import save_layout
from pocket_garden.drive import cache
from pocket_garden.errors import UserError
from pocket_garden.files import inside

_BLANK = b"\xff"


def in_save_folder(path: str) -> bool:
    """`path` is from the drive's root. FAT ignores case."""
    return path.casefold().partition("/")[0] in {file.partition("/")[0] for file in save_layout.SAVE_FILES}


def used(drive: Path) -> list[str]:
    """The save's files, or an empty list if nothing has been saved in them."""
    present = [path for path in save_layout.SAVE_FILES if (drive / path).is_file()]
    return present if any(cache.read_afresh(drive / path).strip(_BLANK) for path in present) else []


def check_places(drive: Path) -> None:
    """Raises UserError if something else is where the save belongs."""
    for path in save_layout.SAVE_FILES:
        file = inside(drive, path)
        for place, fits in ((file.parent, file.parent.is_dir()), (file, file.is_file())):
            if place.exists() and not fits:
                raise UserError(f"{place} is in the way of the save: move it, and deploy again")


def has_save_of(drive: Path, source: Path) -> bool:
    """Whether the drive has the save from `source` already."""
    return all(
        (drive / path).is_file() and cache.read_afresh(drive / path) == content
        for path, content in at_full_size(source).items()
    )


def as_they_are(drive: Path) -> dict[str, bytes]:
    return {
        path: cache.read_afresh(drive / path) for path in save_layout.SAVE_FILES if (drive / path).is_file()
    }


def at_full_size(drive: Path) -> dict[str, bytes]:
    """Both files, filled up with blank flash. A new drive has neither, and format 1 had only the journal."""
    present = as_they_are(drive)
    return {path: present.get(path, b"").ljust(size, _BLANK) for path, size in save_layout.SAVE_FILES.items()}


def drive_of(folder: Path) -> Path:
    """People also name the save's own folder, where the drive is asked for."""
    journal = Path(save_layout.SAVE)
    if (folder / journal).exists() or not (folder / journal.name).is_file():
        return folder
    if not in_save_folder(folder.resolve().name):
        raise UserError(f"{folder} holds a save's files: rename it to {journal.parent}, and name it again")
    return folder.resolve().parent
