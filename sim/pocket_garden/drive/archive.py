"""The drive as a zip file, to unpack by hand."""

import io
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from pocket_garden.drive import backups
from pocket_garden.drive.manifest import MANIFEST, MOST_BYTES, digest, parse_manifest, with_manifest
from pocket_garden.drive.plan import writing_order
from pocket_garden.errors import UserError

_MOST_UNPACKED = 16 * 1024 * 1024  # twice the largest drive
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def write_zip(target: Path, files: dict[str, bytes]) -> Path | None:
    """Replaces only a zip of ours. If someone has changed that, returns the folder with its backup."""
    file = Path(os.path.realpath(target))
    if target.is_symlink() and not file.is_file():
        raise UserError(f"{target} is a link that leads to no file: choose another name")
    backup = None
    if file.exists() and not (file.is_file() and file.stat().st_size == 0):
        listed, held = _digests(file)
        if "code.py" not in listed:
            raise UserError(f"{target} exists and is not a build of Pocket Garden: choose another name")
        if listed != held:
            backup = backups.back_up(file.parent, [file.name])
    file.parent.mkdir(parents=True, exist_ok=True)
    # Written aside first: the next build would take half a zip for the owner's file, and refuse.
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as scratch:
        whole = Path(scratch, file.name)
        whole.write_bytes(_packed(files))
        if file.exists():
            shutil.copymode(file, whole)
        whole.replace(file)
    return backup


def _digests(file: Path) -> tuple[dict[str, str], dict[str, str]]:
    """By path: what a zip's manifest lists, and what the zip holds."""
    if not file.is_file():
        return {}, {}
    try:
        with zipfile.ZipFile(file) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if MANIFEST not in archive.namelist() or sum(each.file_size for each in entries) > _MOST_UNPACKED:
                return {}, {}
            with archive.open(MANIFEST) as stream:
                listed = parse_manifest(stream.read(MOST_BYTES + 1), MANIFEST)
            held = {}
            for entry in entries:
                with archive.open(entry) as stream:
                    held[entry.filename] = digest(stream.read(entry.file_size))
            return listed, held
    except (*_UNREADABLE, UserError):
        return {}, {}


def _packed(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    contents = with_manifest(files)
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(contents, key=writing_order):
            entry = zipfile.ZipInfo(path)  # with a fixed date, so that equal contents give equal zips
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents[path], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
