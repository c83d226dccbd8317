"""Writes the program out again as a few modules, with short names."""

import ast
import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pocket_garden.bytecode import chunks, names, references, trees
from pocket_garden.bytecode.chunks import Chunk
from pocket_garden.bytecode.scopes import Scope
from pocket_garden.bytecode.symbols import Module, Program, Symbol

Statements = list[tuple[str, ast.stmt]]
"""Each with the path of the source that it came from."""


@dataclass(frozen=True)
class Linked:
    chunks: dict[str, Statements]
    """By module name, or for an entry point by file name."""
    sources: dict[str, list[str]]
    """For each of those, the modules of the source that it holds."""
    staying: set[str]
    attributes: dict[str, str]
    doubt: str


def link(sources: Mapping[str, bytes], libraries: Mapping[str, ast.Module]) -> Linked:
    """Raises Unlinkable."""
    linker = _Linker(Program(sources), libraries)
    written = {chunk.name: linker.write(chunk) for chunk in linker.chunks}
    held = {chunk.name: chunk.modules for chunk in linker.chunks}
    return Linked(
        written,
        held,
        {chunk.name for chunk in linker.chunks if chunk.stays},
        linker.attributes.short,
        linker.attributes.doubt,
    )


class _Linker:
    def __init__(self, program: Program, libraries: Mapping[str, ast.Module]) -> None:
        self._program = program
        found = references.inline(program)
        roots = [module.tree for module in program.modules.values()]
        in_use = names.identifiers(roots)
        # Called like attributes, since those names are in the table anyway.
        taken = in_use | names.built_in_modules() | set(string.ascii_lowercase)
        self.chunks = chunks.plan(program, found, names.pool(string.ascii_lowercase, taken))
        self._home = {name: chunk for chunk in self.chunks for name in chunk.modules}
        self._found = {name: found[name] for name in self._home}
        self.attributes = names.Attributes(self._found, libraries)
        self._taken = in_use | self.attributes.foreign
        calls = [node for root in roots for node in trees.walk(root) if isinstance(node, ast.keyword)]
        # A parameter keeps its name if any call gives that name. With a ** call, any name might be given.
        self._keywords = {node.arg for node in calls}
        self._globals = {chunk: self._name_globals(chunk) for chunk in self.chunks}

    def _name_globals(self, chunk: Chunk) -> dict[Symbol, str]:
        pool, short = names.pool(string.ascii_uppercase, self._taken), dict[Symbol, str]()
        for name in chunk.modules:
            each = self._found[name]
            present = set(trees.walk(each.module.tree))
            bound = [Symbol(name, m.name) for m in each.module.mentions if m.binds and m.node in present]
            own = [symbol for symbol in bound if symbol.name in each.module.bound]
            for symbol in (
                *(s for s in own if s.name not in each.module.imported),
                *each.used_in(each.module.tree),
            ):
                if symbol not in short:
                    readable = each.module.is_entry or _is_exception(each.module, symbol.name)
                    keeps = readable and symbol.module == name and symbol.name not in short.values()
                    short[symbol] = symbol.name if keeps else next(pool)
        return short

    def write(self, chunk: Chunk) -> Statements:
        body: Statements = []
        for name in chunk.modules:
            module = self._found[name].module
            later = module.later_imports()
            self._rename(chunk, module)
            _Imports({node: list(self._import_later(node)) for node in later}).visit(module.tree)
            body += [(module.path, node) for node in module.tree.body]
        path = self._found[chunk.modules[0]].module.path
        return [(path, node) for node in self._imports(chunk)] + body

    def _imports(self, chunk: Chunk) -> Iterator[ast.stmt]:
        taken: dict[str, list[ast.alias]] = {}
        for symbol, short in self._globals[chunk].items():
            home = self._home.get(symbol.module)
            if not symbol.name:
                yield ast.Import([ast.alias(symbol.module, short)])
            elif not home:
                taken.setdefault(symbol.module, []).append(ast.alias(symbol.name, short))
            elif home is not chunk:
                taken.setdefault(home.name, []).append(ast.alias(self._globals[home][symbol], short))
        for name in sorted({other.name for other in chunk.effects} - taken.keys()):
            yield ast.Import([ast.alias(name, "_")])
        yield from (ast.ImportFrom(module, aliases, 0) for module, aliases in taken.items())

    def _import_later(self, node: ast.ImportFrom) -> Iterator[ast.stmt]:
        for alias in node.names:
            symbol = self._program.resolve(Symbol(node.module or "", alias.name))
            home, named = self._home.get(symbol.module), self._home.get(node.module or "")
            if named and named is not home:  # it only hands the name on, but it has to run
                yield ast.copy_location(ast.Import([ast.alias(named.name, alias.asname)]), node)
            module, name = (home.name, self._globals[home][symbol]) if home else symbol
            yield ast.copy_location(ast.ImportFrom(module, [ast.alias(name, alias.asname)], 0), node)

    def _rename(self, chunk: Chunk, module: Module) -> None:
        globals_, attributes = self._globals[chunk], self.attributes.short
        locals_: dict[Scope, dict[str, str]] = {}
        for each in module.mentions:
            owner = each.scope.owner(each.name)
            if owner.is_class:
                each.rename(attributes.get(each.name, each.name))
            elif owner.parent:
                each.rename(self._locals(owner, locals_)[each.name])
            elif not isinstance(each.node, ast.Name) and Symbol(module.name, each.name) in globals_:
                each.rename(globals_[Symbol(module.name, each.name)])
        symbols = self._found[module.name].symbols
        for node in trees.walk(module.tree):
            if isinstance(node, ast.Name) and node in symbols:
                node.id = globals_[symbols[node]]
            elif isinstance(node, ast.Attribute):
                node.attr = attributes.get(node.attr, node.attr)

    def _locals(self, scope: Scope, known: dict[Scope, dict[str, str]]) -> dict[str, str]:
        """A function's names. They differ from those of the functions around it, which it may use."""
        if scope not in known:
            outer, around = scope.parent, set[str]()
            while outer and outer.parent:
                around.update(() if outer.is_class else self._locals(outer, known).values())
                outer = outer.parent
            pool = names.pool(string.ascii_lowercase, self._taken | around)
            free = None not in self._keywords and not self.attributes.doubt
            known[scope] = {
                name: next(pool) if free and name not in self._keywords else name for name in scope.bound
            }
        return known[scope]


class _Imports(ast.NodeTransformer):
    def __init__(self, replacements: Mapping[ast.ImportFrom, list[ast.stmt]]) -> None:
        self._replacements = replacements

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        return self._replacements.get(node, [node])


def _is_exception(module: Module, name: str) -> bool:
    """Its name is printed in tracebacks."""
    classes = [node for node in module.tree.body if isinstance(node, ast.ClassDef) and node.name == name]
    return any(ast.unparse(base).endswith(("Exception", "Error")) for node in classes for base in node.bases)
