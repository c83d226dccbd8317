"""Finds the globals that are fixed whole numbers or strings, which are cheaper where they are used."""

import ast
from typing import Any

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.linker.program import Module, Program, Symbol

_FUNCTIONS = {"range": range, "len": len, "ord": ord}
_SMALL_INT = 1 << 30  # larger ones are objects on the board
_PLAIN = (
    *(ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Name, ast.Call),
    *(ast.operator, ast.unaryop, ast.Load),
)


class Constants:
    """Make it before any tree is changed."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._values: dict[str, dict[str, Any]] = {}
        for name in program.modules:
            self._of(name)

    def literal(self, symbol: Symbol) -> int | str | None:
        value = self._of(symbol.module).get(symbol.name)
        is_small = isinstance(value, int) and -_SMALL_INT <= value < _SMALL_INT
        return value if is_small or isinstance(value, str) else None

    def is_fixed(self, symbol: Symbol) -> bool:
        """Whether its value is known, and nothing can change it."""
        return symbol.name in self._of(symbol.module)

    def _of(self, name: str) -> dict[str, Any]:
        """A module's globals that are bound once, to a value that needs nothing but other such globals."""
        if name not in self._values:
            values = self._values.setdefault(name, {})
            module = self._program.modules.get(name)
            for node in module.tree.body if module else ():
                if module and isinstance(node, ast.Assign):
                    values |= self._assigned(module, node)
        return self._values[name]

    def _assigned(self, module: Module, node: ast.Assign) -> dict[str, Any]:
        names = targets(node)
        if not names or any(module.bound[name] > 1 for name in names):
            return {}
        scope: dict[str, Any] = {}
        for part in trees.walk(node.value):
            if not isinstance(part, _PLAIN) or _differs_on_the_board(part):
                return {}
            if isinstance(part, ast.Name) and part.id in module.bound:
                symbol = self._program.resolve(Symbol(module.name, part.id))
                if not self.is_fixed(symbol):
                    return {}
                scope[part.id] = self._of(symbol.module)[symbol.name]
        try:
            exec(compile(ast.Module([node], []), module.path, "exec"), {"__builtins__": _FUNCTIONS}, scope)
        except Exception:
            return {}  # the board will say what is wrong with it, if anything is
        if _uses_percent(node) and not all(isinstance(scope[name], int) for name in names):
            return {}  # the board formats some values in its own way
        return {name: scope[name] for name in names}


def _differs_on_the_board(node: ast.AST) -> bool:
    """Its floats have fewer digits."""
    return isinstance(node, ast.Div) or isinstance(getattr(node, "value", None), float | complex)


def _uses_percent(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Mod) for part in trees.walk(node))


def targets(node: ast.Assign) -> list[str]:
    """The names that `A = ...` or `A, B = ...` binds; none for any other form."""
    target = node.targets[0]
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return names if len(names) == len(parts) and len(node.targets) == 1 else []
