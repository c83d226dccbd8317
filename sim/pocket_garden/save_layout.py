"""The two files of a save. It imports no firmware, so a program with its own `lib` can be simulated."""

import os
from contextlib import suppress
from pathlib import Path

from pocket_garden.files import inside

SAVE = "saves/journal.bin"
PAGES = SAVE + ".pages"
SAVE_BYTES = 33 * 4096
SAVE_FILES = {SAVE: SAVE_BYTES, PAGES: 161 * 4096}
"""With their sizes, as in lib.saves.slots. They belong together: copy all of them or none."""


def missing_bytes(drive: Path) -> int:
    """How much `make_save_files` would add."""
    sizes = {path: (drive / path).stat().st_size for path in SAVE_FILES if (drive / path).is_file()}
    return sum(max(0, size - sizes.get(path, 0)) for path, size in SAVE_FILES.items())


def make_save_files(drive: Path) -> None:
    """Bring the files to their sizes, so that the board need not. What they hold stays as it is."""
    for path, size in SAVE_FILES.items():
        file = inside(drive, path)
        if missing := max(0, size - (file.stat().st_size if file.is_file() else 0)):
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("ab") as stream:
                stream.write(b"\xff" * missing)
                stream.flush()
                os.fsync(stream.fileno())


def as_deployed(drive: Path) -> None:
    """For a stand-in for the board. If the files cannot be made, the firmware will say why."""
    with suppress(OSError):
        make_save_files(drive)
