"""Works out, without changing anything, how to bring a drive up to date."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pocket_garden.drive import cache
from pocket_garden.drive.contents import ENTRY_POINTS, LIBRARIES
from pocket_garden.drive.manifest import MANIFEST, digest, read_manifest, with_manifest
from pocket_garden.drive.save_files import in_save_folder
from pocket_garden.errors import UserError
from pocket_garden.files import inside

# boot.py takes the drive from the computer and code.py starts everything, so each follows what it needs.
_LAST = ("safemode.py", "boot.py", MANIFEST, "code.py")


@dataclass(frozen=True)
class Plan:
    """Paths are relative to the drive."""

    drive: Path
    writes: dict[str, bytes]  # in the order of writing
    removals: list[str]  # our stale files, and whatever would hide one of ours
    owners: list[str]  # those of the above that hold the owner's work, and so must be backed up

    def growth(self, cluster: int) -> int:
        """How many more bytes the drive will hold, if each file and folder takes whole clusters."""
        old = [self.drive / path for path in {*self.writes, *self.removals}]
        folders = {folder for path in self.writes for folder in PurePosixPath(path).parents}
        return cluster * (
            sum(-(-len(content) // cluster) for content in self.writes.values())
            + sum(not (self.drive / folder).is_dir() for folder in folders)
            - sum(-(-file.stat().st_size // cluster) for file in old if file.is_file())
        )


def plan_update(drive: Path, files: dict[str, bytes]) -> Plan:
    """Raises UserError if the plan would write or remove through a link."""
    files = with_manifest(files)
    for path in files:
        for name in folders_in_the_way(path):
            inside(drive, name)
    known = read_manifest(drive)
    order = sorted(files, key=writing_order)
    present = {path: _read(drive / path) for path in order}
    writes = {path: files[path] for path in order if present[path] != files[path]}
    wanted = {path.casefold() for path in files}  # FAT ignores case
    unwanted = {*known, *(other for path in files for other in _in_the_way(drive, path))}
    removals = sorted(
        path
        for path in unwanted
        if path.casefold() not in wanted and not in_save_folder(path) and inside(drive, path).is_file()
    )
    present |= {path: _read(drive / path) for path in removals}
    owners = [
        path
        for path in [*writes, *removals]
        if (content := present[path]) and digest(content) != known.get(path)
    ]
    return Plan(drive, writes, removals, owners)


def writing_order(path: str) -> int:
    return _LAST.index(path) if path in _LAST else -1


def folders_in_the_way(path: str) -> list[str]:
    """A folder of either name would block the file, or be imported in its place."""
    stem, _, suffix = path.rpartition(".")
    return [path, stem] if suffix in ("py", "mpy") and path not in ENTRY_POINTS else [path]


def _in_the_way(drive: Path, path: str) -> Iterator[str]:
    """Files which, if they exist, block `path` or are run in its place."""
    yield from (folder.as_posix() for folder in PurePosixPath(path).parents)
    for folder in folders_in_the_way(path):
        if (drive / folder).is_dir():
            yield from (file.relative_to(drive).as_posix() for file in (drive / folder).rglob("*"))
    if path.endswith(".mpy"):
        yield path.removesuffix(".mpy") + ".py"
    if path == "code.py":
        yield "code.txt"
    if path.startswith("lib/") and PurePosixPath(path).stem in LIBRARIES:
        # The drive's root comes before lib/ on the board's path.
        yield from (PurePosixPath(path).stem + suffix for suffix in (".py", ".mpy"))


def _read(file: Path) -> bytes | None:
    if file.is_file():
        return cache.read_afresh(file)
    if file.exists() and not file.is_dir():
        raise UserError(f"{file} is neither a file nor a folder: remove it, or choose another folder")
    return None
