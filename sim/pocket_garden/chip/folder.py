"""Keeps the desktop's drive folder and the emulated board's two flashes in step."""

from collections.abc import Mapping
from pathlib import Path

from pocket_garden.chip import volume
from pocket_garden.chip.samd51.nvmctrl import BLOCK
from pocket_garden.drive.contents import imported_names
from pocket_garden.drive.finder import BOOT_OUT
from pocket_garden.errors import UserError
from pocket_garden.paths import LOCK_FILE
from pocket_garden.virtual.drive import NVM_FILE
from pocket_garden.virtual.importer import installed_library

_DESKTOP_ONLY = {LOCK_FILE, NVM_FILE, "__pycache__", ".git", ".venv"}


def files_in(folder: Path) -> dict[str, bytes]:
    paths = {file.relative_to(folder): file for file in sorted(folder.rglob("*"))}
    return {
        path.as_posix(): file.read_bytes()
        for path, file in paths.items()
        if _DESKTOP_ONLY.isdisjoint(path.parts) and file.is_file()
    }


def with_libraries(files: dict[str, bytes]) -> dict[str, bytes]:
    """As on the virtual board, Adafruit's libraries that a program lacks come from those installed here."""
    files, unread = dict(files), [path for path in files if path.endswith(".py")]
    present = {path.removeprefix("lib/").partition("/")[0].partition(".")[0] for path in files}
    while unread:
        path = unread.pop()
        try:
            wanted = {name.partition(".")[0] for name in imported_names(path, files[path])}
        except UserError:
            continue  # the board reports a syntax error itself, if it ever runs the file
        for name in sorted(wanted - present):
            if installed := installed_library(name):
                present.add(name)
                library = Path(installed)
                for file in sorted(library.rglob("*.py")) or [library]:
                    unread.append(f"lib/{file.relative_to(library.parent).as_posix()}")
                    files[unread[-1]] = file.read_bytes()
    return files


class DriveFolder:
    """As on the virtual board, the folder lies over the firmware, and receives what the program writes."""

    def __init__(self, folder: Path, firmware: Mapping[str, bytes], cells: bytearray, rom: bytearray) -> None:
        self._folder, self._cells, self._rom = folder, cells, rom
        self._known = volume.read_files(cells)
        del self._known["code.py"]  # a new drive's greeting would be run in place of a main.py
        files = {**firmware, **files_in(folder)}
        volume.write_files(cells, files, remove="code.py")
        self._known |= files
        nvm = folder / NVM_FILE
        self._nvm = nvm.read_bytes()[:BLOCK] if nvm.exists() else b""
        rom[-BLOCK:] = self._nvm.ljust(BLOCK, b"\xff")

    def update(self) -> None:
        """Copy out what has changed. A volume that a power cut has ruined costs the folder nothing."""
        if (nvm := bytes(self._rom[-BLOCK:]).rstrip(b"\xff")) != self._nvm:
            self._nvm = nvm
            (self._folder / NVM_FILE).write_bytes(nvm)
        try:
            files = volume.read_files(self._cells)
        except volume.DamagedVolume:
            return
        if not any(files.get(name) == self._known.get(name, b"") for name in ("code.py", "main.py")):
            return
        for path in self._known.keys() - files.keys():
            (self._folder / path).unlink(missing_ok=True)
        for path, content in files.items():
            target = self._folder / path
            inside = target.resolve().is_relative_to(self._folder)
            if content != self._known.get(path) and path != BOOT_OUT and inside:
                target.parent.mkdir(parents=True, exist_ok=True)
                # In place, so that being killed now leaves a save as whole as a power cut does.
                with target.open("r+b" if target.exists() else "wb") as file:
                    file.write(content)
                    file.truncate()
        self._known = files
