"""The program as a whole: for each global name in each module, the one definition that it stands for."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from pocket_garden.bytecode import scopes, strip, trees
from pocket_garden.bytecode.layout import ENTRY_POINTS, PACKAGES, module_name
from pocket_garden.bytecode.scopes import Mention, Unlinkable

_LISTED = "listed"  # in games/__init__.py: imports a package by its name, and gives its MANIFEST
_LOADERS = ("lib.core.loader", "lib.route", "lib.manifest")  # which may deal in modules by name


class Symbol(NamedTuple):
    module: str
    name: str = ""
    """Empty for the module itself."""


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.is_entry = path, path in ENTRY_POINTS
        self.name = path if self.is_entry else module_name(path)
        self.tree = strip.parse(path, source)
        _ListedGames(self).visit(self.tree)
        self.mentions: list[Mention] = scopes.mentions(self.tree)
        self.imported: dict[str, Symbol] = {}
        """By local name, what the statements at the top level have imported."""
        self.bound = self.mentions[0].scope.module.bound if self.mentions else {}
        self.rebound = {each.name for each in self.mentions if isinstance(each.node, ast.Global)}

    def refuse(self, node: ast.AST, reason: str) -> Unlinkable:
        return Unlinkable(f"{self.path}:{getattr(node, 'lineno', 1)} {reason}")

    def take_imports(self) -> None:
        """Take the top level's imports out of the tree."""
        for node in trees.statements(self.tree):
            if isinstance(node, ast.ImportFrom) and (node.level or node.names[0].name == "*"):
                raise self.refuse(node, "has a relative or starred import")
            if isinstance(node, ast.Import) and any(
                "." in each.name or is_ours(each.name) for each in node.names
            ):
                raise self.refuse(node, "imports a package by its full name")
        for node in self.tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    local, source = alias.asname or alias.name, getattr(node, "module", None)
                    if self.bound[local] > 1:
                        raise self.refuse(node, f"binds the imported name {local} again")
                    self.imported[local] = Symbol(source, alias.name) if source else Symbol(alias.name)
        self.tree.body = [
            node for node in self.tree.body if not isinstance(node, ast.Import | ast.ImportFrom)
        ]

    def later_imports(self) -> list[ast.ImportFrom]:
        """Of our own modules, inside functions or other statements."""
        nodes = trees.statements(self.tree)
        return [node for node in nodes if isinstance(node, ast.ImportFrom) and is_ours(node.module or "")]


class _ListedGames(ast.NodeTransformer):
    """Turns `listed("games.x")` into a plain import."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._imports: list[ast.stmt] = []

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = self._imports
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("route"), [ast.Constant(str(path))], []):
                local, (module, _, name) = f"_route_{len(self._imports)}", path.rpartition(".")
                made = ast.parse(f"def {local}():\n    from {module} import {name}\n    return {name}").body[
                    0
                ]
                self._imports.append(ast.increment_lineno(made, node.lineno))
                return ast.copy_location(ast.Name(local, ast.Load()), node)
            case ast.Call(ast.Name(function), [ast.Constant(str(package))], []) if function == _LISTED:
                local = f"_manifest_{len(self._imports)}"
                self._imports.append(
                    ast.copy_location(ast.ImportFrom(package, [ast.alias("MANIFEST", local)], 0), node)
                )
                return ast.copy_location(ast.Name(local, ast.Load()), node)
        return self.generic_visit(node)


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        """Raises Unlinkable unless every import can be followed."""
        modules = [Module(path, source) for path, source in sources.items()]
        self.modules = {module.name: module for module in modules}
        for module in self.modules.values():
            module.take_imports()
        for module in self.modules.values():
            self._check(module)

    def resolve(self, symbol: Symbol) -> Symbol:
        """Follow imports back to the definition. Raises KeyError if there is none."""
        if not is_ours(symbol.module) and symbol.module not in self.modules:
            return symbol
        if symbol.name and f"{symbol.module}.{symbol.name}" in self.modules:
            return Symbol(f"{symbol.module}.{symbol.name}")
        module = self.modules[symbol.module]
        if symbol.name in module.imported:
            return self.resolve(module.imported[symbol.name])
        if symbol.name and symbol.name not in module.bound:
            raise KeyError(symbol)
        return symbol

    def _check(self, module: Module) -> None:
        later = [
            Symbol(node.module or "", each.name) for node in module.later_imports() for each in node.names
        ]
        for symbol in (*module.imported.values(), *later):
            try:
                found = self.resolve(symbol)
            except (KeyError, RecursionError):
                raise Unlinkable(
                    f"{module.path} imports {'.'.join(symbol)}, which is an old or unknown name"
                ) from None
            if symbol in later and not found.name:
                raise Unlinkable(f"{module.path} imports the module {found.module} inside a statement")
        for node in trees.walk(module.tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                if module.name == "games" or (
                    "." in node.value and is_ours(node.value) and " " not in node.value
                ):
                    raise module.refuse(node, f"names a module or a game in the string '{node.value}'")
            elif module.name not in _LOADERS and _deals_in_modules(node):
                raise module.refuse(node, "looks modules up by name")


def _deals_in_modules(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr == "modules" and getattr(node.value, "id", "") == "sys"
    return isinstance(node, ast.Name) and node.id in (
        "__import__",
        "globals",
        "locals",
        "vars",
        "eval",
        "exec",
    )
