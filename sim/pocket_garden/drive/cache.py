"""Reading what a drive holds, not what the computer remembers. A running board writes behind its back."""

import os
import sys
from pathlib import Path

import psutil

from pocket_garden.errors import UserError

# WSL, ChromeOS and virtual machines pass a drive through, and the cache on the far side is out of reach.
_PASSED_THROUGH = ("9p", "drvfs", "fuse", "nfs", "cifs", "smb", "prl_fs", "vboxsf", "virtiofs")


def forget(file: Path) -> None:
    """Drop the computer's copy of a file, where the system allows it."""
    if sys.platform == "linux" and file.is_file():
        with file.open("rb") as stream:
            os.posix_fadvise(stream.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def can_forget(drive: Path) -> bool:
    if sys.platform != "linux":
        return False
    mounts = {Path(part.mountpoint): part.fstype for part in psutil.disk_partitions(all=True)}
    real = drive.resolve()
    kind = next((mounts[folder] for folder in (real, *real.parents) if folder in mounts), "")
    return not kind.startswith(_PASSED_THROUGH)


def read_afresh(file: Path) -> bytes:
    forget(file)
    return file.read_bytes()


def verify(file: Path, content: bytes) -> None:
    if read_afresh(file) != content:
        raise UserError(
            f"{file} differs from what was just written to it: run the command again, "
            "and if this repeats, try another cable or repair the drive"
        )
