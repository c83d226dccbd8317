"""Tells which statements only define names. Nothing can tell when these run, or whether they do."""

import ast

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.linker.constants import Constants, targets
from pocket_garden.bytecode.linker.marks import NUMBERED
from pocket_garden.bytecode.linker.program import Load, Module, Route, Symbol

_HARMLESS = ("bytearray", "bytes", "len", "max", "min", "ord", "range", "tuple")
_DECORATORS = ("classmethod", "property", "staticmethod")


def is_pure(node: ast.AST, module: Module, constants: Constants) -> bool:
    """Reading anything that can change is not pure: `len(ITEMS)` depends on when it runs."""
    parts: list[ast.stmt | ast.expr | None]
    match node:
        case Load() | Route() | ast.Pass() | ast.Name() | ast.Constant():
            return True
        case ast.Call(function, [ast.Constant()], []) if module.symbols.get(function) == NUMBERED:
            return True  # a module is unloaded before the language changes
        case ast.Assign(_, value) if targets(node):
            unpacks = isinstance(node.targets[0], ast.Tuple) and not isinstance(value, ast.Tuple)
            return _is_fixed(value, module, constants) if unpacks else is_pure(value, module, constants)
        case ast.FunctionDef(args=args) | ast.Lambda(args=args):
            if not all(is_plain_decorator(each, module) for each in getattr(node, "decorator_list", ())):
                return False
            parts = [*args.defaults, *args.kw_defaults]
        case ast.ClassDef(_, bases, [], body, []):
            parts = [*bases, *body]
        case ast.Tuple(items) | ast.List(items):
            parts = [*items]
        case ast.Dict(keys, values) if all(key and _is_fixed(key, module, constants) for key in keys):
            parts = [*values]
        case _:
            return isinstance(node, ast.expr) and _is_fixed(node, module, constants)
    return all(is_pure(part, module, constants) for part in parts if part)


def is_inert(module: Module, constants: Constants) -> bool:
    """Whether a module has nothing but imports and values that never change."""
    rest = [node for node in module.tree.body if not isinstance(node, Load)]
    names = [targets(node) if isinstance(node, ast.Assign) else [] for node in rest]
    return all(each and all(constants.is_fixed(Symbol(module.name, name)) for name in each) for each in names)


def is_plain_decorator(node: ast.expr, module: Module) -> bool:
    match node:
        case ast.Name(name):
            return name in _DECORATORS and name not in module.bound
        case ast.Attribute(ast.Name() as owner, "setter"):
            return owner not in module.symbols
    return False


def _is_fixed(tree: ast.expr, module: Module, constants: Constants) -> bool:
    """Whether an expression is made of nothing but values that never change."""
    for node in trees.walk(tree):
        if node in module.symbols:
            if not constants.is_fixed(module.symbols[node]):
                return False
        elif isinstance(node, ast.Lambda | Route) or (
            isinstance(node, ast.Name) and node.id not in _HARMLESS
        ):
            return False
    return True
