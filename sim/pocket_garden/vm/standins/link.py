"""The pipes to the host. Nothing here allocates, so looking at the firmware does not change its heap."""

import json
import sys
from array import array

from . import protocol

_to_host = open(int(sys.argv.pop()), "wb")  # noqa: SIM115
_from_host = open(int(sys.argv.pop()), "rb")  # noqa: SIM115

settings = json.loads(_from_host.readline())
inputs = array("i", [0] * protocol.ORDER_WORDS)
"""The host's latest message."""

left = 0
"""Milliseconds that the program may still sleep before the host has its turn."""
ticks: int = settings["ticks"]
polled = 0

_message = array("i", [0] * 5)


def tell(kind: int, first: int = 0, second: int = 0, third: int = 0) -> None:
    _message[0], _message[1] = kind, left
    _message[2], _message[3], _message[4] = first, second, third
    _to_host.write(_message)


def tell_text(kind: int, text: str, value: int = 0) -> None:
    tell(kind, value)
    _to_host.write(text)  # type: ignore[arg-type]
    _to_host.write(b"\0")


def listen() -> int:
    if not _from_host.readinto(inputs):
        raise SystemExit  # the host has gone
    return inputs[protocol.VALUE]


def ask(kind: int, value: int = 0) -> int:
    tell(kind, value)
    return listen()


def read(size: int) -> bytes:
    return _from_host.read(size)
