"""A mypy plugin that gives `route("package.module.Name")` the type of a function that returns that Name."""

import re
from collections.abc import Callable
from pathlib import Path

from mypy.checker import TypeChecker
from mypy.nodes import MypyFile, NameExpr, StrExpr
from mypy.plugin import FunctionContext, Plugin
from mypy.types import CallableType, Type, get_proper_type

_ROUTE = re.compile(r'\broute\(\s*"((?:lib|games)\.[\w.]+)\.\w+"')
_IMPORT_IN_A_FUNCTION = 20  # mypy's priority for one


class Routes(Plugin):
    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        if not file.fullname.startswith(("lib.", "games.")) or not Path(file.path).is_file():
            return []
        modules = _ROUTE.findall(Path(file.path).read_text("utf-8"))
        return [(_IMPORT_IN_A_FUNCTION, module, -1) for module in modules]

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return self._type_of_route if fullname == "lib.route.route" else None

    def _type_of_route(self, call: FunctionContext) -> Type:
        path, route = call.args[0][0], get_proper_type(call.default_return_type)
        found = self.lookup_fully_qualified(path.value) if isinstance(path, StrExpr) else None
        if not (found and found.node):
            call.api.fail("A route needs the full name of something that exists, written out", call.context)
            return route
        assert isinstance(call.api, TypeChecker) and isinstance(route, CallableType)
        name = NameExpr(found.node.name)
        name.node, name.fullname = found.node, found.node.fullname
        return route.copy_modified(ret_type=call.api.expr_checker.analyze_ref_expr(name))


def plugin(_version: str) -> type[Plugin]:
    return Routes
