"""Writes each file of the plan as Python, with short names."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.compiler import IS_A_NAME, ForTheCompiler, commonest_names_first, made_at_run_time
from pocket_garden.bytecode.linker import foreign, names
from pocket_garden.bytecode.linker.classes import Classes
from pocket_garden.bytecode.linker.joiner import File, Plan
from pocket_garden.bytecode.linker.needs import Needs
from pocket_garden.bytecode.linker.program import Load, Module, Program, Route, Symbol

_REGISTRY, _UNUSED = Symbol("sys", "modules"), Symbol("", "unused")


class Line(NamedTuple):
    text: str
    place: str
    """In the source, as "path:line"."""


class Writer:
    def __init__(
        self, program: Program, needs: Needs, plan: Plan, libraries: Mapping[str, ast.Module]
    ) -> None:
        self._program, self._needs, self._plan = program, needs, plan
        modules = [program.modules[name] for name in sorted(needs.reached)]
        self._classes, outside = Classes(modules), foreign.attributes(libraries)
        taken = trees.identifiers(module.tree for module in modules) | outside | foreign.built_in_modules()
        self.attributes = self._classes.short_attributes(outside, taken)
        self._locals = names.short_locals(
            modules, {kind.name for kind in self._classes.keep_their_names}, taken
        )
        free = names.pool(taken | {"names", "js"})  # the second is built into MicroPython in a browser
        self.modules = {name: next(free) for name in sorted({*plan.files, *plan.registered})}
        """The short names of those that can be imported."""
        for name in plan.in_last_stage:
            self.modules[name] = self.modules[plan.start_up[-1]]
        taken |= {name for short in self._locals.values() for name in short.values()}
        self._globals = names.short_globals(
            map(self._globals_of, plan.files.values()), self._hidden(modules), taken
        )
        self._bodies = {module.name: self._body(module) for module in modules}

    def _globals_of(self, file: File) -> set[Symbol]:
        modules = [self._program.modules[name] for name in (file.head, *file.held)]
        own = {
            Symbol(module.name, each.name)
            for module in modules
            for each in module.mentions
            if each.binds and not each.scope.owner(each.name).parent
        }
        return own.union({_REGISTRY, _UNUSED}, *(each.symbols.values() for each in modules))

    def _hidden(self, modules: list[Module]) -> dict[Symbol, set[str]]:
        """For each global that a class's body uses, the members of that class, which would hide it."""
        hidden: dict[Symbol, set[str]] = defaultdict(set)
        for module in modules:
            for scope in {each.scope for each in module.mentions if each.scope.is_class}:
                members = {self.attributes.get(name, name) for name in scope.bound}
                methods = [node for node in trees.statements(scope.node) if isinstance(node, ast.FunctionDef)]
                inside = {part for method in methods for node in method.body for part in trees.walk(node)}
                for node in trees.walk(scope.node):
                    if node in module.symbols and node not in inside:
                        hidden[module.symbols[node]] |= members
        return hidden

    def file(self, file: File) -> list[Line]:
        head = self._program.modules[file.head]
        lines = []
        if self._plan.registered.intersection(file.held):
            lines.append(Line(f"from sys import modules as {self._globals[_REGISTRY]}", f"{head.path}:1"))
        for part in (None, *self._bodies[file.head]):
            if isinstance(part, Line):
                lines.append(part)
            else:
                place = f"{head.path}:{part.lineno if part else 1}"
                lines += [line for name in file.steps[part] for line in self._load(name, file, place)]
        if not head.is_entry and (first := commonest_names_first("\n".join(text for text, _ in lines))):
            lines.insert(0, Line(first, f"{head.path}:1"))
        return lines

    def _load(self, name: str, file: File, place: str) -> Iterator[Line]:
        """Runs a module that the file holds, unless it has run; or else imports it."""
        users = [self._program.modules[other] for other in (file.head, *file.held) if other != name]
        wanted = sorted({each for user in users for each in user.symbols.values() if each.module == name})
        short, imports = self.modules.get(name, name), []
        if members := [self._taken(each) for each in wanted if each.name]:
            imports.append(f"from {short} import {', '.join(members)}")
        if Symbol(name) in wanted:
            imports.append(f"import {short} as {self._globals[Symbol(name)]}")
        if name not in file.held:
            yield from (
                Line(text, place) for text in imports or [f"import {short} as {self._globals[_UNUSED]}"]
            )
            return
        body = [part for part in self._bodies[name] if isinstance(part, Line)]
        if name not in self._plan.registered:
            yield from body
            return
        # As in a real import, the module counts as loaded while it runs, and no longer if it fails.
        registry = self._globals[_REGISTRY]
        before = (
            f"if {short!r} in {registry}:",
            f" {imports[0] if imports else 'pass'}",
            "else:",
            f" {registry}[{short!r}] = {registry}[__name__]",
            " try:",
        )
        yield from (Line(text, place) for text in before)
        yield from (Line("  " + text, where) for text, where in body or [Line("pass", place)])
        # After a class's body has failed, its members stay in force, and may hide a short name.
        after = " except:", f"  del __import__('sys').modules[{short!r}]", "  raise"
        yield from (Line(text, place) for text in after)

    def _taken(self, symbol: Symbol) -> str:
        short = self._globals[symbol]
        return short if symbol.module in self._program.modules else f"{symbol.name} as {short}"

    def _body(self, module: Module) -> list[Line | Load]:
        self._rename(module)
        _Later(self, module).visit(module.tree)
        body: list[Line | Load] = []
        for node in module.tree.body:
            if isinstance(node, Load):
                body.append(node)
            else:
                # An entry point stays text, and the short strings of what stays loaded are cheaper as names.
                if not module.is_entry:
                    ForTheCompiler(pad=module.name not in self._plan.staying).visit(node)
                    made_at_run_time(node)
                body += _lines(node, module.path)
        return body

    def _rename(self, module: Module) -> None:
        for each in module.mentions:
            owner = each.scope.owner(each.name)
            if owner.is_class:
                each.rename(self.attributes.get(each.name, each.name))
            elif owner.parent:
                each.rename(self._locals[owner][each.name])
            elif not isinstance(each.node, ast.Name) and each.node not in self._classes.keep_their_names:
                each.rename(self.global_name(module, Symbol(module.name, each.name)))
        for node in trees.walk(module.tree):
            if isinstance(node, ast.Name) and node in module.symbols:
                node.id = self.global_name(module, module.symbols[node])
            elif isinstance(node, ast.Attribute):
                node.attr = self.attributes.get(node.attr, node.attr)

    def global_name(self, user: Module, symbol: Symbol) -> str:
        """An entry point's own keep their names, for a person at the REPL."""
        return (
            symbol.name
            if user.is_entry and symbol.module == user.name
            else self._globals.get(symbol, symbol.name)
        )

    def named_class(self, module: Module, node: ast.ClassDef) -> str | None:
        """The short name of a global class that has to be defined under its own."""
        if node not in self._classes.keep_their_names or module.is_entry:
            return None
        scope = next(each.scope for each in module.mentions if each.node is node)
        return None if scope.owner(node.name).parent else self._globals[Symbol(module.name, node.name)]

    def later(self, user: Module, symbol: Symbol) -> tuple[list[str], str]:
        """The modules that a later import loads, and the name that it takes from the last."""
        modules = [self.modules.get(name, name) for name in self._needs.later(user, symbol)]
        return modules, self._globals[self._program.resolve(symbol)]


class _Later(ast.NodeTransformer):
    """Writes out what refers to other files, and gives a class that keeps its name a short one too."""

    def __init__(self, writer: Writer, module: Module) -> None:
        self._writer, self._module = writer, module
        self._imports = {node for node, _ in module.later_imports()}

    def visit_Route(self, node: Route) -> ast.AST:
        """It needs no global, so it still works when the module that made it has been unloaded."""
        modules, name = self._writer.later(self._module, node.target)
        loads = " and ".join(f"__import__({module!r})" for module in modules)
        route = ast.parse(f"lambda: ({loads}).{name}", mode="eval").body
        for part in trees.walk(route):
            if isinstance(part, ast.Constant):
                part.kind = IS_A_NAME
        return route

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        if node not in self._imports:
            return node
        written: list[ast.stmt] = []
        for alias in node.names:
            (*first, last), name = self._writer.later(self._module, Symbol(node.module or "", alias.name))
            written += [ast.Import([ast.alias(module, alias.asname)]) for module in first]
            previous = written[-1] if written else None
            if isinstance(previous, ast.ImportFrom) and previous.module == last:
                previous.names.append(ast.alias(name, alias.asname))
            else:
                written.append(ast.ImportFrom(last, [ast.alias(name, alias.asname)], 0))
        return [ast.copy_location(each, node) for each in written]

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        self.generic_visit(node)
        if not (short := self._writer.named_class(self._module, node)):
            return node
        handover = ast.parse(f"{short} = {node.name}; del {node.name}")
        return [node, *ast.increment_lineno(handover, node.lineno - 1).body]


def _lines(node: ast.stmt, path: str) -> Iterator[Line]:
    text = ast.unparse(ast.fix_missing_locations(node)).strip()
    pairs = zip(trees.statements(ast.parse(text).body[0]), trees.statements(node), strict=True)
    starts = {written.lineno: original.lineno for written, original in pairs}
    line = node.lineno
    for number, each in enumerate(text.split("\n"), 1):
        line = starts.get(number, line)
        yield Line(each, f"{path}:{line}")
