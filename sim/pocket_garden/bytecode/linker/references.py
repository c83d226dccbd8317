"""Replaces each use of a global by its value or by its symbol, and drops what nothing uses."""

import ast
import builtins
from collections.abc import Mapping

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.layout import LOADERS, is_ours
from pocket_garden.bytecode.linker import marks
from pocket_garden.bytecode.linker.constants import Constants, targets
from pocket_garden.bytecode.linker.program import SAME, Load, Module, Program, Route, Symbol, with_packages
from pocket_garden.bytecode.linker.purity import is_pure

_ROUTE, _LISTED = Symbol("lib.route", "route"), Symbol("lib.manifest", "listed")
_EXAMPLES = {_ROUTE: 'route("games.pig.play.Play")', _LISTED: 'listed("games.pig")'}


def inline(program: Program, constants: Constants, numbers: Mapping[str, int]) -> None:
    modules = program.modules.values()
    for module in modules:
        marks.check_not_hidden(module)
        _Inliner(program, constants, module, numbers).run()
        program.check_later_imports(module)
    used = {program.resolve(symbol) for module in modules for _, symbol in module.later_imports()}
    used |= {
        each for module in modules for each in module.symbols.values() if constants.literal(each) is None
    }
    for module in modules:
        if not module.is_entry:  # whose globals a person at the REPL may want
            body = module.tree.body
            body[:] = [node for node in body if not _is_unused(node, module, used, constants)]
        left = set(trees.walk(module.tree))
        module.symbols = {node: symbol for node, symbol in module.symbols.items() if node in left}
        module.mentions = [each for each in module.mentions if each.node in left]


def _is_unused(node: ast.stmt, module: Module, used: set[Symbol], constants: Constants) -> bool:
    if isinstance(node, ast.FunctionDef):
        return Symbol(module.name, node.name) not in used and is_pure(node, module, constants)
    symbols = [Symbol(module.name, name) for name in targets(node)] if isinstance(node, ast.Assign) else []
    return bool(symbols) and all(each not in used and constants.literal(each) is not None for each in symbols)


class _Inliner(ast.NodeTransformer):
    def __init__(
        self, program: Program, constants: Constants, module: Module, numbers: Mapping[str, int]
    ) -> None:
        self._program, self._constants, self._module, self._numbers = program, constants, module, numbers
        self._globals = {each.node for each in module.mentions if not each.scope.owner(each.name).parent}

    def run(self) -> None:
        body = self._module.tree.body
        body[:] = [each for node in list(body) for each in (*self._import_menu(node), self.visit(node))]

    def _import_menu(self, node: ast.stmt) -> list[Load]:
        """`MENU = (listed(...), ...)` is plain imports, which lets the games' manifests share a file."""
        if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple | ast.List)):
            return []
        items = node.value.elts
        calls = [each for each in items if isinstance(each, ast.Call) and self._global(each.func) == _LISTED]
        if calls != items:
            return []
        wanted = [self._target(call, _LISTED) for call in calls]
        for at, call in enumerate(calls):
            if wanted[at] in wanted[:at]:
                raise self._module.refuse(call, f"{wanted[at].module} is listed twice: remove one line")
        items[:] = [
            self._reference(_name(call), self._program.find(each, self._module, call))
            for call, each in zip(calls, wanted, strict=True)
        ]
        begun = with_packages(self._module.name)
        return [
            Load([name for each in wanted for name in with_packages(each.module) if name not in begun], node)
        ]

    def _target(self, call: ast.Call, function: Symbol) -> Symbol:
        match call:
            case ast.Call(_, [ast.Constant(str(text))], []):
                module, _, name = (text + ".MANIFEST" * (function == _LISTED)).rpartition(".")
                if is_ours(module) and name:
                    return Symbol(module, name)
                raise self._module.refuse(
                    call, f"there is no {text}: write its full name, as in {_EXAMPLES[function]}"
                )
        raise self._module.refuse(
            call, f"{function.name} needs its text written out, as in {_EXAMPLES[function]}"
        )

    def _global(self, node: ast.expr) -> Symbol | None:
        """What a name stands for, or a name in a module of ours."""
        if isinstance(node, ast.Name) and node in self._globals and node.id in self._module.bound:
            return self._program.resolve(Symbol(self._module.name, node.id))
        if isinstance(node, ast.Attribute):
            owner = self._global(node.value)
            if owner and not owner.name and is_ours(owner.module):
                return self._program.find(Symbol(owner.module, node.attr), self._module, node)
        return None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = self._global(node.func)
        if function not in (_ROUTE, _LISTED):
            self.generic_visit(node)
            if numbered := marks.by_number(function, node, self._numbers):
                node.func, node.args = self._reference(_name(node), numbered[0]), numbered[1]
            is_kept = function == marks.KEPT and [type(each) for each in node.args] == [ast.Constant]
            return node.args[0] if is_kept and not node.keywords else node
        route = Route(self._target(node, function), node)
        return route if function == _ROUTE else ast.copy_location(ast.Call(route, [], []), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        doubtful = [
            isinstance(op, ast.Is | ast.IsNot) and all(map(self._may_be_text, sides[at : at + 2]))
            for at, op in enumerate(node.ops)
        ]
        if not any(doubtful) or self._module.name in (SAME.module, *LOADERS):
            return node
        if len(doubtful) > 1:
            raise self._module.refuse(
                node, "this chain of comparisons has an 'is': join its parts with 'and'"
            )
        call = ast.copy_location(ast.Call(self._reference(_name(node), SAME), sides, []), node)
        return (
            call if isinstance(node.ops[0], ast.Is) else ast.copy_location(ast.UnaryOp(ast.Not(), call), node)
        )

    def _may_be_text(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Name) and node in self._globals and node not in self._module.symbols:
            return not hasattr(builtins, node.id)
        return not isinstance(node, ast.Constant) or isinstance(node.value, str)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not (symbol := self._global(node)):
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            raise self._module.refuse(node, f"this changes {symbol.module}: call a function there that does")
        return self._reference(_name(node), symbol)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        module = self._module
        if symbol := self._global(node):
            return self._reference(node, symbol)
        if node in self._globals and node.id in ("__name__", "__file__") and not module.is_entry:
            text = module.name if node.id == "__name__" else "/" + module.path
            return ast.copy_location(ast.Constant(text), node)
        return node

    def _reference(self, node: ast.Name, symbol: Symbol) -> ast.expr:
        module, home = self._module, self._program.modules.get(symbol.module)
        if symbol in _EXAMPLES:
            raise module.refuse(node, f"{symbol.name} can only be called, as in {_EXAMPLES[symbol]}")
        if home and not symbol.name:
            raise module.refuse(node, f"the module {symbol.module} is used as a value: use the names in it")
        if home and home is not module and symbol.name in home.rebound:
            raise module.refuse(
                node, f"{home.path} changes {symbol.name}: call a function there that returns it"
            )
        value = self._constants.literal(symbol)
        if value is None or not isinstance(node.ctx, ast.Load):
            module.symbols[node] = symbol
            return node
        if isinstance(value, int) and value < 0:  # with a sign of its own, so that it gets its brackets
            return ast.copy_location(ast.UnaryOp(ast.USub(), ast.Constant(-value)), node)
        return ast.copy_location(ast.Constant(value), node)


def _name(place: ast.expr) -> ast.Name:
    """It gets its text with all the others."""
    return ast.copy_location(ast.Name("", ast.Load()), place)
