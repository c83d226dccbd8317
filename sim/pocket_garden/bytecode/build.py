"""From the drive as plain source to the drive that ships."""

import ast
import functools
from collections.abc import Mapping
from dataclasses import dataclass

from pocket_garden.bytecode import linker, name_table, strip, trees
from pocket_garden.bytecode.compiler import CompileError, Compiler, ForTheCompiler
from pocket_garden.bytecode.layout import ENTRY_POINTS, LIBRARIES, module_name
from pocket_garden.bytecode.scopes import Unlinkable
from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER, SourceMap

_NAMES = "names"
_HEADING = (
    f"# Built by pocket-garden. The source is in {ARCHIVE}; 'pocket-garden deploy --source' installs that.\n"
)
_SHORT_PATH = (
    f"import sys\nsys.path[:] = ['/{FOLDER}', '/lib']"  # each folder on it costs an import three searches
)
_INTERN_NAMES = f"\nimport {_NAMES}\ndel sys.modules['{_NAMES}'], {_NAMES}"


@dataclass(frozen=True)
class Build:
    files: dict[str, bytes]
    notes: tuple[str, ...]
    """What had to be left as it was, and why."""


def build(drive: Mapping[str, bytes], compiler: str | None = None) -> Build:
    """`drive` is as from `drive_files`. `compiler` names a copy of Adafruit's mpy-cross."""
    built = _build(tuple(drive.items()), compiler) if compiler else _build_once(tuple(drive.items()))
    return Build(dict(built.files), built.notes)


@functools.lru_cache(maxsize=16)
def _build_once(drive: tuple[tuple[str, bytes], ...]) -> Build:
    return _build(drive, None)


@trees.uncollected()
def _build(drive: tuple[tuple[str, bytes], ...], program: str | None) -> Build:
    compiler, source_map = Compiler(program), SourceMap()
    libraries = {path: text for path, text in drive if _is_library(path)}
    sources = {path: text for path, text in drive if path.endswith(".py") and path not in libraries}
    files = {path: content for path, content in drive if not path.endswith(".py")}
    for path, text in libraries.items():
        files[_compiled_name(path)] = compiler.compile("/" + _compiled_name(path), text)
    parsed = {
        module_name(path.removeprefix("lib/")): strip.parse(path, text) for path, text in libraries.items()
    }
    try:
        linked = linker.link(sources, parsed)
    except Unlinkable as reason:
        notes = [f"Modules and names are left as they are, which takes more memory, because {reason}."]
        for path, text in sources.items():
            statements = [(path, node) for node in strip.parse(path, text).body]
            target = path if path in ENTRY_POINTS else _compiled_name(path)
            files[target] = _emit(target, statements, compiler, source_map)
    else:
        notes = [f"Attributes keep their names, because {linked.doubt}."] * bool(linked.doubt)
        source_map.modules, source_map.attributes = linked.sources, linked.attributes
        for name, statements in linked.chunks.items():
            if name in ENTRY_POINTS:
                opening = ast.parse(_SHORT_PATH + _INTERN_NAMES * (name == "code.py")).body
                statements = [(name, node) for node in opening] + statements
            target = name if name in ENTRY_POINTS else f"{FOLDER}/{name}.mpy"
            files[target] = _emit(target, statements, compiler, source_map, name in linked.staying)
        files[f"{FOLDER}/{_NAMES}.mpy"] = _all_names(files, compiler)
    files[ARCHIVE] = source_map.archive(sources)
    return Build(dict(sorted(files.items())), tuple(notes))


def _is_library(path: str) -> bool:
    return path.endswith(".py") and module_name(path.removeprefix("lib/")).partition(".")[0] in LIBRARIES


def _compiled_name(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


def _emit(
    target: str, statements: linker.Statements, compiler: Compiler, source_map: SourceMap, stays: bool = False
) -> bytes:
    """An entry point stays text, since the board runs it only as .py.

    The short strings of a module that `stays` loaded are cheaper as names.
    """
    is_text = target in ENTRY_POINTS
    lines = [_HEADING] * is_text
    places = source_map.lines[target] = [f"{target}:1"] * is_text
    for path, node in statements:
        text = (
            ast.unparse(
                ast.fix_missing_locations(node if is_text else ForTheCompiler(pad=not stays).visit(node))
            ).strip()
            + "\n"
        )
        pairs = zip(trees.statements(ast.parse(text).body[0]), trees.statements(node), strict=True)
        starts = {written.lineno: original.lineno for written, original in pairs}
        line = node.lineno
        for number in range(1, text.count("\n") + 1):
            line = starts.get(number, line)
            places.append(f"{path}:{line}")
        lines.append(text)
    source = "".join(lines).encode()
    try:
        return source if is_text else compiler.compile("/" + target, source)
    except CompileError as error:
        path, line = source_map.place(target, error.line) or (statements[-1][0] if statements else target, 0)
        raise CompileError(error.program, f"{path}:{line}" if line else path, line, error.reason) from None


def _all_names(files: Mapping[str, bytes], compiler: Compiler) -> bytes:
    """An empty module that brings in every name at start-up, so that their table never grows during play."""
    names = {
        name for path, code in files.items() if path.endswith(".mpy") for name in name_table.names_in(code)
    }
    return name_table.with_names(compiler.compile(f"/{FOLDER}/{_NAMES}.mpy", b"pass\n"), sorted(names))
