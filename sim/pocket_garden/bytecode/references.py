"""Replaces each use of a global by its value or by its symbol, and drops what nothing uses."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.constants import Constants, targets
from pocket_garden.bytecode.symbols import Module, Program, Symbol, is_ours


@dataclass
class References:
    """What is left of a module once its constants are inlined."""

    module: Module
    symbols: dict[ast.AST, Symbol]
    """For each Name in its tree that stands for a global."""

    def used_in(self, tree: ast.AST) -> Iterator[Symbol]:
        for node in trees.walk(tree):
            if node in self.symbols:
                yield self.symbols[node]


def inline(program: Program) -> dict[str, References]:
    constants = Constants(program)
    for name in program.modules:
        constants.literal(Symbol(name))  # before any tree is changed
    found = {name: _Inliner(program, constants, module).run() for name, module in program.modules.items()}
    imported_later = {
        program.resolve(Symbol(node.module or "", alias.name))
        for module in program.modules.values()
        for node in module.later_imports()
        for alias in node.names
    }
    used = imported_later | {
        symbol
        for each in found.values()
        for node, symbol in each.symbols.items()
        if isinstance(getattr(node, "ctx", None), ast.Load)
    }
    for name, each in found.items():
        body = each.module.tree.body
        body[:] = [node for node in body if not _is_unused(node, name, used, constants)]
    return found


def _is_unused(node: ast.stmt, module: str, used: set[Symbol], constants: Constants) -> bool:
    if isinstance(node, ast.FunctionDef) and not node.decorator_list:
        return Symbol(module, node.name) not in used
    symbols = [Symbol(module, name) for name in targets(node)] if isinstance(node, ast.Assign) else []
    return bool(symbols) and all(each not in used and constants.literal(each) is not None for each in symbols)


class _Inliner(ast.NodeTransformer):
    def __init__(self, program: Program, constants: Constants, module: Module) -> None:
        self._program, self._constants, self._module = program, constants, module
        self._globals = {each.node for each in module.mentions if not each.scope.owner(each.name).parent}
        self._symbols: dict[ast.AST, Symbol] = {}

    def run(self) -> References:
        for each in self._module.mentions:
            ambiguous = each.name in each.scope.bound and each.name in self._module.bound
            if each.scope.is_class and ambiguous and not each.binds:
                raise self._module.refuse(each.node, f"may mean the class's {each.name} or the module's")
        self.visit(self._module.tree)
        return References(self._module, self._symbols)

    def _global(self, node: ast.expr) -> Symbol | None:
        if isinstance(node, ast.Name) and node in self._globals and node.id in self._module.bound:
            return self._program.resolve(Symbol(self._module.name, node.id))
        return None

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._global(node.value)
        if not owner or owner.name or not is_ours(owner.module):
            return self.generic_visit(node)
        try:
            symbol = self._program.resolve(Symbol(owner.module, node.attr))
        except KeyError:
            raise self._module.refuse(
                node, f"uses {owner.module}.{node.attr}, an old or unknown name"
            ) from None
        if not isinstance(node.ctx, ast.Load):
            raise self._module.refuse(node, "changes another module")
        return self._reference(ast.copy_location(ast.Name(node.attr, ast.Load()), node), symbol)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        module = self._module
        if symbol := self._global(node):
            return self._reference(node, symbol)
        if node in self._globals and node.id in ("__name__", "__file__") and not module.is_entry:
            return ast.copy_location(
                ast.Constant(module.name if node.id == "__name__" else "/" + module.path), node
            )
        return node

    def _reference(self, node: ast.Name, symbol: Symbol) -> ast.AST:
        home = self._program.modules.get(symbol.module)
        if home and not symbol.name:
            raise self._module.refuse(node, f"hands on the module {symbol.module} as a value")
        if home and home is not self._module and symbol.name in home.rebound:
            raise self._module.refuse(node, f"uses {symbol.name}, which {home.path} changes")
        value = self._constants.literal(symbol)
        if value is None or not isinstance(node.ctx, ast.Load):
            self._symbols[node] = symbol
            return node
        # Written with a sign of its own, so that it is put in brackets wherever it has to be.
        literal = (
            ast.UnaryOp(ast.USub(), ast.Constant(-value))
            if isinstance(value, int) and value < 0
            else ast.Constant(value)
        )
        return ast.copy_location(literal, node)
