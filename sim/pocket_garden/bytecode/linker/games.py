"""Refuses a game's key that could not name its saves."""

import ast
import re
from collections.abc import Iterable

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.linker.program import Module, Symbol
from pocket_garden.errors import quoted

_MANIFEST = Symbol("lib.manifest", "Manifest")


def check_keys(modules: Iterable[Module]) -> None:
    places: dict[str, str] = {}
    for module in modules:
        for node in trees.walk(module.tree) if _MANIFEST in module.symbols.values() else ():
            if isinstance(node, ast.Call) and module.symbols.get(node.func) == _MANIFEST:
                key, place = _key(module, node)
                if not re.fullmatch(r"[!-~]+", key):
                    reason = "must be one word of ASCII, with no space: it names the game's saves"
                    raise module.refuse(place, f"the key {quoted(key)} {reason}")
                if key in places:
                    reason = "and two games cannot share their saves: give the new one a key of its own"
                    raise module.refuse(place, f"the key {quoted(key)} is also at {places[key]}, {reason}")
                places[key] = f"{module.path}:{place.lineno}"


def _key(module: Module, call: ast.Call) -> tuple[str, ast.expr]:
    match [*call.args, *(each.value for each in call.keywords if each.arg == "key")]:
        case [ast.Constant(str(key)) as place, *_]:
            return key, place
    raise module.refuse(call, 'a game\'s key has to be written out, as in Manifest("pig", ...)')
