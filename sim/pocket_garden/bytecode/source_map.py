"""The way back from a built drive to its source. It travels on the drive, in a zip that the board ignores."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pocket_garden.errors import UserError

ARCHIVE, _MAP = "source.zip", "source-map.json"
FOLDER = "pg"
"""Of the linked modules."""
_FRAME = re.compile(r'File "/?([^"]+)", line (\d+)(?:, in \S+)?')


@dataclass
class SourceMap:
    lines: dict[str, list[str]] = field(default_factory=dict)
    """By file on the drive, for each of its lines from the first: "path:line" in the source."""
    modules: dict[str, list[str]] = field(default_factory=dict)
    """By module on the drive, those of the source that it holds."""
    attributes: dict[str, str] = field(default_factory=dict)
    """The short names, by the source's."""

    def place(self, file: str, line: int) -> tuple[str, int] | None:
        places = self.lines.get(file, [])
        if not 0 < line <= len(places):
            return None
        path, _, number = places[line - 1].rpartition(":")
        return path, int(number)

    def translate(self, traceback: str) -> str:
        def frame(found: re.Match[str]) -> str:
            place = self.place(found[1], int(found[2]))
            return f'File "{place[0]}", line {place[1]}' if place else found[0]

        return _FRAME.sub(frame, traceback)

    def archive(self, sources: Mapping[str, bytes]) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, content in {**sources, _MAP: json.dumps(asdict(self)).encode()}.items():
                archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)  # with a fixed date
        return packed.getvalue()


def read_map(files: Mapping[str, bytes]) -> SourceMap:
    """A drive that is not a built one has an empty map, which changes nothing."""
    try:
        with zipfile.ZipFile(io.BytesIO(files[ARCHIVE])) as archive:
            return SourceMap(**json.loads(archive.read(_MAP)))
    except (KeyError, TypeError, ValueError, EOFError, zipfile.BadZipFile, zlib.error):
        return SourceMap()


def is_built(folder: Path) -> bool:
    return (folder / ARCHIVE).is_file() and bool(read_map({ARCHIVE: (folder / ARCHIVE).read_bytes()}).lines)


def unpack_source(folder: Path, target: Path) -> None:
    """Put a built drive's source into another folder."""
    try:
        with zipfile.ZipFile(folder / ARCHIVE) as archive:
            archive.extractall(target, [name for name in archive.namelist() if name != _MAP])
    except (zipfile.BadZipFile, EOFError, zlib.error) as error:
        raise UserError(f"{folder / ARCHIVE} is damaged ({error}): build the drive again") from None
