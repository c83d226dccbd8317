"""The list on a drive of the files that we put there: it tells ours from the owner's, and from edits."""

import hashlib
import json
import re
from pathlib import Path

from pocket_garden.drive.save_files import in_save_folder
from pocket_garden.errors import UserError

MANIFEST = "pocket-garden.json"
MOST_BYTES = 256 * 1024
MOST_NESTING = 8
MOST_PATH_PARTS, MOST_PATH_BYTES = 16, 255

# A damaged list must not lead outside the drive. Windows drops a name's final dots, so "saves." is "saves".
_NAME = re.compile(r"\w[\w.-]*(?<!\.)")
_DIGEST = re.compile(r"[0-9a-f]{16}")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    if save := next(filter(in_save_folder, files), None):
        raise UserError(f"{save} cannot be part of the firmware: copying it would overwrite a save")
    digests = {path: digest(content) for path, content in files.items()}
    return files | {MANIFEST: json.dumps(digests, indent=0, sort_keys=True).encode() + b"\n"}


def read_manifest(drive: Path) -> dict[str, str]:
    """Each file's digest by its path; nothing if the list is missing or damaged."""
    file = drive / MANIFEST
    try:
        if not file.is_file():
            return {}
        with file.open("rb") as stream:
            return parse_manifest(stream.read(MOST_BYTES + 1), str(file))
    except OSError:
        return {}


def parse_manifest(content: bytes, name: str) -> dict[str, str]:
    """A sound list gets an entry for itself. A damaged one does not, and is backed up as the owner's file."""
    remedy = "so it is not a list of Pocket Garden's files: move it away, and run the command again"
    if len(content) > MOST_BYTES:
        raise UserError(f"{name} is larger than {MOST_BYTES // 1024} KiB, {remedy}")
    text = content.decode("utf-8-sig", errors="replace")
    if _is_too_deep(text):
        raise UserError(f"{name} is nested more than {MOST_NESTING} deep, {remedy}")
    try:
        listed = json.loads(text)
    except ValueError:
        return {}
    if not isinstance(listed, dict):
        return {}
    ours = {
        path: known
        for path, known in listed.items()
        if _may_be_ours(path) and isinstance(known, str) and _DIGEST.fullmatch(known)
    }
    return ours | {MANIFEST: digest(content)} if ours == listed else ours


def _is_too_deep(text: str) -> bool:
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MOST_NESTING:
            return True
    return False


def _may_be_ours(path: str) -> bool:
    parts = path.split("/")
    return (
        all(map(_NAME.fullmatch, parts))
        and len(parts) <= MOST_PATH_PARTS
        and len(path.encode()) <= MOST_PATH_BYTES
        and not in_save_folder(path)
        and not path.casefold().startswith(("boot_out", MANIFEST))
    )
