"""Drops what only readers and type checkers need: docstrings, annotations and the imports behind them."""

import ast
from typing import Any

from pocket_garden.bytecode import trees
from pocket_garden.errors import UserError

_SWITCH = "TYPE_CHECKING"


def parse(path: str, source: bytes) -> ast.Module:
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise UserError(f"{path}:{line}: {getattr(error, 'msg', error)}") from None
    _Stripper(_SWITCH.encode() in source and _switch_is_off(tree)).visit(tree)
    return tree


def unnamed_dropped(path: str, library: bytes, others: list[bytes]) -> bytes:
    """Blanks the classes and functions that no file names, whose own names the board would keep for good."""
    lines = library.splitlines(keepends=True)
    for node in ast.parse(library, path).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.decorator_list:
            own = slice(node.lineno - 1, node.end_lineno)
            rest = [*lines[: own.start], *lines[own.stop :], *others]
            if not any(node.name.encode() in text for text in rest):
                lines[own] = [b"\n"] * len(lines[own])
    return b"".join(lines)


def _switch_is_off(tree: ast.Module) -> bool:
    """Whether the module sets TYPE_CHECKING to False at its top level, and binds that name nowhere else."""
    bindings = [
        node
        for node in trees.walk(tree)
        if (isinstance(node, ast.Name) and node.id == _SWITCH and not isinstance(node.ctx, ast.Load))
        or _SWITCH in (getattr(node, field, None) for field in ("name", "asname", "arg"))
    ]
    for node in tree.body:
        match node:
            case ast.Assign([target], ast.Constant(False)) | ast.AnnAssign(target, _, ast.Constant(False)):
                if bindings == [target]:
                    return True
    return False


def _shapes_its_function(dead: list[ast.stmt]) -> bool:
    """Even where they never run, these change what the code around them means."""
    kinds = ast.Yield | ast.YieldFrom | ast.Global | ast.Nonlocal
    return any(isinstance(part, kinds) for node in dead for part in trees.walk(node))


class _Stripper(ast.NodeTransformer):
    def __init__(self, switch_is_off: bool) -> None:
        self._switch_is_off = switch_is_off

    def generic_visit(self, node: ast.AST) -> ast.AST:
        filled = [block for block in ("body", "finalbody") if getattr(node, block, None)]
        super().generic_visit(node)
        for block in filled:
            if not getattr(node, block) and not isinstance(node, ast.Module):
                setattr(node, block, [ast.copy_location(ast.Pass(), node)])
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        outcome = self._outcome(node.test)
        live, dead = (node.body, node.orelse) if outcome else (node.orelse, node.body)
        return node if outcome is None or _shapes_its_function(dead) else live

    def _outcome(self, test: ast.expr) -> bool | None:
        match test:
            case ast.Name(name) if name == _SWITCH and self._switch_is_off:
                return False
            case ast.BoolOp(ast.And(), [first, *_]) if self._outcome(first) is False:
                return False
            case ast.UnaryOp(ast.Not(), operand) if (outcome := self._outcome(operand)) is not None:
                return not outcome
        return None

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node
