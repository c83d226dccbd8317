"""Drops what only readers and type checkers need: docstrings, annotations and the imports behind them."""

import ast
from typing import Any

from pocket_garden.errors import UserError


def parse(path: str, source: bytes) -> ast.Module:
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path}:{getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}") from None
    return Stripper({"TYPE_CHECKING"}).run(tree)


class Stripper(ast.NodeTransformer):
    """Also drops each `if` that depends on one of the names in `false`."""

    def __init__(self, false: set[str]) -> None:
        self._false = false

    def run(self, tree: ast.Module) -> ast.Module:
        self.visit(tree)
        return tree

    def generic_visit(self, node: ast.AST) -> ast.AST:
        had_body = bool(getattr(node, "body", None))
        super().generic_visit(node)
        if had_body and not isinstance(node, ast.Module) and not vars(node)["body"]:
            vars(node)["body"] = [ast.copy_location(ast.Pass(), node)]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        test = node.test
        first = test.values[0] if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else test
        return node.orelse if isinstance(first, ast.Name) and first.id in self._false else node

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
