"""Walks over syntax trees. The build takes many, and these are several times as fast as `ast.walk`."""

import ast
import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_BLOCKS = ("body", "handlers", "orelse", "finalbody", "cases")


@contextmanager
def uncollected() -> Iterator[None]:
    """Pauses the cycle collector, which would scan a million live nodes again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def walk(tree: ast.AST) -> list[ast.AST]:
    """Every node, in the order of `ast.walk`."""
    nodes = [tree]
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            if isinstance(value, ast.AST):
                nodes.append(value)
            elif value and isinstance(value, list):
                nodes += [each for each in value if isinstance(each, ast.AST)]
    return nodes


def statements(tree: ast.AST) -> list[ast.stmt]:
    """Only the statements, in the same order."""
    nodes = [tree]
    for node in nodes:
        for field in _BLOCKS:
            nodes += getattr(node, field, ())
    return [node for node in nodes if isinstance(node, ast.stmt)]


def identifiers(roots: Iterable[ast.AST]) -> set[str]:
    """Every name that is written in these trees, of whatever kind."""
    fields = {"id", "attr", "arg", "name", "asname"}
    nodes = [node for root in roots for node in walk(root)]
    values = [getattr(node, field, None) for node in nodes for field in node._fields if field in fields]
    return {value for value in values if isinstance(value, str)}
