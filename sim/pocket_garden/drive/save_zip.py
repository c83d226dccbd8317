"""A save as one file, as the browser downloads and uploads it: a zip of the drive's folder "saves"."""

import atexit
import io
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from pocket_garden.drive import save_files
from pocket_garden.errors import UserError
from pocket_garden.save_layout import SAVE, SAVE_FILES


def packed(drive: Path) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for path, content in save_files.at_full_size(drive).items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return written.getvalue()


def unpacked(file: Path) -> Path:
    """A folder that is laid out like a drive, and lasts until this program ends."""
    try:
        with zipfile.ZipFile(file) as archive:
            found = {path: _read(archive, path, file) for path in SAVE_FILES}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{file} is not the zip of a save, or is cut short ({error})") from None
    if not found[SAVE]:
        raise UserError(f"{file} has no {SAVE}, so there is no save in it")
    scratch = tempfile.TemporaryDirectory(prefix="pocket-garden-")
    atexit.register(scratch.cleanup)
    drive = Path(scratch.name, file.name)
    (drive / SAVE).parent.mkdir(parents=True)
    for path, content in found.items():
        if content:
            (drive / path).write_bytes(content)
    return drive


def _read(archive: zipfile.ZipFile, path: str, file: Path) -> bytes:
    """From any of its folders. Empty if it is not there."""
    name = PurePosixPath(path).name
    members = [each for each in archive.infolist() if PurePosixPath(each.filename).name.lower() == name]
    if len(members) > 1:
        raise UserError(f"{file} holds more than one save: unpack it, and name the folder of one")
    if members and members[0].file_size != SAVE_FILES[path]:
        raise UserError(f"the {name} in {file} has {members[0].file_size:,} bytes, not {SAVE_FILES[path]:,}")
    return archive.read(members[0]) if members else b""
