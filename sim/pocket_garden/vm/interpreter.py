"""Find a MicroPython to run the firmware on: a 32-bit one, like the board's, wherever that can be had."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache

from platformdirs import user_cache_path

from pocket_garden.errors import UserError
from pocket_garden.vm import debian

_PROBE = "import struct, vfs; vfs.VfsFat, vfs.VfsPosix; print(8 * struct.calcsize('P'))"


class NoInterpreter(UserError):
    """The message says why there is none, and how to get one."""


@dataclass(frozen=True)
class Interpreter:
    command: tuple[str, ...]
    bits: int

    @property
    def heap_scale(self) -> float:
        """How much more heap the same program needs here than on the board."""
        return 1 if self.bits == 32 else 1.5


def in_ci() -> bool:
    return os.environ.get("CI", "").lower() in ("true", "1")


@cache
def find_interpreter() -> Interpreter:
    """The one that POCKET_GARDEN_MICROPYTHON names, else Debian's i386 build, the PATH's, or Debian's own."""
    if chosen := os.environ.get("POCKET_GARDEN_MICROPYTHON"):
        return _probe((chosen,))
    architecture = debian.host_architecture()
    x86 = architecture in ("amd64", "i386")
    on_path = shutil.which("micropython")
    reason = "only Debian has one to fetch"
    if architecture and (x86 or in_ci() or not on_path):
        try:
            return _probe(debian.unpack("i386" if x86 else architecture, user_cache_path("pocket-garden")))
        except UserError as error:
            reason = str(error)
            if in_ci():  # a passing run must not quietly have proved less
                raise NoInterpreter(f"could not fetch MicroPython: {reason}") from None
    if on_path:
        return _probe((on_path,))
    raise NoInterpreter(f"no MicroPython ({reason}): put `micropython` 1.23 or later on the PATH")


def _probe(command: tuple[str, ...]) -> Interpreter:
    try:
        done = subprocess.run([*command, "-c", _PROBE], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NoInterpreter(f"{command[-1]} does not start: {error}") from None
    if done.stdout.strip() not in ("32", "64"):
        raise NoInterpreter(f"{command[-1]} is not MicroPython 1.23 or later with its FAT driver")
    return Interpreter(command, int(done.stdout))
