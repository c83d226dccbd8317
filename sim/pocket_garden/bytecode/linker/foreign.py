"""The names of what is not ours: CircuitPython's modules and types, and Adafruit's libraries."""

import array
import ast
import collections
import functools
import importlib
import io
import re
import sys
import time
from collections.abc import Mapping
from importlib import metadata

from pocket_garden.bytecode import trees

# What a person at the REPL, or a stand-in for the board, uses: `app.screen.name`, `app.stop_saving`, and a
# label's `text`.
_PROBED = {"screen", "name", "stop_saving", "text"}
_PLAIN_MODULES = "array binascii collections errno gc io json math micropython os random re struct sys time"
_PLAIN_TYPES = (
    *(str, bytes, bytearray, memoryview, int, float, list, tuple, range, slice, dict, set, property),
    *(OSError, StopIteration, io.TextIOWrapper, io.BytesIO, io.BufferedReader, type(each for each in "")),
    *(io.StringIO, array.array, collections.deque, re.Pattern, re.Match, time.struct_time),
)
_OF_PLAIN_RESULTS = "sysname nodename release version machine"  # of os.uname()


@functools.cache
def _stubs() -> tuple[frozenset[str], frozenset[str]]:
    """CircuitPython's built-in modules, and every name that their objects have."""
    files = [file for file in metadata.files("circuitpython-stubs") or () if file.parts[0].endswith("-stubs")]
    text = "\n".join(file.read_text("utf-8") for file in files if file.suffix == ".pyi")
    names = re.findall(r"(?m)^ *(?:(?:async )?def |class )?(\w+) ?[:=(]", text)
    return frozenset(file.parts[0].removesuffix("-stubs") for file in files), frozenset(names)


@functools.cache
def built_in_modules() -> frozenset[str]:
    return _stubs()[0].union(_PLAIN_MODULES.split())


def attributes(libraries: Mapping[str, ast.Module]) -> set[str]:
    names = trees.identifiers(libraries.values()) | _stubs()[1] | set(_OF_PLAIN_RESULTS.split()) | _PROBED
    return names | {name for kind in _PLAIN_TYPES for name in dir(kind)}


def members(module: str) -> list[str]:
    """Of a built-in module that has no stubs, going by Python's own."""
    has_twin = module in _PLAIN_MODULES.split() and module in sys.stdlib_module_names
    return dir(importlib.import_module(module)) if has_twin else []
