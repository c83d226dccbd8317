"""Modules, their members and built-in names that the board lacks."""

import ast
from collections.abc import Collection, Iterator

from workshop.check import board
from workshop.check.inference import Inferred
from workshop.check.source import Drive, Found, Module, scopes


def check(module: Module, drive: Drive, inferred: Inferred) -> Found:
    def members(name: str) -> Collection[str] | None:
        if name in drive:
            inner = {other.removeprefix(f"{name}.") for other in drive if other.startswith(f"{name}.")}
            return drive[name].globals | inner | {"__file__", "__name__"}
        if name in board.STUBBED_MODULES:
            gone = board.NEWER | board.DROPPED
            return {member for member in inferred.stub_names(name) if f"{name}.{member}" not in gone}
        return board.PLAIN_MODULES.get(name)

    for each in module.imports:
        if (known := members(each.module)) is None:
            yield each.node, f"the board has no module {each.module}"
        elif each.name not in ("", "*", *known):
            yield each.node, f"the board has no {each.target}"

    def dotted(node: ast.expr, aliases: dict[str, str]) -> str:
        if isinstance(node, ast.Attribute):
            return f"{dotted(node.value, aliases)}.{node.attr}"
        return aliases.get(node.id, "") if isinstance(node, ast.Name) else ""

    missing = _unbound(module) - board.BUILTINS
    for node, aliases in _walk(module.tree, {each.alias: each.target for each in module.imports}):
        if isinstance(node, ast.Name) and node.id in missing:
            yield node, f"the board has no name {node.id}"
        elif isinstance(node, ast.Attribute):
            known = members(dotted(node.value, aliases))
            if known is not None and node.attr not in known:
                yield node, f"the board has no {dotted(node, aliases)}"


def _unbound(module: Module) -> set[str]:
    """The names that the module expects to be built in."""
    used = {
        symbol.get_name()
        for scope in scopes(module.symbols)
        for symbol in scope.get_symbols()
        if symbol.is_global() and symbol.is_referenced()
    }
    return used - module.globals


def _walk(node: ast.AST, aliases: dict[str, str]) -> Iterator[tuple[ast.AST, dict[str, str]]]:
    """Each node, with the imported names that no local variable hides there."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        inner = list(ast.walk(node))
        local = {each.arg for each in inner if isinstance(each, ast.arg)}
        local |= {each.id for each in inner if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        aliases = {alias: target for alias, target in aliases.items() if alias not in local}
    yield node, aliases
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, aliases)
