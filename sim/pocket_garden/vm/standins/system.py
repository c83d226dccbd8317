"""Time, the drive, the supervisor, and what else MicroPython has in another form or not at all."""

import errno
import os
import sys

from . import Module, in_range, link, probe, protocol, provide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NVM_BYTES = 8192
_seconds, _milliseconds = 0.0, 0


def sleep(seconds: float) -> None:
    global _seconds, _milliseconds
    if seconds != _seconds:  # arithmetic on floats allocates here, and not on the board
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        _seconds, _milliseconds = seconds, round(seconds * 1000)
    link.ticks = link.ticks + _milliseconds & protocol.TICKS_MASK
    link.left -= _milliseconds
    while link.left < 0:
        probe.pause()


def ticks_ms() -> int:
    return link.ticks


def urandom(size: int) -> bytes:
    if not link.ask(protocol.RANDOM, size):
        raise NotImplementedError("No hardware random available")
    return link.read(size)


def sync() -> None:
    link.tell(protocol.SYNC)


def print_exception(error: BaseException, value: "Any" = None, _traceback: object = None) -> None:
    sys.print_exception(value or error)  # type: ignore[attr-defined]
    link.tell(protocol.FAULT)


def restart(hard: bool) -> None:
    link.ask(protocol.RESTART, hard)  # the host ends this process instead of answering


class Nvm:
    def __len__(self) -> int:
        return _NVM_BYTES

    def __getitem__(self, index: "Any") -> "Any":
        where = range(_NVM_BYTES)[index]
        if isinstance(where, int):
            return link.ask(protocol.NVM_READ, where)
        return bytearray(self[at] for at in where)

    def __setitem__(self, index: "Any", value: "Any") -> None:
        where = range(_NVM_BYTES)[index]
        if isinstance(where, int):
            where, value = (where,), (value,)
        if len(where) != len(value):
            raise ValueError("Slice and value different lengths.")
        for offset, at in enumerate(where):
            link.tell(protocol.NVM_WRITE, at, in_range(value[offset], 0, 255, "value"))


def remount(path: str, readonly: bool = False) -> None:
    if link.settings["script"] == "code.py":
        raise RuntimeError("Cannot remount path when visible via USB.")
    _mount.readonly = readonly  # type: ignore[attr-defined]
    link.tell(protocol.REMOUNT, readonly)


_mount = Module(label="CIRCUITPY", readonly=link.settings["readonly"])
_release = link.settings["release"]
_uname = Module(sysname="samd51", release=_release, version=_release, machine=link.settings["board_id"])
_runtime = Module(autoreload=True, usb_connected=False, safe_mode_reason=link.settings["safe_mode"])

provide("__future__", annotations=None)
provide("errno", EROFS=30, ENOSPC=28, ENOENT=errno.ENOENT, EEXIST=errno.EEXIST, EIO=errno.EIO)
provide("microcontroller", nvm=Nvm(), reset=lambda: restart(True))
provide(
    "os",
    urandom=urandom,
    sync=sync,
    uname=lambda: _uname,
    **{name: getattr(os, name) for name in ("listdir", "mkdir", "remove", "rename", "stat", "statvfs")},
)
provide("storage", getmount=lambda path: _mount, remount=remount)
provide(
    "supervisor",
    ticks_ms=ticks_ms,
    reload=lambda: restart(False),
    runtime=_runtime,
    SafeModeReason=Module(**{name: name for name in link.settings.pop("safe_modes")}),
)
provide("time", sleep=sleep)
provide("traceback", print_exception=print_exception)
