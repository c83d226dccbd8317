"""What each layer may import and do. Imports that only the type checker sees may run any way."""

import ast
from collections.abc import Iterator

from pocket_garden.drive.contents import PACKAGES
from workshop.check.source import Drive, Found, Import, Module

_MAY_IMPORT = {"games": {"games", "lib"}, "lib": {"lib"}, "hardware": {"hardware"}}
_DRIVERS = {
    *("analogio", "audioio", "board", "digitalio", "keypad", "microcontroller", "neopixel", "neopixel_write"),
    *("storage", "supervisor"),
}
_PURE = {"__future__", "array", "binascii", "collections", "math", "micropython", "struct"}
_COMPANION = "games.companion"


def check(module: Module, drive: Drive) -> Found:
    layer = module.name.partition(".")[0]
    if layer not in PACKAGES and "/" in module.path:
        return  # Adafruit's
    if layer == "games":
        yield from _dealings_with_memory(module)
    for node, name in _reached(module, drive):
        top = name.partition(".")[0]
        if top in _DRIVERS and layer != "hardware":
            yield node, f"only hardware/ may import {top}"
        elif top in PACKAGES and top not in _MAY_IMPORT.get(layer, PACKAGES):
            yield node, f"{layer}/ may not import {top}/"
        elif layer == top == "games" and _game(module.name) not in (_game(name), _COMPANION) and name != top:
            yield node, "only the companion may import another game"
        elif layer == "games" and module.name.endswith(".rules") and (chain := _impurity(name, drive, set())):
            yield node, f"rules may not reach a display, a clock or randomness: {' > '.join(chain)}"


def _dealings_with_memory(module: Module) -> Found:
    reason = "only the loader and the build deal with memory"
    for each in module.imports:
        if each.module in ("gc", "lib.core.loader"):
            yield each.node, f"games/ may not import {each.module}: {reason}"
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Name) and node.id == "MemoryError":
            yield node, f"games/ may not use MemoryError: {reason}"


def _reached(module: Module, drive: Drive) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    """The modules that it imports, or has a route to."""
    yield from ((each.node, _imported(each, drive)) for each in module.imports)
    for node in ast.walk(module.tree):
        match node:
            case ast.Call(ast.Name("route"), [ast.Constant(str(path))]):
                yield node, path.rpartition(".")[0]


def _imported(each: Import, drive: Drive) -> str:
    return each.target if each.name and each.target in drive else each.module


def _game(name: str) -> str:
    return ".".join(name.split(".")[:2])


def _impurity(name: str, drive: Drive, seen: set[str]) -> list[str]:
    """A chain of imports from `name` to a built-in module that does more than compute, if there is one."""
    if name not in drive:
        return [] if name in _PURE else [name]
    if name not in seen:
        seen.add(name)
        for each in drive[name].imports:
            if chain := _impurity(_imported(each, drive), drive, seen):
                return [name, *chain]
    return []
