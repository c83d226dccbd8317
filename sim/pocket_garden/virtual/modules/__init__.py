"""Stand-ins for the modules that are built into CircuitPython. Each program gets its own."""

import importlib
from collections.abc import Callable
from types import ModuleType
from typing import Any, cast

from pocket_garden.virtual.modules import audio, graphics, keypad, pins, standard, system
from pocket_garden.virtual.runtime.program import Program

_AS_ON_THE_DESKTOP = frozenset(
    ("__future__", "array", "binascii", "collections", "errno", "json", "math", "re", "struct", "zlib")
)
_CONTENTS: dict[str, Callable[[Program], dict[str, Any]]] = {
    "analogio": pins.analogio,
    "audiocore": audio.audiocore,
    "audioio": audio.audioio,
    "audiomixer": audio.audiomixer,
    "bitmaptools": graphics.bitmaptools,
    "board": pins.board,
    "digitalio": pins.digitalio,
    "displayio": graphics.displayio,
    "fontio": graphics.fontio,
    "gc": standard.gc,
    "io": standard.io,
    "keypad": keypad.keypad,
    "microcontroller": system.microcontroller,
    "micropython": standard.micropython,
    "neopixel_write": pins.neopixel_write,
    "os": standard.os,
    "rainbowio": graphics.rainbowio,
    "random": standard.random,
    "storage": system.storage,
    "supervisor": system.supervisor,
    "sys": standard.sys,
    "terminalio": graphics.terminalio,
    "time": standard.time,
    "traceback": standard.traceback,
    "vectorio": graphics.vectorio,
}


class _Builtins:
    """As on the board, a change to this module reaches all code."""

    def __init__(self, program: Program) -> None:
        self.__dict__ = program.importer.builtins


def built_in(program: Program, name: str) -> ModuleType | None:
    if name in _AS_ON_THE_DESKTOP:
        return importlib.import_module(name)
    if name == "builtins":
        return cast(ModuleType, _Builtins(program))
    if name == "microcontroller.pin":
        module = ModuleType(name)
        vars(module).update(vars(vars(program.importer.built_in("microcontroller"))["pin"]))
        return module
    if name not in _CONTENTS:
        return None
    module = ModuleType(name)
    vars(module).update(_CONTENTS[name](program))
    return module
