"""Asks mypy what kind of value each expression is: `x.pop()` is fine on a list, but not on a bytearray."""

import ast
import os
from dataclasses import dataclass
from importlib import metadata

from mypy import build
from mypy.modulefinder import BuildSource
from mypy.nodes import MypyFile, TypeInfo
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import (
    FunctionLike,
    Instance,
    LiteralType,
    TupleType,
    Type,
    UnionType,
    get_proper_type,
)

from pocket_garden.drive.board.identity import supported_boards
from workshop.check.source import Drive, Module


@dataclass
class Inferred:
    stubs: dict[str, MypyFile]
    types: dict[tuple[object, ...], Type]  # by module and span

    def classes(self, module: Module, node: ast.expr) -> list[TypeInfo]:
        """The classes that the value may be of, or be. None are known for an untyped value."""
        span = node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
        return _classes(self.types.get((module.name, *span)))

    def stub_names(self, module: str) -> set[str]:
        """For `board`, the names that any supported board has."""
        stubs = [f"{board}_pins" for board in supported_boards()] if module == "board" else [module]
        return {
            name
            for stub in stubs
            for name, symbol in self.stubs[stub].names.items()
            if not symbol.module_hidden
        }


def infer(drive: Drive) -> Inferred:
    options = Options()
    options.check_untyped_defs = options.export_types = options.preserve_asts = True
    options.incremental = False
    options.cache_dir = os.devnull
    # As on the board, "code" is the root's file; mypy would refuse to let it hide the standard module.
    names = {name: f"{name}_py" if name == "code" else name for name in drive}
    sources = [BuildSource(f"CIRCUITPY/{each.path}", names[name], each.text) for name, each in drive.items()]
    stubs = metadata.distribution("circuitpython-stubs")
    for board in supported_boards():
        pins = stubs.locate_file(f"board_definitions/{board}/__init__.pyi")
        sources.append(BuildSource(str(pins), f"{board}_pins"))
    result = build.build(sources, options)
    types: dict[tuple[object, ...], Type] = {
        (name, node.line, node.column, node.end_line, node.end_column): result.types[node]
        for name in drive
        for node in get_subexpressions(result.files[names[name]])
        if node in result.types
    }
    return Inferred(result.files, types)


def _classes(inferred: Type | None) -> list[TypeInfo]:
    proper = get_proper_type(inferred)
    if isinstance(proper, UnionType):
        return [info for item in proper.items for info in _classes(item)]
    if isinstance(proper, LiteralType):
        return [proper.fallback.type]
    if isinstance(proper, TupleType):
        return [proper.partial_fallback.type]
    if isinstance(proper, FunctionLike) and proper.is_type_obj():
        return [proper.type_object()]
    return [proper.type] if isinstance(proper, Instance) else []
