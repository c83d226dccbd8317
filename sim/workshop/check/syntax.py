"""Syntax that the board's compiler refuses."""

import ast
import io
import re
import tokenize

from workshop.check.source import Found, Module

_BRACKETED_WITH = re.compile(r"with\s*\((\s*\n|[^\n]*\bas\b[^\n]*\)\s*:)")


def check(module: Module) -> Found:
    for node in ast.walk(module.tree):
        if isinstance(node, ast.stmt | ast.expr) and (what := _refused(node, module.text)):
            yield node, f"the board has no {what}"


def _refused(node: ast.stmt | ast.expr, text: str) -> str:
    match node:
        case ast.Match():
            return "match statement"
        case ast.TryStar():
            return "except*"
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
            return "* in a list, tuple or set" * any(isinstance(item, ast.Starred) for item in items)
        case ast.Dict(keys) if None in keys:
            return "** in a dict"
        case ast.FunctionDef(args=arguments) | ast.Lambda(arguments) if arguments.posonlyargs:
            return "positional-only parameters"
        case ast.ClassDef(keywords=[_, *_]):
            return "metaclasses or class keywords"
        case ast.With() if _BRACKETED_WITH.match(ast.get_source_segment(text, node) or ""):
            return "brackets around the items of a with"
        case ast.JoinedStr() if source := ast.get_source_segment(text, node):
            return _refused_f_string(source)
    return ""


def _refused_f_string(source: str) -> str:
    """CircuitPython 9 turns an f-string into a call of format(), piece by piece, in its lexer."""
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(f"({source})").readline))
    except (tokenize.TokenError, SyntaxError):
        return ""  # a format specification inside an f-string, which has no text of its own
    starts = [
        token.string for token in tokens if tokenize.tok_name[token.type] in ("STRING", "FSTRING_START")
    ]
    prefixes = [re.split("['\"]", start)[0].lower() for start in starts]
    if any("f" in prefix and "r" in prefix for prefix in prefixes):
        return "raw f-strings"
    plain = "".join(start for start, prefix in zip(starts, prefixes, strict=True) if "f" not in prefix)
    if prefixes.count("f") > 1 or re.search("[{}]", plain):
        return "way to join an f-string to another, or to a string with braces, without +"
    return ""
