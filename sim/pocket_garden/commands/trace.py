"""Lead a traceback from a board back to the files and lines of the source."""

import argparse
import sys
from pathlib import Path

from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER, is_built, read_map
from pocket_garden.drive.contents import shipped_files
from pocket_garden.errors import UserError

EXAMPLES = ["trace crash.txt", "trace --drive /Volumes/CIRCUITPY < crash.txt", "trace ab:34"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("what", nargs="?", metavar="FILE|MODULE:LINE", help="the traceback, or one place (default: read it)")
    add("--drive", type=Path, metavar="DIR", help="the drive that it came from (default: this version's)")


def run(args: argparse.Namespace) -> int:
    if args.drive and not is_built(args.drive):
        raise UserError(f"{args.drive} is not a built drive: it has no {ARCHIVE} of ours")
    source_map = read_map({ARCHIVE: (args.drive / ARCHIVE).read_bytes()} if args.drive else shipped_files())
    module, _, line = (args.what or "").rpartition(":")
    if line.isdecimal() and not Path(args.what).exists():
        text = f'File "/{FOLDER}/{Path(module).stem}.mpy", line {line}\n'
    else:
        data = Path(args.what).read_bytes() if args.what else sys.stdin.buffer.read()
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    translated = source_map.translate(text)
    if translated == text:
        raise UserError('that names no line of this build; a line looks like: File "/pg/ab.mpy", line 34')
    print("\n".join(translated.splitlines()))
    return 0
