"""Tells, for every name in a module, which scope it belongs to."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: "Scope | None"
    bound: dict[str, int] = field(default_factory=dict)
    """How often each name is bound here, in the order of their first binding."""
    declared: dict[str, type[ast.AST]] = field(default_factory=dict)
    """Names in `global` and `nonlocal` statements."""

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def module(self) -> "Scope":
        return self.parent.module if self.parent else self

    def owner(self, name: str) -> "Scope":
        """The scope that a name used here lives in: the module's, if no other has it."""
        if self.declared.get(name) is ast.Global:
            return self.module
        scope = self
        while scope.parent and (name not in scope.bound or (scope.is_class and scope is not self)):
            scope = scope.parent
        return scope


@dataclass(frozen=True)
class Mention:
    """A place where a variable's name is written."""

    node: ast.AST
    name: str
    scope: Scope
    binds: bool

    def rename(self, new: str) -> None:
        node = self.node
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new if name == self.name else name for name in node.names]
        else:
            field = {ast.Name: "id", ast.arg: "arg", ast.alias: "asname"}.get(type(node), "name")
            setattr(node, field, new)


def mentions(tree: ast.Module) -> list[Mention]:
    found = list(_walk(tree.body, Scope(tree, None)))
    for mention in found:
        scope = mention.scope
        if isinstance(mention.node, ast.Global | ast.Nonlocal):
            scope.declared[mention.name] = type(mention.node)
        elif mention.binds and scope.declared.get(mention.name) is not ast.Nonlocal:
            owner = scope.module if mention.name in scope.declared else scope
            owner.bound[mention.name] = owner.bound.get(mention.name, 0) + 1
    return found


def _walk(nodes: Iterable[ast.AST | None], scope: Scope) -> Iterator[Mention]:
    for node in nodes:
        if isinstance(node, ast.Name):
            yield Mention(node, node.id, scope, not isinstance(node.ctx, ast.Load))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            yield from _function(node, scope)
        elif isinstance(node, ast.ClassDef):
            yield Mention(node, node.name, scope, True)
            yield from _walk([*node.decorator_list, *node.bases, *node.keywords], scope)
            yield from _walk(node.body, Scope(node, scope))
        elif isinstance(node, _COMPREHENSIONS):
            first = node.generators[0]
            inner = [part for part in ast.iter_child_nodes(node) if part is not first]
            yield from _walk([first.iter], scope)
            yield from _walk([first.target, *first.ifs, *inner], Scope(node, scope))
        elif isinstance(node, ast.NamedExpr):
            outer = scope
            while outer.parent and isinstance(outer.node, _COMPREHENSIONS):
                outer = outer.parent
            yield from _walk([node.target], outer)
            yield from _walk([node.value], scope)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            yield from (Mention(node, name, scope, False) for name in node.names)
        elif isinstance(node, ast.alias):
            yield Mention(node, node.asname or node.name.partition(".")[0], scope, True)
        elif node:
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield Mention(node, node.name, scope, True)
            yield from _walk(ast.iter_child_nodes(node), scope)


def _function(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: Scope) -> Iterator[Mention]:
    args, inner = node.args, Scope(node, scope)
    if not isinstance(node, ast.Lambda):
        yield Mention(node, node.name, scope, True)
        yield from _walk(node.decorator_list, scope)
    yield from _walk([*args.defaults, *args.kw_defaults], scope)
    for arg in (*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg):
        if arg:
            yield Mention(arg, arg.arg, inner, True)
    yield from _walk([node.body] if isinstance(node, ast.Lambda) else node.body, inner)
