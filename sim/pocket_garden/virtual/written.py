"""The list, kept on a drive, of the files that a program other than Pocket Garden has written there.

It tells that program's saves from whatever else the folder holds: only they are recorded, or imported.
"""

from collections.abc import Iterable
from pathlib import Path

from pocket_garden.files import inside
from pocket_garden.paths import WRITTEN_FILE


def written_files(folder: Path) -> set[str]:
    """By path from the drive's root."""
    file = inside(folder, WRITTEN_FILE)
    return set(file.read_text("utf-8", "replace").splitlines()) if file.is_file() else set()


def note_written(folder: Path, paths: Iterable[str]) -> None:
    if new := sorted(set(paths) - written_files(folder)):
        with inside(folder, WRITTEN_FILE).open("a", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{path}\n" for path in new)
