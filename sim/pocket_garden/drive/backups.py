"""Copies of the owner's files and save, kept in the user's data folder before a drive is changed."""

import os
import re
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from pocket_garden import paths, save_layout
from pocket_garden.drive import cache
from pocket_garden.errors import UserError
from pocket_garden.files import holds

_NAME = re.compile(r"(\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d)(?:_(\d+))?(?:_board-([0-9a-f]+))?(_replaced)?")


@dataclass(frozen=True, order=True)
class Backup:
    """These fields are all in the folder's name, so that the folder holds only the drive's files."""

    stamp: str
    number: int  # within one second
    board: str  # empty if unknown
    replaced: bool  # by a restore
    folder: Path

    def has_save(self) -> bool:
        return (self.folder / save_layout.SAVE).is_file()


def root() -> Path:
    return paths.data_dir() / "backups"


def newest_first() -> list[Backup]:
    names = ((_NAME.fullmatch(folder.name), folder) for folder in root().glob("*"))
    found = (Backup(n[1], int(n[2] or 1), n[3] or "", bool(n[4]), folder) for n, folder in names if n)
    return sorted(found, reverse=True)


def back_up(drive: Path, files: list[str], board: str = "", replaced: bool = False) -> Path:
    """Copies `files` and returns the backup's folder. An identical earlier backup is reused."""
    try:
        contents = {path: cache.read_afresh(drive / path) for path in files}
        earlier = newest_first()
        if save_layout.SAVE in files:  # a restore takes the board's newest, so no older one will do
            own = [each for each in earlier if each.board == board and each.has_save()]
            earlier = [each for each in own if replaced or not each.replaced][:1]
        for each in earlier:
            if all(holds(each.folder / path, content) for path, content in contents.items()):
                return each.folder
        return _write(_new_name(board, replaced), contents)
    except OSError as error:
        raise UserError(f"cannot make a backup in {root()} ({error}), so nothing was changed") from None


def describe(files: list[str], folder: Path) -> str:
    return f"Backed up {some_of(files)} in {folder}"


def some_of(files: list[str]) -> str:
    return ", ".join(files[:5]) + (f" and {len(files) - 5} more" if len(files) > 5 else "")


def _new_name(board: str, replaced: bool) -> str:
    stamp = time.strftime("%Y-%m-%d_%H-%M-%S")
    number = 1 + max((each.number for each in newest_first() if each.stamp == stamp), default=0)
    return stamp + f"_{number}" * (number > 1) + f"_board-{board}" * bool(board) + "_replaced" * replaced


def _write(name: str, contents: dict[str, bytes]) -> Path:
    """The folder is renamed into place once it is whole, so that half a save is never restored."""
    root().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=root()) as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        for path, content in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        return folder.rename(root() / name)
