"""Source without its type annotations, for `--source`. The board has no memory to compile them.

Everything else stays as it is written, comments included, and on the same line. Only the line that switched
annotations off is put to another use: the board collects after an import, but not between nested ones.
"""

import ast
import functools
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate

from pocket_garden.bytecode.strip import Stripper

Span = tuple[int, int]
Located = ast.stmt | ast.expr | ast.arg

_FUTURE = b"from __future__ import annotations"
_COLLECT = b'__import__("gc").collect()  # makes room to compile the imports below'


def untyped_drive(drive: Mapping[str, bytes]) -> dict[str, bytes]:
    return {path: untyped(text) if path.endswith(".py") else text for path, text in drive.items()}


@functools.cache
def untyped(source: bytes) -> bytes:
    """Source that cannot be edited so with certainty is left as it is."""
    text = source
    try:
        for start, end in sorted(_Spans(source).of_annotations(), reverse=True):
            if b"\n" not in text[start:end] or text[start:end].startswith(b"if "):
                text = text[:start] + b"\n" * text.count(b"\n", start, end) + text[end:]
        if _meaning(text) != _meaning(source):
            return source
        return re.sub(b"(?m)^" + _FUTURE + b"\r?$", _COLLECT, text, count=1)
    except (SyntaxError, ValueError):
        return source


def _is_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node) == "TYPE_CHECKING = False"


def _meaning(source: bytes) -> list[str]:
    tree = Stripper({"TYPE_CHECKING"}).run(ast.parse(source))
    return [ast.dump(node) for node in tree.body if not _is_flag(node)]


class _Spans:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def _of(self, node: Located) -> Span:
        assert node.end_lineno and node.end_col_offset is not None
        starts = self._line_starts
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset

    def _with_sign(self, sign: bytes, annotation: ast.expr) -> Span:
        start, end = self._of(annotation)
        return self._source.rindex(sign, 0, start), end

    def of_annotations(self) -> Iterator[Span]:
        waiting: list[ast.AST] = [ast.parse(self._source)]
        while waiting:
            match node := waiting.pop():
                case ast.If(ast.Name("TYPE_CHECKING"), _, []) | ast.AnnAssign(value=None):
                    yield self._of(node)
                    continue
                case ast.Assign() if _is_flag(node):
                    yield self._of(node)
                case ast.arg(annotation=ast.expr() as kind) | ast.AnnAssign(annotation=kind):
                    yield self._with_sign(b":", kind)
                case ast.FunctionDef(returns=ast.expr() as kind):
                    yield self._with_sign(b" ->", kind)
            waiting += ast.iter_child_nodes(node)
