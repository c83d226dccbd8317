"""One MicroPython process with the stand-ins loaded, and the pipes to it."""

import json
import os
import select
import struct
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pocket_garden.virtual import FirmwareError
from pocket_garden.vm.interpreter import Interpreter
from pocket_garden.vm.standins import protocol

_MESSAGE = struct.Struct("=5i")
_ORDER = struct.Struct(f"={protocol.ORDER_WORDS}i")
# Collecting all the time while the stand-ins load packs them together, and leaves the rest in one piece.
_START = """
import gc
gc.threshold(1024)
import standins.layers, standins.start
gc.threshold(-1)
standins.start.run()
"""
_HANG_SECONDS = 60
_PATH_LENGTH = 200
# Each `open` copies the root's name. This one makes that as large as the board's file object, and no larger.
_WORKING_FOLDER = "/proc/self/cwd"
_HAS_SHORT_ROOT = os.path.islink(_WORKING_FOLDER)


class Message(NamedTuple):
    kind: int
    left: int
    first: int
    second: int
    third: int
    text: str


class Process:
    def __init__(self, interpreter: Interpreter, heap_bytes: int, settings: dict[str, Any]) -> None:
        orders, self._orders = os.pipe()
        self._messages, messages = os.pipe()
        self._received = bytearray()
        self._console = tempfile.TemporaryFile("a+b")  # noqa: SIM115 - lives as long as the process
        self._console_read = 0
        # Every string lands in the heap. Fixed lengths give the same layout, and result, on every machine.
        drive = settings["drive"].rjust(_PATH_LENGTH, "/")
        settings = settings | {"drive": drive, "root": _WORKING_FOLDER if _HAS_SHORT_ROOT else drive}
        options = ("-X", f"heapsize={heap_bytes}", "-c", _START)
        self._process = subprocess.Popen(
            [*interpreter.command, *options, f"{orders:05}", f"{messages:05}"],
            cwd=Path(__file__).parent,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            stdout=self._console,
            stderr=self._console,
            pass_fds=(orders, messages),
        )
        os.write(self._orders, json.dumps(settings).encode() + b"\n")
        os.close(orders)
        os.close(messages)

    def send(self, numbers: tuple[int, ...], data: bytes = b"") -> None:
        os.write(self._orders, _ORDER.pack(*numbers) + data)

    def receive(self) -> Message | None:
        """None once the process has ended."""
        received = self._received
        while True:
            if len(received) >= _MESSAGE.size:
                kind, left, first, second, third = _MESSAGE.unpack_from(received)
                end = received.find(0, _MESSAGE.size) + 1 if kind in protocol.WITH_TEXT else _MESSAGE.size
                if end:
                    text = received[_MESSAGE.size : end - 1].decode(errors="replace")
                    del received[:end]
                    return Message(kind, left, first, second, third, text)
            if not select.select([self._messages], [], [], _HANG_SECONDS)[0]:
                raise FirmwareError(f"the firmware has run for {_HANG_SECONDS} s without sleeping")
            if not (data := os.read(self._messages, 65536)):
                return None
            received += data

    def read_console(self) -> str:
        """What has been printed since the last call."""
        self._console.seek(self._console_read)
        data = self._console.read()
        self._console_read += len(data)
        return data.decode(errors="replace")

    def exit_status(self) -> int:
        return self._process.wait()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        self._console.close()
        os.close(self._orders)
        os.close(self._messages)


@cache
def bare_heap(interpreter: Interpreter) -> int:
    """The bytes that the interpreter holds before anything is loaded."""
    script = "import gc; gc.collect(); print(gc.mem_alloc())"
    command = [*interpreter.command, "-c", script]
    return int(subprocess.run(command, env=_environment(), capture_output=True, check=True).stdout)


def _environment() -> dict[str, str]:
    return os.environ | {"MICROPYPATH": ".frozen"}  # keeps the user's own MicroPython library out
