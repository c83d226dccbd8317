"""The list on a drive of the files that we put there: it tells ours from the owner's, and from edits."""

import hashlib
import json
import re
from pathlib import Path

MANIFEST = "pocket-garden.json"

# A damaged list must not lead outside the drive, or to the save.
_OUR_PATH = re.compile(r"(?!saves/|boot_out)(\w[\w.-]*/)*\w[\w.-]*", re.IGNORECASE)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    digests = {path: digest(content) for path, content in files.items()}
    return files | {MANIFEST: json.dumps(digests, indent=0, sort_keys=True).encode() + b"\n"}


def read_manifest(drive: Path) -> dict[str, str]:
    """Each file's digest by its path; nothing if the list is missing or damaged."""
    try:
        content = (drive / MANIFEST).read_bytes()
        listed = json.loads(content)
    except (OSError, ValueError):
        return {}
    if not isinstance(listed, dict):
        return {}
    ours = {path: known for path, known in listed.items() if _OUR_PATH.fullmatch(path)}
    return ours | {MANIFEST: digest(content)}
