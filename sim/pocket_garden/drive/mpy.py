"""Compiles the drive's modules with Adafruit's mpy-cross."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from pocket_garden.drive.contents import ENTRY_POINTS, drive_files
from pocket_garden.errors import UserError

MPY_VERSION = 6  # of CircuitPython 9 and 10
_SMALL_INT_BITS = 31
_REMEDY = "use Adafruit's mpy-cross for CircuitPython 9 or 10, or leave --mpy-cross out"


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mpy-cross", metavar="PATH", help="compile the modules with this copy of Adafruit's mpy-cross"
    )


def chosen_files(args: argparse.Namespace) -> dict[str, bytes]:
    """The drive's contents, compiled if the command line says so."""
    return drive_files() if args.mpy_cross is None else compiled(drive_files(), args.mpy_cross)


def compiled(files: dict[str, bytes], compiler: str) -> dict[str, bytes]:
    """`files` with each module as .mpy. The entry points stay, since the board runs them only as .py."""
    program = shutil.which(Path(compiler).absolute() if Path(compiler).is_file() else compiler)
    if program is None:
        raise UserError(f"{compiler} does not exist, or is not marked as a program")
    return dict(
        (path.removesuffix(".py") + ".mpy", _compile(program, path, content))
        if path.endswith(".py") and path not in ENTRY_POINTS
        else (path, content)
        for path, content in files.items()
    )


def _compile(program: str, path: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        module, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        module.write_bytes(source)
        command = [program, "-o", str(output), "-s", path, str(module)]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise UserError(f"cannot run {program}: {error}") from None
        if done.returncode or not output.is_file():
            said = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
            raise UserError(f"{program} did not compile {path}: {said[-1] if said else 'it gave no reason'}")
        code = output.read_bytes()
    if cause := _refusal(code):
        raise UserError(f"the board would refuse what {program} writes, as {cause}: {_REMEDY}")
    return code


def _refusal(code: bytes) -> str:
    """The board's own test of a file's header (mp_raw_code_load in CircuitPython's py/persistentcode.c)."""
    if code[:1] == b"M":
        return "it is for MicroPython, like PyPI's mpy-cross"
    if len(code) <= 4 or code[:1] != b"C":
        return "it is not an .mpy file"
    if code[1] != MPY_VERSION:
        return f"it is in format {code[1]}, not {MPY_VERSION}"
    if code[2] >> 2 or code[3] > _SMALL_INT_BITS:
        return "it holds native code or is for a 64-bit processor"
    return ""
