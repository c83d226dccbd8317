"""Keeps the desktop's drive folder and the emulated board's two flashes in step."""

from collections.abc import Callable, Mapping
from pathlib import Path

from pocket_garden.bytecode.source_map import FOLDER
from pocket_garden.chip import volume
from pocket_garden.chip.samd51.nvmctrl import BLOCK
from pocket_garden.drive.board.finder import BOOT_OUT
from pocket_garden.drive.contents import PACKAGES, imported_names
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, inside, unshare
from pocket_garden.paths import NVM_FILE, SIMULATOR_FILES
from pocket_garden.virtual.drive import OUR_LICENCE, is_code
from pocket_garden.virtual.runtime.importer import installed_library
from pocket_garden.virtual.written import note_written, written_files

_DESKTOP_ONLY = {*SIMULATOR_FILES, "__pycache__", ".git", ".venv"}
_LARGEST_FOLDER = 32 * MIB


def files_in(folder: Path, wanted: Callable[[str], bool] = bool) -> dict[str, bytes]:
    paths = {file.relative_to(folder): file for file in sorted(folder.rglob("*"))}
    files = {
        path.as_posix(): file
        for path, file in paths.items()
        if _DESKTOP_ONLY.isdisjoint(path.parts) and file.is_file() and wanted(path.as_posix())
    }
    if sum(file.stat().st_size for file in files.values()) > _LARGEST_FOLDER:
        raise UserError(f"{folder} holds more than {_LARGEST_FOLDER // MIB} MiB, which no board's drive does")
    return {path: file.read_bytes() for path, file in files.items()}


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
        self._ours = OUR_LICENCE in firmware
        self._own_files = set() if self._ours else written_files(folder)
        files = {**firmware, **files_in(folder, self._is_shown)}
        volume.write_files(cells, files, remove="code.py")
        self._known |= files
        nvm = folder / NVM_FILE
        self._nvm = nvm.read_bytes()[:BLOCK] if nvm.exists() else b""
        rom[-BLOCK:] = self._nvm.ljust(BLOCK, b"\xff")

    def _is_shown(self, path: str) -> bool:
        """The folder may hold a copy of a board's drive, which must not take the firmware's place."""
        if is_code(path):
            return path in self._own_files
        return not (self._ours and path.lower().partition("/")[0] in (*PACKAGES, FOLDER))

    def update(self) -> None:
        """Copy out what has changed. A volume that a power cut has ruined costs the folder nothing."""
        if (nvm := bytes(self._rom[-BLOCK:]).rstrip(b"\xff")) != self._nvm:
            self._nvm = nvm
            inside(self._folder, NVM_FILE).write_bytes(nvm)
        try:
            files = volume.read_files(self._cells)
        except volume.DamagedVolume:
            return
        if not any(files.get(name) == self._known.get(name, b"") for name in ("code.py", "main.py")):
            return
        for path in self._known.keys() - files.keys():
            if self._is_shown(path):
                inside(self._folder, path).unlink(missing_ok=True)
        changed = [path for path in files if files[path] != self._known.get(path) and path != BOOT_OUT]
        for path in changed:
            target = unshare(inside(self._folder, path))
            target.parent.mkdir(parents=True, exist_ok=True)
            # In place, so that being killed now leaves a save as whole as a power cut does.
            with target.open("r+b" if target.exists() else "wb") as file:
                file.write(files[path])
                file.truncate()
        if not self._ours:
            self._own_files.update(changed)
            note_written(self._folder, changed)
        self._known = files
