"""The program as a whole: its modules, their imports, and the one definition behind each global name."""

import ast
import builtins
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from pocket_garden.bytecode import strip, trees
from pocket_garden.bytecode.layout import ENTRY_POINTS, is_ours, module_name
from pocket_garden.bytecode.linker import scopes
from pocket_garden.errors import UserError


class Symbol(NamedTuple):
    module: str
    name: str = ""
    """Empty for the module itself."""


SAME = Symbol("lib.<is>", "same")
"""Stands in for `is` where both sides could be strings, since the build copies a string to each use."""
_SAME = "def same(a, b):\n    return a is b or (type(a) is str and type(b) is str and a == b)"


class Load(ast.stmt):
    """Marks the place of an import at a module's top level."""

    def __init__(self, modules: list[str], place: ast.stmt) -> None:
        super().__init__(lineno=place.lineno, col_offset=0)
        self.modules = modules


class Route(ast.expr):
    """A function that imports a name and returns it."""

    def __init__(self, target: Symbol, place: ast.expr) -> None:
        super().__init__(lineno=place.lineno, col_offset=0)
        self.target = target


def with_packages(module: str) -> list[str]:
    """What an import of this module runs, in order."""
    parts = module.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))] if is_ours(module) else [module]


def opening_of(entry: str) -> str:
    """The name of the module that stands for an entry point's first imports."""
    return f"lib.<{entry.removesuffix('.py')}>"


class Module:
    def __init__(self, name: str, path: str, tree: ast.Module) -> None:
        self.name, self.path, self.tree, self.is_entry = name, path, tree, name in ENTRY_POINTS
        self.mentions = scopes.mentions(tree)
        self.bound = self.mentions[0].scope.module.bound if self.mentions else {}
        self.rebound = {each.name for each in self.mentions if isinstance(each.node, ast.Global)}
        self.imported: dict[str, Symbol] = {}
        """By local name, what the statements at the top level have imported."""
        self.symbols: dict[ast.AST, Symbol] = {}
        """For each Name in the tree that stands for a global; `references` fills it."""

    def refuse(self, node: ast.AST, reason: str) -> UserError:
        return UserError(f"{self.path}:{getattr(node, 'lineno', 1)}: {reason}")

    def later_imports(self) -> Iterator[tuple[ast.AST, Symbol]]:
        """Of our own modules: by routes, and inside functions or other statements."""
        for node in trees.walk(self.tree):
            if isinstance(node, Route):
                yield node, node.target
            elif isinstance(node, ast.ImportFrom) and is_ours(node.module or ""):
                yield from ((node, Symbol(node.module or "", alias.name)) for alias in node.names)


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.modules = {SAME.module: Module(SAME.module, "code.py", ast.parse(_SAME))}
        entries = [path for path in sources if path in ENTRY_POINTS]
        for path in (path for path in sources if path not in entries):
            name = module_name(path)
            self.modules[name] = Module(name, path, strip.parse(path, sources[path]))
        for name in [package for inner in self.modules for package in with_packages(inner)]:
            self.modules.setdefault(name, Module(name, name.replace(".", "/"), ast.Module([], [])))
        for path in entries:
            self._add_entry(path, strip.parse(path, sources[path]))
        for module in self.modules.values():
            _check_globals(module)
            self._take_imports(module)
        for module in self.modules.values():
            for each in module.mentions:
                if isinstance(each.node, ast.alias) and each.scope.parent is None:
                    self.find(module.imported.get(each.name, Symbol("sys")), module, each.node)

    def _add_entry(self, path: str, tree: ast.Module) -> None:
        """Its first imports of ours move into a module of their own, so that they are one file."""
        blocks = [tree.body, *(node.body for node in tree.body if isinstance(node, ast.If))]
        for block, at in ((each, start) for each in blocks for start in range(len(each))):
            if run := list(takewhile(self._imports_names, block[at:])):
                aliases = [alias for node in run for alias in vars(node)["names"]]
                names = [alias.asname or alias.name for alias in aliases]
                body, name = list(run), opening_of(path)
                for number, (alias, local) in enumerate(zip(aliases, names, strict=True)):
                    alias.asname = f"_{number}"
                    body += ast.increment_lineno(ast.parse(f"{local} = _{number}"), alias.lineno - 1).body
                self.modules[name] = Module(name, path, ast.Module(body, []))
                taken = ast.parse(f"from _ import {', '.join(names)}")
                vars(taken.body[0])["module"] = name
                block[at : at + len(run)] = ast.increment_lineno(taken, run[0].lineno - 1).body
                break
        self.modules[path] = Module(path, path, tree)

    def _imports_names(self, node: ast.stmt) -> bool:
        match node:
            case ast.ImportFrom(str(module), aliases, 0) if is_ours(module):
                return all(
                    each.name != "*" and f"{module}.{each.name}" not in self.modules for each in aliases
                )
        return False

    def _take_imports(self, module: Module) -> None:
        """Replaces the top level's imports by marks. An entry point keeps all but those of whole modules."""
        body = module.tree.body
        for node in trees.statements(module.tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                symbols = _imported_by(module, node)
                if node in body and (not module.is_entry or self._has_a_module(symbols)):
                    body[body.index(node)] = self._mark(module, node, symbols)
                elif self._has_a_module(symbols):
                    raise module.refuse(node, _LATER_MODULE)

    def _mark(self, module: Module, node: ast.stmt, symbols: list[tuple[str, Symbol]]) -> Load:
        named = []
        for local, symbol in symbols:
            if module.bound[local] > 1:
                raise module.refuse(node, f"{local} is imported and then bound again: use two names")
            module.imported[local] = symbol
            named.append(".".join(symbol) if ".".join(symbol) in self.modules else symbol.module)
        # A module's own packages have begun before it, so it needs only one that it names.
        begun = set(with_packages(module.name)).difference(named)
        return Load([name for each in named for name in with_packages(each) if name not in begun], node)

    def _has_a_module(self, symbols: list[tuple[str, Symbol]]) -> bool:
        return any(
            is_ours(each.module) and (not each.name or ".".join(each) in self.modules) for _, each in symbols
        )

    def resolve(self, symbol: Symbol) -> Symbol:
        """Follows imports back to the definition. Raises KeyError if there is none."""
        if not is_ours(symbol.module) and symbol.module not in self.modules:
            return symbol
        module, inner = self.modules[symbol.module], ".".join(symbol)
        if inner in self.modules:
            if symbol.name in module.bound and module.imported.get(symbol.name) not in (
                symbol,
                Symbol(inner),
            ):
                raise module.refuse(
                    next(each.node for each in module.mentions if each.name == symbol.name and each.binds),
                    f"{symbol.name} is also the name of a module in this package: rename one of them",
                )
            return Symbol(inner)
        if symbol.name in module.imported:
            return self.resolve(module.imported[symbol.name])
        if symbol.name and symbol.name not in module.bound:
            raise KeyError(symbol)
        return symbol

    def find(self, symbol: Symbol, user: Module, place: ast.AST) -> Symbol:
        """Like `resolve`, but refuses a name that nothing defines."""
        try:
            return self.resolve(symbol)
        except (KeyError, RecursionError):
            wanted = ".".join(filter(None, symbol))
            raise user.refuse(place, f"there is no {wanted}: check its spelling") from None

    def check_later_imports(self, module: Module) -> None:
        for node, symbol in module.later_imports():
            found = self.find(symbol, module, node)
            if not found.name or not is_ours(found.module):
                reason = f"import {found.name} from {found.module} itself" if found.name else _LATER_MODULE
                raise module.refuse(node, reason)


_LATER_MODULE = "a module of ours is imported as a whole: import names from it, or move this to the top level"


def _imported_by(module: Module, node: ast.Import | ast.ImportFrom) -> list[tuple[str, Symbol]]:
    """Each local name, and what it is bound to. A relative import is made absolute."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            if "." in alias.name and not alias.asname:
                raise module.refuse(node, f"give the module a name: 'import {alias.name} as NAME'")
        return [(alias.asname or alias.name, Symbol(alias.name)) for alias in node.names]
    if node.names[0].name == "*":
        raise module.refuse(node, "the build cannot follow 'import *': list the names")
    if node.level:
        package = module.path.split("/")[: -node.level]
        if not package:
            raise module.refuse(node, "this relative import leads out of its package: write the full name")
        node.module, node.level = ".".join(filter(None, [*package, node.module])), 0
    return [(alias.asname or alias.name, Symbol(node.module or "", alias.name)) for alias in node.names]


def _check_globals(module: Module) -> None:
    """Refuses a name that means one thing before it is bound and another afterwards."""
    for each in module.mentions:
        if each.binds or each.name not in module.bound:
            continue
        if each.scope.is_class and each.name in each.scope.bound:
            raise module.refuse(each.node, f"{each.name} may be the class's or the module's: rename one")
        hides_a_built_in = hasattr(builtins, each.name) and not each.scope.owner(each.name).parent
        if hides_a_built_in and not _is_bound_before(module, each):
            raise module.refuse(each.node, f"{each.name} may be the built-in or the module's: rename yours")


def _is_bound_before(module: Module, use: scopes.Mention) -> bool:
    """Whether a global is bound once, for certain, and above this use."""
    bindings = {each.node for each in module.mentions if each.name == use.name and each.binds}
    for node in module.tree.body:
        parts = trees.walk(node)
        if use.node in parts:
            return isinstance(node, ast.FunctionDef) and node in bindings  # it calls itself
        if node in bindings or (
            isinstance(node, ast.Assign | ast.ImportFrom) and bindings.intersection(parts)
        ):
            return module.bound[use.name] == 1
    return False
