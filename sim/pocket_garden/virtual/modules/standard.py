"""The board's versions of Python's standard modules, tied to the virtual clock, drive and console."""

import calendar
import io as host_io
import random as host_random
import sys as host_sys
import time as host_time
import traceback as host_traceback
from collections import namedtuple
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from pocket_garden.virtual.runtime.cpu import POLL_US
from pocket_garden.virtual.runtime.program import Program

VERSION = (10, 2, 1)
NOMINAL_HEAP = 140 * 1024
_YEAR_2000 = 946_684_800

_Uname = namedtuple("_Uname", "sysname nodename release version machine")


def os(program: Program) -> dict[str, Any]:
    hardware = program.hardware
    release = ".".join(map(str, VERSION))

    def powered(name: str) -> Callable[..., Any]:
        def call(*args: str) -> Any:
            program.cpu.check_power()
            return getattr(hardware.drive, name)(*args)

        return call

    def urandom(size: int) -> bytes:
        program.cpu.check_power()
        return hardware.urandom(size)

    on_the_drive = ("chdir", "getcwd", "listdir", "mkdir", "remove", "rename", "rmdir", "stat", "statvfs")
    return {name: powered(name) for name in on_the_drive} | {
        "sep": "/",
        "sync": program.cpu.check_power,
        "urandom": urandom,
        "getenv": lambda key, default=None: default,
        "uname": lambda: _Uname("samd51", "samd51", release, release, hardware.profile.machine),
    }


def sys(program: Program) -> dict[str, Any]:
    console = SimpleNamespace(write=program.write, flush=lambda: None)
    return {
        "argv": [],
        "byteorder": "little",
        "exit": host_sys.exit,
        "implementation": SimpleNamespace(name="circuitpython", version=(*VERSION, "")),
        "maxsize": 2**31 - 1,
        "modules": program.importer.modules,
        "path": program.importer.path,
        "platform": "MicroChip SAMD51",
        "stderr": console,
        "stdout": console,
        "version": "3.4.0",
        "version_info": (3, 4, 0),
    }


def time(program: Program) -> dict[str, Any]:
    hardware = program.hardware

    def uptime_us() -> int:
        program.cpu.spend(POLL_US)
        return hardware.clock.now - hardware.started_at

    def seconds() -> int:
        return _YEAR_2000 + uptime_us() // 1_000_000

    return {
        "sleep": program.cpu.sleep,
        "monotonic": lambda: uptime_us() / 1e6,
        "monotonic_ns": lambda: uptime_us() * 1000,
        "time": seconds,
        "localtime": lambda at=None: host_time.gmtime(seconds() if at is None else at),
        "mktime": calendar.timegm,
        "struct_time": host_time.struct_time,
    }


def random(program: Program) -> dict[str, Any]:
    generator = host_random.Random(program.hardware.software_seeds.getrandbits(64))
    names = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")
    return {name: getattr(generator, name) for name in names}


def gc(program: Program) -> dict[str, Any]:
    """CPython's heap says nothing about the board's, so this one is always empty."""
    return dict.fromkeys(("collect", "enable", "disable"), lambda: None) | {
        "isenabled": lambda: True,
        "mem_alloc": lambda: 0,
        "mem_free": lambda: NOMINAL_HEAP,
    }


def io(program: Program) -> dict[str, Any]:
    return {
        "BytesIO": host_io.BytesIO,
        "FileIO": host_io.IOBase,
        "StringIO": host_io.StringIO,
        "open": program.open,
    }


def micropython(program: Program) -> dict[str, Any]:
    return {"const": lambda value: value}


def traceback(program: Program) -> dict[str, Any]:
    def print_exception(error: Any, value: Any = None, *args: object, **options: object) -> None:
        program.report(error if isinstance(error, BaseException) else value)

    return {"print_exception": print_exception, "format_exception": host_traceback.format_exception}
