"""The options that choose how the drive is built, for `build` and `deploy`."""

import argparse
import sys

from pocket_garden.bytecode import build
from pocket_garden.bytecode.compiler import MPY_VERSION, Compiler
from pocket_garden.drive.contents import ENTRY_POINTS, drive_files
from pocket_garden.drive.untyped import untyped_drive

__all__ = ["MPY_VERSION", "add_option", "both_forms", "chosen_files", "compiled", "source_files"]


def add_option(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="write plain .py files, to edit on the drive; they are slower")
    add("--mpy-cross", metavar="PATH", help="compile with this copy of Adafruit's mpy-cross instead of ours")


def source_files() -> dict[str, bytes]:
    """The drive as `--source` writes it."""
    return untyped_drive(drive_files())


def chosen_files(args: argparse.Namespace) -> dict[str, bytes]:
    """The drive's contents: bytecode, unless the command line says otherwise."""
    if getattr(args, "source", False):
        return source_files()
    built = build(drive_files(), args.mpy_cross)
    for note in built.notes:
        print(note, file=sys.stderr)
    return built.files


def both_forms() -> list[dict[str, bytes]]:
    """This release as source and as bytecode."""
    return [source_files(), build(drive_files(), None).files]


def compiled(files: dict[str, bytes], compiler: str) -> dict[str, bytes]:
    """`files` with each module as .mpy, and nothing else changed. The board runs entry points only as .py."""
    program = Compiler(compiler)
    return dict(
        (path.removesuffix(".py") + ".mpy", program.compile(path, content))
        if path.endswith(".py") and path not in ENTRY_POINTS
        else (path, content)
        for path, content in files.items()
    )
