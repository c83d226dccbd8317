"""The board's `import`: its own `sys.modules` and built-ins, with files from the virtual drive."""

import __future__

import ast
import builtins
import functools
import importlib.machinery
import os
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from pocket_garden.bytecode import trees
from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.knobs import Knobs

LOOP_HOOK = "__loop__"
_BUFFER_HOOK = "__as_buffer__"
_LIBRARY_PREFIXES = ("adafruit_", "neopixel", "simpleio")


def _is_plain_bytearray(call: ast.Call) -> bool:
    return getattr(call.func, "id", "") == "bytearray" and len(call.args) == 1 and not call.keywords


def _call(name: str, args: list[ast.expr], place: ast.AST) -> ast.Call:
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, args, []), place)


def _with_hooks(tree: ast.Module) -> ast.Module:
    for node in trees.walk(tree):
        if isinstance(node, ast.While):
            # A loop that never sleeps must still let time pass, and at the same point in every run.
            hook = _call(LOOP_HOOK, [], node.test)
            node.test = ast.copy_location(ast.BoolOp(ast.And(), [hook, node.test]), node.test)
        elif isinstance(node, ast.Call) and _is_plain_bytearray(node):
            # The board takes a string here without an encoding, and Adafruit's libraries rely on it.
            node.args = [_call(_BUFFER_HOOK, node.args, node)]
    return tree


@functools.lru_cache(maxsize=1024)
def _compile(file: str, version: tuple[int, int]) -> CodeType:
    source = Path(file).read_bytes()
    needs_hooks = b"while" in source or b"bytearray" in source
    program = _with_hooks(ast.parse(source, file)) if needs_hooks else source
    # The board parses annotations and ignores them.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(program, file, "exec", flags, dont_inherit=True)
    return code


@functools.cache
def installed_library(name: str) -> str | None:
    """Adafruit's libraries, as installed on the desktop, stand in for their copies in /lib."""
    top, *inner = name.split(".")
    spec = importlib.machinery.PathFinder.find_spec(top) if top.startswith(_LIBRARY_PREFIXES) else None
    if spec is None:
        return None
    if not spec.submodule_search_locations:
        return None if inner else spec.origin
    path = Path(next(iter(spec.submodule_search_locations)), *inner)
    return next((str(found) for found in (path, path.with_suffix(".py")) if found.exists()), None)


def _installed_init(name: str, folder: str) -> str:
    """The __init__.py of a package that comes from the desktop's libraries, or nothing."""
    file = os.path.join(folder, "__init__.py")
    return file if folder == installed_library(name) and os.path.exists(file) else ""


class Importer:
    def __init__(self, drive: Drive, knobs: Knobs, built_in: Callable[[str], ModuleType | None]) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.path = ["", "/", ".frozen", "/lib"]
        self.builtins: dict[str, Any] = vars(builtins) | {
            "__import__": self._import,
            _BUFFER_HOOK: lambda value: value.encode() if isinstance(value, str) else value,
        }
        self._drive = drive
        self._knobs = knobs
        self.built_in = functools.cache(built_in)

    def execute(self, module: ModuleType, file: str) -> None:
        status = os.stat(file)
        vars(module)["__builtins__"] = self.builtins
        exec(_compile(file, (status.st_mtime_ns, status.st_size)), vars(module))

    def _import(
        self, name: str, scope: Any = None, _locals: Any = None, fromlist: Any = None, level: int = 0
    ) -> ModuleType:
        if level:
            package = scope["__name__"].split(".")
            depth = len(package) - level + ("__path__" in scope)
            if depth < 1:
                raise ImportError("can't perform relative import")
            name = ".".join([*package[:depth], name] if name else package[:depth])
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        if hasattr(module, "__path__") and isinstance(fromlist, tuple | list):
            for member in fromlist:
                inner = f"{name}.{member}"
                if not hasattr(module, member) and (inner in self.modules or self._find(inner)):
                    setattr(module, member, self._load(inner))
        return module

    def _load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        if name in self._knobs.missing:
            raise ImportError(f"no module named '{name}'", name=name)
        if built_in := self.built_in(name):
            return built_in
        outer, _, last = name.rpartition(".")
        parent = self._load(outer) if outer else None
        if name in self.modules:
            return self.modules[name]  # its package has just imported it
        found = self._find(name) if parent is None or hasattr(parent, "__path__") else None
        if found is None:
            raise ImportError(f"no module named '{name}'", name=name)
        path, file = found
        module = self.modules[name] = ModuleType(name)
        if os.path.isdir(file):
            vars(module)["__path__"] = path
            path += "/__init__"
            file = self._drive.locate_code(path + ".py") or _installed_init(name, file)
        if file:
            module.__file__ = path + ".py"
            try:
                self.execute(module, file)
            except BaseException:
                self.modules.pop(name, None)
                raise
        if parent:
            setattr(parent, last, module)
        return module

    def _find(self, name: str) -> tuple[str, str] | None:
        """The module's path on the board, less its suffix, and its file or folder on the desktop."""
        outer, _, last = name.rpartition(".")
        folders = [vars(self.modules[outer])["__path__"]] if outer in self.modules else self.path
        for folder in folders:
            path = f"{folder.rstrip('/')}/{last}" if folder else last
            file = self._drive.locate_code(path)
            if file and os.path.isdir(file) and not self._is_compiled_package(path):
                return path, file
            if file := self._drive.locate_code(path + ".py"):
                return path, file
        file = installed_library(name)
        return ("/lib/" + name.replace(".", "/"), file) if file else None

    def _is_compiled_package(self, path: str) -> bool:
        """As on the board, a .py hides an .mpy."""
        source, compiled = (self._drive.locate_code(f"{path}/__init__{end}") for end in (".py", ".mpy"))
        return bool(compiled and not source)
