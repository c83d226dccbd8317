"""The way back from a built drive to its source. It travels on the drive, in a zip that the board ignores."""

import io
import json
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pocket_garden.errors import UserError
from pocket_garden.files import inside

ARCHIVE, _MAP = "source.zip", "source-map.json"
_SOURCES = "source.tar.bz2"  # packed as one, they take half the room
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

    def _packed(self) -> bytes:
        lines = {file: list(_as_steps(places)) for file, places in self.lines.items()}
        return json.dumps(vars(self) | {"lines": lines}, separators=(",", ":")).encode()

    def archive(self, sources: Mapping[str, bytes]) -> bytes:
        packed, together = io.BytesIO(), io.BytesIO()
        with tarfile.open(fileobj=together, mode="w:bz2") as tar:
            for path, content in sources.items():
                member = tarfile.TarInfo(path)
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
        packing = {_SOURCES: zipfile.ZIP_STORED, _MAP: zipfile.ZIP_BZIP2}
        with zipfile.ZipFile(packed, "w") as archive:
            for path, content in {_SOURCES: together.getvalue(), _MAP: self._packed()}.items():
                archive.writestr(zipfile.ZipInfo(path), content, packing[path])  # with a fixed date
        return packed.getvalue()


def _as_steps(places: list[str]) -> Iterator[str | int]:
    """A place in the same file as the one before it is stored as the lines between them, which packs well."""
    last_path, last_line = "", 0
    for place in places:
        path, _, line = place.rpartition(":")
        yield int(line) - last_line if path == last_path else place
        last_path, last_line = path, int(line)


def _from_steps(steps: list[str | int]) -> Iterator[str]:
    place = ""
    for step in steps:
        path, _, line = place.rpartition(":")
        place = step if isinstance(step, str) else f"{path}:{int(line) + step}"
        yield place


def read_map(files: Mapping[str, bytes]) -> SourceMap:
    """A drive that is not a built one has an empty map, which changes nothing."""
    try:
        with zipfile.ZipFile(io.BytesIO(files[ARCHIVE])) as archive:
            found = SourceMap(**json.loads(archive.read(_MAP)))
        found.lines = {file: list(_from_steps([*steps])) for file, steps in dict(found.lines).items()}
        return found
    except (KeyError, TypeError, ValueError, EOFError, OSError, zipfile.BadZipFile, zlib.error):
        return SourceMap()


def is_built(folder: Path) -> bool:
    return (folder / ARCHIVE).is_file() and bool(read_map({ARCHIVE: (folder / ARCHIVE).read_bytes()}).lines)


def unpack_source(folder: Path, target: Path) -> None:
    """Put a built drive's source into another folder."""
    try:
        with zipfile.ZipFile(folder / ARCHIVE) as archive:
            archive.extractall(target, [name for name in archive.namelist() if name != _MAP])
        if (target / _SOURCES).is_file():  # earlier releases put the files into the zip itself
            with tarfile.open(target / _SOURCES) as tar:
                for member in tar:
                    if content := member.isfile() and tar.extractfile(member):
                        file = inside(target, member.name)
                        file.parent.mkdir(parents=True, exist_ok=True)
                        file.write_bytes(content.read())
            (target / _SOURCES).unlink()
    except (zipfile.BadZipFile, tarfile.TarError, EOFError, zlib.error) as error:
        raise UserError(f"{folder / ARCHIVE} is damaged ({error}): build the drive again") from None
