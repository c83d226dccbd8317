"""Works out, without changing anything, how to take Pocket Garden off a drive."""

from pathlib import Path

from pocket_garden.drive.contents import ENTRY_POINTS, LIBRARIES
from pocket_garden.drive.manifest import MANIFEST, digest, read_manifest
from pocket_garden.drive.plan import Plan
from pocket_garden.files import inside

# Lines by which an entry point of any release is known as ours, even after an edit.
_MARKS = (
    *(b"from hardware.drive import choose_owner", b"from hardware.brownout import recover"),
    *(b"from lib.start import start", b"# Built by pocket-garden."),
)


def plan_removal(drive: Path, release: dict[str, bytes]) -> tuple[Plan, list[str]]:
    """The plan, and the listed files that stay because the owner has changed them.

    `release` identifies our files where the list is lost or out of date, as after an interrupted copy.
    """
    listed = read_manifest(drive)
    ours = set(listed.items())
    # An unlisted library may be the owner's own copy.
    ours |= {(path, digest(content)) for path, content in release.items() if not _is_library(path)}
    paths = {path for path, _ in ours} | {MANIFEST, *ENTRY_POINTS}
    present = {path: (drive / path).read_bytes() for path in sorted(paths) if (drive / path).is_file()}
    unchanged = [path for path, content in present.items() if (path, digest(content)) in ours]
    edited = [path for path in present if path not in unchanged and _has_to_go(path, present[path])]
    # boot.py first, which frees the drive; the list last, so that a second try knows what is left.
    removals = sorted(
        unchanged + edited, key=lambda path: (path != "boot.py", path not in ENTRY_POINTS, path == MANIFEST)
    )
    for path in removals:
        inside(drive, path)
    return Plan(drive, {}, removals, edited), [path for path in present if path in listed.keys() - removals]


def _is_library(path: str) -> bool:
    return path.startswith(tuple(f"lib/{name}" for name in LIBRARIES))


def _has_to_go(path: str, content: bytes) -> bool:
    return path == MANIFEST or (path in ENTRY_POINTS and any(mark in content for mark in _MARKS))
