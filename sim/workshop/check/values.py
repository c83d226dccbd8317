"""Methods and operations that the board lacks for a kind of value."""

import ast
import re

from workshop.check import board
from workshop.check.inference import Inferred
from workshop.check.source import Found, Module

_ARRAYS = {"builtins.bytearray", "builtins.memoryview", "array.array"}
_PADDED_TEXT = re.compile(r"%-?\.?[\d*][\d.*]*s")
_BY_BYTES = "the board pads and cuts text by its bytes, so an accent would shift it: add spaces by its len()"
_GENERICS = ("dict", "frozenset", "list", "set", "tuple", "type")
# Where the value's class is unknown, a call of one of these is taken to be on a string or a number.
_CPYTHON_ONLY = {
    name for kind in (str, bytes, int, float) for name in dir(kind) if name[0] != "_"
}.difference(*board.METHODS.values())


def check(module: Module, inferred: Inferred) -> Found:
    def kinds(node: ast.expr) -> set[str]:
        return {info.fullname for info in inferred.classes(module, node)}

    for node in ast.walk(module.tree):
        match node:
            case ast.Attribute():
                yield from _attribute(node, module, inferred)
            case ast.Call(ast.Name("next"), [_, _]):
                yield node, "the board's next() takes no default"
            case ast.Call(ast.Attribute(value, name)) if name in _CPYTHON_ONLY and not kinds(value):
                yield node, f"the board has no method {name}"
            case ast.Call(ast.Attribute(value, name), _, [_, *_]) if name not in board.KEYWORD_TAKERS:
                if kinds(value) & board.METHODS.keys():
                    yield node, f"the board's {name}() takes no arguments by name"
            case ast.Call(ast.Name(name), _, [_, *_]) if name not in board.KEYWORD_TAKERS:
                if name in board.BUILTINS - module.globals:
                    yield node, f"the board's {name}() takes no arguments by name"
            case ast.BinOp(ast.Constant(str(pattern)), ast.Mod()) if _PADDED_TEXT.search(pattern):
                yield node, _BY_BYTES
            case ast.FormattedValue(value, _, ast.JoinedStr()) if "builtins.str" in kinds(value):
                yield node, _BY_BYTES
            case ast.Subscript(ast.Name(name)) if name in _GENERICS and name not in module.globals:
                yield node, f"on the board, {name}[...] can stand only in an annotation"
            case ast.Subscript(value, ast.Slice(step=step), context) if step:
                if not (isinstance(context, ast.Load) and kinds(value) == {"builtins.list"}):
                    yield node, "on the board, a slice with a step works only to read from a list"
            case ast.Subscript(value, _, ast.Del()) if kinds(value) & _ARRAYS:
                yield node, "the board cannot delete from a bytearray or an array"
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]) if kinds(right) & _ARRAYS:
                if not kinds(left) & {"builtins.bytes", *_ARRAYS}:
                    yield node, "the board cannot look for a number in a bytearray or an array"


def _attribute(node: ast.Attribute, module: Module, inferred: Inferred) -> Found:
    for info in inferred.classes(module, node.value):
        owner = (info.get_containing_type_info(node.attr) or info).fullname
        if info.fullname in board.METHODS:
            lacking = node.attr not in board.METHODS[info.fullname] and not node.attr.startswith("__")
        else:
            native = info.module_name in board.STUBBED_MODULES - {"fontio"}  # whose stub omits fields
            lacking = f"{owner}.{node.attr}" in board.NEWER or (native and not info.get(node.attr))
        if lacking:
            yield node, f"the board has no {info.fullname.removeprefix('builtins.')}.{node.attr}"
