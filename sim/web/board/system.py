"""Time, dice, the drive and the speaker, and what the page hands to the firmware."""

import os
import sys
from binascii import unhexlify

import page

from pocket_garden.vm.standins import Module, devices, protocol, provide
from web.board.link import news

_SILENCE = 0x8000


class Asleep(BaseException):
    """A page cannot wait, so a sleep leaves the firmware. Its next pass comes when the page calls again."""


def sleep(seconds: float) -> None:
    news["sleep"] = round(seconds * 1000)
    raise Asleep


def sync() -> None:
    news["synced"] = True


class AudioOut(devices.AudioOut):
    """For one period of a square wave, looped, which is all that the firmware plays."""

    def play(self, sample: devices.RawSample, *, loop: bool = False) -> None:
        wave = sample._buffer
        news["tone"] = sample.sample_rate / len(wave), (max(wave) - _SILENCE) / _SILENCE

    def stop(self) -> None:
        news["tone"] = 0, 0


class Host:
    """As in lib/device.pyi."""

    def get(self, what: str) -> str:
        return str(page.language() if what == "language" else page.takeLink())

    def show(self, code: str) -> None:
        news["code"] = code


sys.modules["board"].HOST = Host()  # type: ignore[attr-defined]
for name in ("array", "binascii", "io", "struct"):  # or each import would first search the drive for them
    sys.modules[name] = __import__(name)
provide("__future__", annotations=None)
provide("audioio", AudioOut=AudioOut)
provide("microcontroller", nvm=None)
provide(
    "os",
    urandom=lambda size: unhexlify(page.randomHex(size)),
    sync=sync,
    **{name: getattr(os, name) for name in ("listdir", "mkdir", "remove", "rename", "stat")},
)
provide("storage", getmount=lambda path: Module(readonly=False))
provide("supervisor", ticks_ms=lambda: page.ticks() & protocol.TICKS_MASK, runtime=Module())
provide("time", sleep=sleep)
provide("traceback", print_exception=sys.print_exception)  # type: ignore[attr-defined]
