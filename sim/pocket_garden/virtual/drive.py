"""CIRCUITPY: a folder of firmware, never written, under a folder that takes the program's writes.

The upper folder may hold anything, even a copy of a board's drive. What runs is still the firmware.
"""

import errno
import io
import os
import re
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from pocket_garden.drive.contents import PACKAGES, is_checkout
from pocket_garden.errors import UserError
from pocket_garden.files import inside, unshare
from pocket_garden.paths import SIMULATOR_FILES
from pocket_garden.translations import texts
from pocket_garden.translations.catalogue import PLACE, language_codes, po_files
from pocket_garden.translations.flash import compile_languages
from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.written import note_written, written_files

BLOCK = 512
OUR_LICENCE = "licenses/pocket-garden.txt"  # in every build
_NOT_IN_FAT_NAMES = frozenset('\\:*?"<>|\0')


def is_code(path: str) -> bool:
    """CircuitPython also starts from code.txt and its like."""
    return bool(
        re.fullmatch(r".*\.m?py|(boot|code|main|safemode)(\.py|\.txt)?\.txt", path.lower(), re.DOTALL)
    )


def _refuse(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)


def _find(root: Path, parts: list[str]) -> Path | None:
    """FAT ignores case, and programs rely on that."""
    exact = root.joinpath(*parts)
    if exact.exists():
        return exact
    for part in parts:
        names = os.listdir(root) if root.is_dir() else []
        match = next((name for name in names if name.lower() == part.lower()), None)
        if match is None:
            return None
        root /= match
    return root


def _first_existing(roots: Iterable[Path], parts: list[str]) -> str | None:
    for root in roots:
        found = os.sep.join([str(root), *parts])
        if os.path.exists(found):
            return found
    return None


class _WritableFile(io.FileIO):
    """Unbuffered, so that closing the simulator at any moment loses no more than a power switch."""

    drive: "Drive"

    def write(self, data: Any) -> int:
        if isinstance(data, str):
            data = data.encode()
        growth = self.tell() + memoryview(data).nbytes - os.fstat(self.fileno()).st_size
        self.drive.check_write(str(self.name), growth)
        return super().write(data)


def _bytes_under(folder: Path | str) -> int:
    """Called for every write that lengthens a file, so it avoids `Path.rglob`, which is far slower."""
    with os.scandir(folder) as entries:
        return sum(
            _bytes_under(each.path) if each.is_dir(follow_symlinks=False) else each.stat().st_size
            for each in entries
            if each.is_file() or each.is_dir(follow_symlinks=False)
        )


class Drive:
    def __init__(self, firmware: Path, folder: Path, capacity: int, knobs: Knobs) -> None:
        self.firmware = firmware
        self.folder = folder
        self.capacity = capacity
        self.writable = False
        self.ours = is_checkout(firmware) or (firmware / OUR_LICENCE).is_file()
        """Whether the firmware is Pocket Garden, and not another program."""
        self._own_files = set() if self.ours else written_files(folder)
        self._knobs = knobs
        self._cwd: list[str] = []
        self._open: weakref.WeakSet[IO[Any]] = weakref.WeakSet()

    @property
    def readonly(self) -> bool:
        return self._knobs.read_only or not self.writable

    def free_bytes(self) -> int:
        if self._knobs.full:
            return 0
        return max(0, self.capacity - _bytes_under(self.folder))

    def check_write(self, path: str, growth: int = 0) -> None:
        if self.readonly:
            raise _refuse(errno.EROFS, path)
        if growth > 0 and growth > self.free_bytes():
            raise _refuse(errno.ENOSPC, path)

    def end_program(self) -> None:
        for file in list(self._open):
            file.close()
        self._cwd = []

    def locate_exactly(self, path: str) -> str | None:
        """The desktop's name for a path. Quick about misses, of which an import has several."""
        parts = self._split(path)
        return _first_existing(self._layers(parts), parts)

    def locate_code(self, path: str) -> str | None:
        """As `locate_exactly`, but code in the drive folder counts only if the program wrote it."""
        parts = self._split(path)
        name = "/".join(parts) + "/"
        written = any(f"{file}/".startswith(name) for file in self._own_files)
        return _first_existing((self.folder, self.firmware) if written else (self.firmware,), parts)

    def adopt(self, paths: Iterable[str]) -> None:
        """Count these files of the folder as written by the program."""
        if not self.ours and (new := set(paths) - self._own_files):
            self._own_files |= new
            note_written(self.folder, new)

    def open(self, path: str, mode: str = "r", buffering: int = -1, encoding: str | None = None) -> IO[Any]:
        raw_mode = mode.replace("b", "").replace("t", "")
        file: IO[Any]
        if raw_mode == "r":
            built = self._as_built("/".join(self._split(path)))
            file = self._existing(path).open("rb") if built is None else io.BytesIO(built)
        else:
            file = _WritableFile(self._prepare_to_write(path, raw_mode), raw_mode)
            file.drive = self
        if "b" not in mode:
            file = io.TextIOWrapper(file, "utf-8", newline="\n", write_through=True)
        self._open.add(file)
        return file

    def _as_built(self, name: str) -> bytes | None:
        """What the build would make of a checkout's words. An edit counts from the next start on."""
        if self.ours and texts.is_text(name):
            return texts.for_the_board(name, self._existing(f"/{name}").read_bytes())
        if name.startswith(f"{PLACE}/") and (sources := po_files(self.firmware)):
            return compile_languages(sources).files.get(name)
        return None

    def stat(self, path: str) -> tuple[int, ...]:
        found = self._existing(path)
        kind, size = (0x4000, 0) if found.is_dir() else (0x8000, found.stat().st_size)
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        free = self.free_bytes() // BLOCK
        return (BLOCK, BLOCK, self.capacity // BLOCK, free, free, 0, 0, 0, 0, 255)

    def listdir(self, path: str = "") -> list[str]:
        if not self._existing(path).is_dir():
            raise _refuse(errno.ENOTDIR, path)
        layers = (_find(root, self._split(path)) for root in (self.folder, self.firmware))
        names = {name for layer in layers if layer and layer.is_dir() for name in os.listdir(layer)}
        if self.ours and "/".join(self._split(path)) == PLACE:
            names |= {f"{code}.bin" for code in language_codes(self.firmware)}
        return sorted(names - {*SIMULATOR_FILES, "__pycache__"})

    def mkdir(self, path: str) -> None:
        if self._lookup(path):
            raise _refuse(errno.EEXIST, path)
        self.check_write(path, BLOCK)
        self._target(path).mkdir()

    def remove(self, path: str) -> None:
        self._written(path).unlink()

    def rmdir(self, path: str) -> None:
        self._written(path).rmdir()

    def rename(self, old: str, new: str) -> None:
        source, target = self._written(old), self._target(new)
        source.replace(target)
        before, after = self._name(source), self._name(target)
        moved = [file for file in self._own_files if f"{file}/".startswith(f"{before}/")]
        self.adopt(after + file.removeprefix(before) for file in moved)

    def chdir(self, path: str) -> None:
        self.listdir(path)
        self._cwd = self._split(path)

    def getcwd(self) -> str:
        return "/" + "/".join(self._cwd)

    def _split(self, path: str) -> list[str]:
        if not _NOT_IN_FAT_NAMES.isdisjoint(path):
            raise _refuse(errno.EINVAL, path)
        parts = [] if path.startswith("/") else list(self._cwd)
        for part in path.split("/"):
            if part == "..":
                del parts[-1:]
            elif part not in ("", "."):
                parts.append(part)
        return parts

    def _layers(self, parts: list[str]) -> tuple[Path, Path]:
        """Where to look, in order. Another version's art in the drive folder must not hide the firmware's."""
        if self.ours and parts and parts[0].lower() in PACKAGES:
            return self.firmware, self.folder
        return self.folder, self.firmware

    def _name(self, file: Path) -> str:
        return file.relative_to(self.folder).as_posix()

    def _unlinked(self, file: Path) -> Path:
        """Links are refused at the start, but one may have been made since."""
        try:
            return inside(self.folder, self._name(file))
        except UserError:
            raise _refuse(errno.EACCES, self._name(file)) from None

    def _lookup(self, path: str) -> Path | None:
        if exact := self.locate_exactly(path):
            return Path(exact)
        parts = self._split(path)
        upper, lower = self._layers(parts)
        return _find(upper, parts) or _find(lower, parts)

    def _existing(self, path: str) -> Path:
        if found := self._lookup(path):
            return found
        raise _refuse(errno.ENOENT, path)

    def _written(self, path: str) -> Path:
        self._existing(path)
        self.check_write(path)
        parts = self._split(path)
        if parts and (found := _find(self.folder, parts)):
            return self._unlinked(found)
        raise _refuse(errno.EACCES, path)

    def _target(self, path: str) -> Path:
        parts = self._split(path)
        if found := _find(self.folder, parts):
            return self._unlinked(found)
        # In the spelling that the file or its folder already has, since some desktops mind the case.
        spelt = self._lookup(path) or self._existing("/" + "/".join(parts[:-1])) / parts[-1]
        target = self._unlinked(self.folder.joinpath(*spelt.parts[-len(parts) :]))
        target.parent.mkdir(parents=True, exist_ok=True)
        return target

    def _prepare_to_write(self, path: str, mode: str) -> Path:
        found = self._existing(path) if mode.startswith("r") else self._lookup(path)
        self.check_write(path, 0 if found else 1)
        target = unshare(self._target(path))
        self.adopt([self._name(target)])
        if found and not target.exists():
            target.write_bytes(found.read_bytes())
        return target
