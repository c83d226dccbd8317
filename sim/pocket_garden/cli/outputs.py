"""The files that options name for a command to write: checked before the run, and backed up if they exist."""

import hashlib
import os
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from pocket_garden import paths
from pocket_garden.drive.backups import back_up, describe
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, holds, unshare
from pocket_garden.save_layout import SAVE_FILES

LARGEST_BACKUP = 256 * MIB
RECENT_OUTPUTS = 50


class Outputs:
    """Checks `files`, keyed by option, against `inputs`, which maps each file in use to a description."""

    def __init__(self, files: Mapping[str, Path], inputs: Mapping[Path, str]) -> None:
        self._files = {option: file for option, file in files.items() if not _is_stream(file)}
        self._kept: dict[Path, bytes] = {}
        taken = dict(inputs)
        for option, file in self._files.items():
            if obstacle := _obstacle(file, taken):
                raise UserError(f"cannot write {file}: {obstacle}")
            taken[file] = f"also the file for {option}"

    def make_way(self, files: Collection[Path | None]) -> None:
        """Backs up these files before they are written, unless a copy exists already."""
        for file in (file for file in self._files.values() if file in files):
            if obstacle := _obstacle(file, {}):  # a link, say, may have appeared during the run
                raise UserError(f"cannot write {file}: {obstacle}")
            content = file.read_bytes() if file.exists() else b""
            if content and content != self._kept.get(file):
                if not holds(_recent_copy(file, content), content):
                    print(describe([file.name], back_up(file.parent, [file.name])), file=sys.stderr)
                self._kept[file] = content
            unshare(file)

    def note_repeatable(self, files: Collection[Path | None]) -> None:
        """Keeps a short-lived copy of each output that replaced a file and can be made again.

        The next run finds that copy and makes no lasting backup, so a loop does not fill the disk.
        """
        with suppress(OSError):  # without the copy, the next run only makes a backup
            for file in (file for file in self._kept if file in files):
                content = file.read_bytes()
                copy = _recent_copy(file, content)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.unlink(missing_ok=True)
                copy.write_bytes(content)
                copies = copy.parent.glob("[0-9a-f]" * 16 + "-*")
                for old in sorted(copies, key=lambda each: each.lstat().st_mtime_ns)[:-RECENT_OUTPUTS]:
                    old.unlink()


def _recent_copy(file: Path, content: bytes) -> Path:
    digest = hashlib.sha256(bytes(file.resolve()) + content).hexdigest()
    return paths.data_dir() / "recent-outputs" / f"{digest[:16]}-{file.name[-50:]}"


def _is_stream(file: Path) -> bool:
    """Such as /dev/null or /dev/stdout, where there is nothing to replace."""
    return file.is_char_device() or file.is_fifo() or file.as_posix() in ("/dev/stdout", "/dev/stderr")


def _obstacle(file: Path, taken: Mapping[Path, str]) -> str:
    if file.is_symlink():
        return f"it is a link, to {file.readlink()}: name the file itself"
    if not file.parent.is_dir():
        return f"there is no folder {file.parent}"
    if file.is_dir():
        return "it is a folder"
    for other, role in taken.items():
        if _same(file, other):
            return f"it is {role}, so choose another name"
    place = Path(str(file.resolve()).lower())
    if place.name in paths.SIMULATOR_FILES or any(place.match(save) for save in SAVE_FILES):
        return "that is where a drive keeps its saves, so choose another name"
    if not os.access(file if file.exists() else file.parent, os.W_OK):
        return "it is read-only" if file.exists() else f"the folder {file.parent} is read-only"
    if file.exists() and not (file.is_file() and file.stat().st_size <= LARGEST_BACKUP):
        return (
            f"only a plain file of up to {LARGEST_BACKUP // MIB} MiB can be backed up, so choose another name"
        )
    return ""


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    first, second = os.path.realpath(one), os.path.realpath(other)
    return first == second if sys.platform == "linux" else first.lower() == second.lower()
