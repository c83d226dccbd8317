"""Lead a traceback from a board back to the files and lines of the source."""

import argparse
import io
import os
import re
import sys
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER, SourceMap, read_map
from pocket_garden.drive.contents import shipped_files
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, decode_text, read_at_most, read_file

EXAMPLES = ["trace crash.txt", "trace --drive /Volumes/CIRCUITPY < crash.txt", "trace ab:34"]
LARGEST_INPUT = 32 * MIB


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("what", nargs="?", metavar="FILE|MODULE:LINE", help="the traceback, or one place (default: read it)")
    add("--drive", type=Path, metavar="DIR", help="the drive that it came from (default: this version's)")


def run(args: argparse.Namespace) -> int:
    source_map = _map_on(args.drive) if args.drive else read_map(shipped_files())
    module, _, line = (args.what or "").rpartition(":")
    if line.isdecimal() and not os.path.exists(args.what):
        text = f'File "/{FOLDER}/{Path(module).stem}.mpy", line {line}\n'
    else:
        text = decode_text(_read(args.what), args.what or "the input")
    if re.search(r'", line \d{10}', text):
        raise UserError("a line's number has at most 9 digits")
    translated = source_map.translate(text)
    if translated == text:
        raise UserError('that names no line of this build; a line looks like: File "/pg/ab.mpy", line 34')
    print("\n".join(translated.splitlines()))
    return 0


def _read(name: str | None) -> bytes:
    if name:
        return read_file(Path(name), LARGEST_INPUT, "a traceback")
    return read_at_most(sys.stdin.buffer, LARGEST_INPUT, "the input", "a traceback")


def _map_on(drive: Path) -> SourceMap:
    file = drive / ARCHIVE
    packed = read_file(file, LARGEST_INPUT, "the source") if file.is_file() else b""
    # A damaged archive or map fails in any of these ways.
    with suppress(
        zipfile.BadZipFile, zlib.error, AttributeError, RuntimeError, TypeError, ValueError, EOFError
    ):
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_INPUT:
                raise UserError(
                    f"{file} unpacks to more than {LARGEST_INPUT // MIB} MiB, the limit for the source"
                )
        source_map = read_map({ARCHIVE: packed})
        places = (place for places in source_map.lines.values() for place in places)
        if source_map.lines and all(re.fullmatch(r".*:[0-9]{1,9}", place) for place in places):
            return source_map
    raise UserError(f"{drive} is not a built drive: it has no {ARCHIVE} of ours")
