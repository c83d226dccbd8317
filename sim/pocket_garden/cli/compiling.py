"""The option that `build` and `deploy` share, and the drive that it asks for."""

import argparse

from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files


def add_option(parser: argparse.ArgumentParser) -> None:
    summary = "compile with this copy of Adafruit's mpy-cross instead of ours"
    parser.add_argument("--mpy-cross", metavar="PATH", help=summary)


def built_files(mpy_cross: str | None) -> dict[str, bytes]:
    return build(drive_files(), mpy_cross).files
