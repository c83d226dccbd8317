"""Finds a connected board's drive on Linux, macOS and Windows."""

import glob
import os
import sys
from pathlib import Path

import psutil

from pocket_garden.errors import UserError

BOOT_OUT = "boot_out.txt"
UF2_INFO = "INFO_UF2.TXT"

# Looking into every mount could hang on a network share, so only these kinds are looked into.
_FAT = ("fat", "fat12", "fat16", "fat32", "vfat", "msdos", "msdosfs")
# Where ChromeOS, WSL and the like show a drive without saying that it is FAT.
USUAL_FOLDERS = {
    "linux": ("/media", "/media/*", "/run/media/*", "/mnt", "/mnt/chromeos/removable"),
    "darwin": ("/Volumes",),
}


def find_board() -> Path | None:
    """The drive of the one connected board, if there is one. Several raise UserError."""
    boards = [
        drive
        for drive in _candidates()
        if os.path.isfile(drive / BOOT_OUT) or (drive.name.startswith("CIRCUITPY") and os.path.ismount(drive))
    ]
    if len(boards) > 1:
        raise UserError(
            f"{len(boards)} boards are connected ({', '.join(map(str, boards))}): "
            "name one drive after the command, or unplug the others"
        )
    return boards[0] if boards else None


def find_bootloader() -> Path | None:
    """The drive of a board that is waiting for a .uf2 file."""
    return next((drive for drive in _candidates() if is_bootloader(drive)), None)


def is_bootloader(drive: Path) -> bool:
    return os.path.isfile(drive / UF2_INFO)


def from_root(path: Path) -> Path:
    """To Windows, a bare "E:" is whichever folder was last used on that drive. People mean its root."""
    return path / "/" if path.drive == str(path) else path


def _candidates() -> list[Path]:
    # On Windows, "all" asks each network drive for its file system. Elsewhere it only reads a table.
    table = psutil.disk_partitions(all=sys.platform != "win32")
    mounts = [part.mountpoint for part in table if part.fstype.lower() in _FAT]
    for folder in USUAL_FOLDERS.get(sys.platform, ()):
        mounts += glob.glob(f"{folder}/CIRCUITPY*")
    return sorted({Path(os.path.realpath(mount)) for mount in mounts})
