"""From the drive as plain source to the drive that ships."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pocket_garden.bytecode import entry_points, linker, name_table, strip, trees
from pocket_garden.bytecode.compiler import CompileError, Compiler
from pocket_garden.bytecode.layout import ENTRY_POINTS, LIBRARIES, module_name
from pocket_garden.bytecode.source_map import ARCHIVE, FOLDER, SourceMap
from pocket_garden.translations import texts
from pocket_garden.translations.flash import compile_languages


@dataclass(frozen=True)
class Build:
    files: dict[str, bytes]


def build(drive: Mapping[str, bytes], compiler: str | None = None, repeats: bool = True) -> Build:
    """`drive` is as from `drive_files`. `compiler` names a copy of Adafruit's mpy-cross.

    `repeats=False` copies no code between files: half the bytecode, for a board whose imports are quick.
    Raises UserError, with file and line, for anything whose meaning it could not keep.
    """
    if compiler or not repeats:
        return Build(_build(drive, compiler, repeats))
    return Build(dict(_build_once(tuple(drive.items()))))


@functools.lru_cache(maxsize=16)
def _build_once(drive: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    return _build(dict(drive), None)


@trees.uncollected()
def _build(drive: Mapping[str, bytes], program: str | None, repeats: bool = True) -> dict[str, bytes]:
    compiler = Compiler(program)
    libraries = {path: text for path, text in drive.items() if _is_library(path)}
    sources = {path: text for path, text in drive.items() if path.endswith(".py") and path not in libraries}
    files = {path: content for path, content in drive.items() if not path.endswith((".py", ".po"))}
    languages = compile_languages(drive)
    if "lib/languages/__init__.py" in sources:
        files |= languages.files
    for path, content in files.items():
        if texts.is_text(path):
            files[path] = texts.for_the_board(path, content)
    for path, text in libraries.items():
        target = path.removesuffix(".py") + ".mpy"
        others = [*sources.values(), *(each for name, each in libraries.items() if name != path)]
        files[target] = compiler.compile("/" + target, strip.unnamed_dropped(path, text, others))
    parsed = {_library_name(path): strip.parse(path, text) for path, text in libraries.items()}
    linked = linker.link(sources, parsed, languages.numbers, repeats)
    source_map = SourceMap(modules=linked.sources, attributes=linked.attributes)
    for name, lines in linked.files.items():
        target = name if name in ENTRY_POINTS else _path(name)
        lines = entry_points.complete(name, lines, linked.files) if name in ENTRY_POINTS else lines
        source_map.lines[target] = [line.place for line in lines]
        text = "".join(line.text + "\n" for line in lines).encode()
        files[target] = text if name in ENTRY_POINTS else _compile(compiler, target, text, source_map)
    idle = set(map(_path, linked.idle))
    loaded = [code for path, code in files.items() if path.endswith(".mpy") and path not in idle]
    names = _names_in(loaded) - _names_in(files[_path(name)] for name in linked.start_up)
    files[_path(entry_points.NAMES)] = _module_of_names(names, compiler)
    files[f"{FOLDER}/{entry_points.UNREADABLE}.py"] = entry_points.ADVICE
    files[ARCHIVE] = source_map.archive(sources)
    return dict(sorted(files.items()))


def _library_name(path: str) -> str:
    return module_name(path.removeprefix("lib/"))


def _is_library(path: str) -> bool:
    return path.endswith(".py") and _library_name(path).partition(".")[0] in LIBRARIES


def _path(module: str) -> str:
    return f"{FOLDER}/{module}.mpy"


def _compile(compiler: Compiler, target: str, text: bytes, source_map: SourceMap) -> bytes:
    try:
        return compiler.compile("/" + target, text)
    except CompileError as error:
        path, line = source_map.place(target, error.line) or (target, 0)
        raise CompileError(error.program, f"{path}:{line}" if line else path, line, error.reason) from None


def _names_in(files: Iterable[bytes]) -> set[bytes]:
    return {name for code in files for name in name_table.names_in(code)}


def _module_of_names(names: set[bytes], compiler: Compiler) -> bytes:
    """An empty module that brings in these names at start-up, so that their table never grows during play."""
    return name_table.with_names(compiler.compile("/" + _path(entry_points.NAMES), b"pass\n"), sorted(names))
