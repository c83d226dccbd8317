"""The names of all the firmware's screens, read from its source."""

import ast
from collections.abc import Iterator
from pathlib import Path

from pocket_garden.drive.contents import firmware_files


def screen_names(firmware: Path) -> set[str]:
    files = {path: source for path, source in firmware_files(firmware).items() if path.endswith(".py")}
    menu = files.get("games/__init__.py", b"").decode()
    unlisted = {path.split("/")[1] for path in files if path.count("/") > 1 and path.startswith("games/")}
    folders = tuple(f"games/{name}/" for name in unlisted if f"games.{name}" not in menu)
    sources = (source for path, source in files.items() if not path.startswith(folders))
    classes = [
        node for text in sources for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ClassDef)
    ]
    screens, kinds = [], {"Screen"}
    while heirs := [node for node in classes if node not in screens and kinds & _bases(node)]:
        screens += heirs
        kinds |= {node.name for node in heirs}
    return {name for screen in screens for name in _names(screen) if name}


def _bases(node: ast.ClassDef) -> set[str]:
    return {ast.unparse(base).rpartition(".")[2] for base in node.bases}


def _names(screen: ast.ClassDef) -> Iterator[str]:
    for node in ast.walk(screen):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            wanted = "name" if node in screen.body else "self.name"
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                pairs = [(target, node.value)]
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    pairs = list(zip(target.elts, node.value.elts, strict=True))
                for place, value in pairs:
                    if ast.unparse(place) == wanted:
                        yield from _literals(value)


def _literals(value: ast.expr) -> Iterator[str]:
    match value:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=one, orelse=other):
            yield from _literals(one)
            yield from _literals(other)
        case ast.Subscript(value=ast.Tuple(elts=choices)) | ast.BoolOp(values=choices):
            for choice in choices:
                yield from _literals(choice)
