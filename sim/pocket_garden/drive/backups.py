"""Copies of the owner's files and save, kept in the user's data folder before a drive is changed."""

import itertools
import time
from pathlib import Path

from pocket_garden import paths
from pocket_garden.errors import UserError


def back_up(drive: Path, files: list[str]) -> Path:
    """Returns a folder that holds `files` as the drive has them; an earlier one, if it is the same."""
    root = paths.data_dir() / "backups"
    try:
        contents = {path: (drive / path).read_bytes() for path in files}
        for folder in sorted(root.glob("*"), reverse=True):
            if all(_holds(folder / path, content) for path, content in contents.items()):
                return folder
        stamp = time.strftime("%Y-%m-%d_%H-%M-%S")
        names = (f"{stamp}_{number}" if number > 1 else stamp for number in itertools.count(1))
        folder = next(root / name for name in names if not (root / name).exists())
        for path, content in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
    except OSError as error:
        raise UserError(f"cannot make a backup in {root} ({error}), so nothing was changed") from None
    return folder


def describe(files: list[str], folder: Path) -> str:
    more = f" and {len(files) - 5} more" if len(files) > 5 else ""
    return f"Backed up {', '.join(files[:5])}{more} in {folder}"


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content
