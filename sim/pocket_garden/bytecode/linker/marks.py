"""Puts a number in place of each marked text that the catalogues have. English then is on the flash too."""

import ast
from collections.abc import Iterator, Mapping

from pocket_garden.bytecode.linker.program import Module, Symbol
from pocket_garden.translations import CONTEXT_END, FORM_END

_HOME = "lib.languages"
NUMBERED, _NUMBERED_FORM = Symbol(_HOME, "numbered"), Symbol(_HOME, "numbered_form")
KEPT = Symbol(_HOME, "N_")
_PLAIN, _IN_CONTEXT, _COUNTED = (Symbol(_HOME, name) for name in ("_", "pgettext", "ngettext"))
_TRANSLATING = (_PLAIN, _IN_CONTEXT, _COUNTED, NUMBERED, _NUMBERED_FORM)


def by_number(
    function: Symbol | None, call: ast.Call, numbers: Mapping[str, int]
) -> tuple[Symbol, list[ast.expr]] | None:
    """The function and the arguments that give the same text, if there are such."""
    rest: list[ast.expr] = []
    match call.args:
        case [ast.Constant(str(text))] if function == _PLAIN:
            key = text
        case [ast.Constant(str(context)), ast.Constant(str(text))] if function == _IN_CONTEXT:
            key = context + CONTEXT_END + text
        case [ast.Constant(str(one)), ast.Constant(str(many)), count] if function == _COUNTED:
            key, rest = one + FORM_END + many, [count]
        case _:
            return None
    if call.keywords or key not in numbers:
        return None
    return _NUMBERED_FORM if rest else NUMBERED, [ast.copy_location(ast.Constant(numbers[key]), call), *rest]


def check_not_hidden(module: Module) -> None:
    """`for _ in ...` makes `_` a variable in all of its function."""
    hidden = {each.node for each in module.mentions if each.name == "_" and each.scope.owner("_").parent}
    for node in ast.walk(module.tree) if hidden and "_" in module.imported else ():
        if isinstance(node, ast.Call) and node.func in hidden:
            raise module.refuse(node, "this function also uses _ as a variable: give that another name")


def check_none_at_start(module: Module) -> None:
    """For a module that stays loaded, and so would keep the words of the language that it started in."""
    for node in _run_on_import(module.tree):
        if isinstance(node, ast.Call) and module.symbols.get(node.func) in _TRANSLATING:
            advice = "mark the text with N_, and pass it to _ where it is shown"
            raise module.refuse(node, f"this module stays loaded when the language changes: {advice}")


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for part in [vars(node)["args"]] if is_function else ast.iter_child_nodes(node):
        yield from _run_on_import(part)
