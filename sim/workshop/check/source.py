"""The drive's modules, reduced to the code that the board runs."""

import ast
import symtable
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pocket_garden.drive.contents import LIBRARIES, module_name

Found = Iterator[tuple[ast.stmt | ast.expr, str]]
"""What each check yields: the node at fault, and why."""

_TYPING = ("typing", "types", "circuitpython_typing")


class Fault(NamedTuple):
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


@dataclass(frozen=True)
class Import:
    """`import module`, or `from module import name`. Either gives `target` the name `alias`."""

    node: ast.stmt
    module: str
    name: str
    alias: str
    target: str


@dataclass
class Module:
    path: str
    name: str
    text: str
    tree: ast.Module  # without annotations, and without imports that are only for the type checker

    @cached_property
    def symbols(self) -> symtable.SymbolTable:
        return symtable.symtable(ast.unparse(self.tree), self.path, "exec")

    @cached_property
    def globals(self) -> set[str]:
        return {
            symbol.get_name()
            for scope in scopes(self.symbols)
            for symbol in scope.get_symbols()
            if symbol.is_global() and (symbol.is_assigned() or symbol.is_imported())
        }

    @cached_property
    def imports(self) -> list[Import]:
        found = []
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                for each in node.names:
                    target = each.name if each.asname else each.name.partition(".")[0]
                    found.append(Import(node, each.name, "", each.asname or target, target))
            elif isinstance(node, ast.ImportFrom):
                package = self.path.split("/")[: -node.level] if node.level else []
                module = _drive_name("/".join(package + ([node.module] if node.module else [])))
                for each in node.names:
                    alias = each.asname or each.name
                    found.append(Import(node, module, each.name, alias, f"{module}.{each.name}"))
        return found


Drive = dict[str, Module]
"""By dotted name."""


def read_drive(files: dict[str, bytes]) -> tuple[Drive, list[Fault]]:
    drive, faults = {}, []
    for path in (path for path in files if path.endswith(".py")):
        try:
            compile(files[path], path, "exec", dont_inherit=True)
        except SyntaxError as error:
            faults.append(Fault(path, error.lineno or 0, error.msg))
            continue
        text, name = files[path].decode(), _drive_name(path)
        drive[name] = Module(path, name, text, ast.fix_missing_locations(_Untyped().visit(ast.parse(text))))
    return drive, faults


def scopes(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from scopes(child)


def _drive_name(path: str) -> str:
    """lib/ is our package, and also the folder on the board's path that holds Adafruit's libraries."""
    name = module_name(path)
    library = name.removeprefix("lib.")
    return library if library.partition(".")[0] in LIBRARIES else name


class _Untyped(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            node.body = [ast.Pass()]
        return self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        # Adafruit's way: the block's first import fails on the board, and the rest is never reached.
        match node.body[0], node.handlers:
            case (
                ast.ImportFrom(first) | ast.Import([ast.alias(first), *_]),
                [ast.ExceptHandler(ast.Name("ImportError"))],
            ) if first in _TYPING:
                node.body = [ast.Pass()]
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(ast.copy_location(plain, node))
