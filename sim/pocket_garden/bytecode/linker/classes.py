"""The program's classes, and short names for their attributes.

An attribute is renamed by its name alone. Two share a short name only if no object can have both.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Sequence

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.layout import is_ours
from pocket_garden.bytecode.linker import foreign, reflection
from pocket_garden.bytecode.linker.names import pool
from pocket_garden.bytecode.linker.program import Module, Symbol
from pocket_garden.bytecode.linker.purity import is_plain_decorator


class Classes:
    def __init__(self, modules: Sequence[Module]) -> None:
        self._modules = modules
        self._home = {
            node: module
            for module in modules
            for node in trees.statements(module.tree)
            if isinstance(node, ast.ClassDef)
        }
        self._named = {
            Symbol(module.name, node.name): node
            for node, module in self._home.items()
            if node in module.tree.body and module.bound[node.name] == 1 and not node.decorator_list
        }
        shown = any(map(reflection.shows_class_names, modules))
        self.keep_their_names = {node for node in self._home if shown or self._may_be_raised(node)}

    def _bases(self, kind: ast.ClassDef) -> Iterator[ast.ClassDef | str | None]:
        """Each is a class of ours, the name of someone else's, or None if it cannot be known."""
        module = self._home[kind]
        variables = {each.node for each in module.mentions if each.scope.owner(each.name).parent}
        for base in kind.bases:
            if symbol := module.symbols.get(base):
                yield self._named.get(symbol) if is_ours(symbol.module) else symbol.name
            elif isinstance(base, ast.Name) and base not in variables and hasattr(builtins, base.id):
                yield base.id
            else:
                yield None

    def _lineage(self, kind: ast.ClassDef) -> list[ast.ClassDef | str | None]:
        found: list[ast.ClassDef | str | None] = [kind]
        for base in self._bases(kind):
            found += self._lineage(base) if isinstance(base, ast.ClassDef) else [base]
        if None in found and len(kind.bases) > 1:
            reason = "the build cannot tell what these bases are: name each class itself, not a variable"
            raise self._home[kind].refuse(kind, reason)
        return found

    def _may_be_raised(self, kind: ast.ClassDef) -> bool:
        """Then its name is printed in tracebacks."""
        return any(not isinstance(each, ast.ClassDef) and each != "object" for each in self._lineage(kind))

    def short_attributes(self, kept: set[str], taken: set[str]) -> dict[str, str]:
        """The names in `kept` stay as they are, and no short name is one of `taken`."""
        on_self = {kind: set(self._on_self(kind)) for kind in self._home}
        own = {
            kind: {each.name for each in module.mentions if each.scope.node is kind and each.binds}
            | {node.attr for node in on_self[kind] if isinstance(node.ctx, ast.Store)}
            for kind, module in self._home.items()
        }
        lineages = {kind: self._lineage(kind) for kind in self._home}
        anywhere = set(self._stored_elsewhere(set().union(*on_self.values())))
        anywhere.update(*(own[kind] for kind in own if None in lineages[kind] or kind.decorator_list))
        for method in self._borrowed_methods(lineages):
            anywhere.update(node.attr for node in trees.walk(method) if isinstance(node, ast.Attribute))
        families = [anywhere.union(*(own[each] for each in lineages[kind] if each in own)) for kind in own]
        kept = kept | {name for module in self._modules for name in _names_from_outside(module)}
        kept |= {kind.name for kind in self.keep_their_names if kind not in self._home[kind].tree.body}
        names = {name for each in own.values() for name in each if not name.startswith("__")} - kept
        short: dict[str, str] = {}
        for name in sorted(names, key=lambda name: (-sum(name in family for family in families), name)):
            near = {short.get(other, "") for family in families if name in family for other in family}
            short[name] = next(each for each in pool(taken) if each not in near)
        return short

    def _on_self(self, kind: ast.ClassDef) -> Iterator[ast.Attribute]:
        """The attributes of the first parameters of a class's methods."""
        module = self._home[kind]
        methods = {
            node: node.args.args[0].arg
            for node in kind.body
            if isinstance(node, ast.FunctionDef) and node.args.args and not node.args.posonlyargs
            if all(is_plain_decorator(each, module) for each in node.decorator_list)
            if "staticmethod" not in trees.identifiers(node.decorator_list)
        }
        selves, rebound = dict[ast.AST, ast.AST](), set[ast.AST]()
        for each in (each for each in module.mentions if each.name in methods.values()):
            method = each.scope.owner(each.name).node
            if isinstance(method, ast.FunctionDef) and methods.get(method) == each.name:
                selves[each.node] = method
                rebound.update([method] if each.binds and not isinstance(each.node, ast.arg) else [])
        for node in trees.walk(kind):
            if isinstance(node, ast.Attribute) and node.value in selves and selves[node.value] not in rebound:
                yield node

    def _stored_elsewhere(self, on_self: set[ast.Attribute]) -> Iterator[str]:
        """The attributes that are set on an object of who knows which class."""
        for node in (node for module in self._modules for node in trees.walk(module.tree)):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node not in on_self:
                yield node.attr

    def _borrowed_methods(
        self, lineages: dict[ast.ClassDef, list[ast.ClassDef | str | None]]
    ) -> Iterator[ast.FunctionDef]:
        """Those that are taken from a class, and so may be given an object of another."""
        inherited = set()  # as in Base.__init__(self)
        for kind, module in self._home.items():
            for node in trees.walk(kind):
                match node:
                    case ast.Call(ast.Attribute(owner) as function, [ast.Name("self"), *_]):
                        base = self._named.get(module.symbols.get(owner, Symbol("")))
                        if base and base in lineages[kind]:
                            inherited.add(function)
        aliases = {
            module.symbols.get(node.targets[0])
            for module in self._modules
            for node in module.tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Name)
        } - {None}
        classes = aliases | {Symbol(module.name, kind.name) for kind, module in self._home.items()}
        names = {
            node.attr
            for module in self._modules
            for node in trees.walk(module.tree)
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load) and node not in inherited
            if module.symbols.get(node.value) in classes or reflection.is_a_class_of_something(node.value)
        }
        for node in (node for kind in self._home for node in kind.body):
            if isinstance(node, ast.FunctionDef) and node.name in names:
                yield node


def _names_from_outside(module: Module) -> Iterator[str]:
    """The attributes that are written in strings, or may belong to a module that is not ours."""
    modules = reflection.foreign_modules(module)
    outside = {*modules, *(node for node, symbol in module.symbols.items() if not _is_own(symbol))}
    nodes = trees.walk(module.tree)
    for node in reversed(nodes):  # the innermost first
        match node:
            case ast.Attribute(owner, name) if owner in outside:
                outside.add(node)
                modules.pop(owner, None)
                yield name
            case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]):
                yield from [name] if function in reflection.BY_NAME else []
            case ast.Constant(str(text)):  # as in "{0.name}".format(...)
                yield from re.findall(r"\w+", " ".join(re.findall(r"\{\w*(\.[\w.]+)", text)))
    for name in modules.values():  # handed on as values
        yield from foreign.members(name)


def _is_own(symbol: Symbol) -> bool:
    return is_ours(symbol.module) or symbol.module.endswith(".py")
