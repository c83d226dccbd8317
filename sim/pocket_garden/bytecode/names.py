"""Short names, drawn again and again from the same few. The board keeps every name it has seen for good."""

import array
import ast
import collections
import functools
import io
import itertools
import keyword
import re
import string
import time
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.references import References
from pocket_garden.bytecode.symbols import Symbol

# What a person at the REPL, or a stand-in for the board, looks at: `app.screen.name`, and a label's `text`.
_PROBED = {"screen", "name", "text"}
_REFLECTION = ("getattr", "setattr", "hasattr", "delattr")
_PLAIN_MODULES = (
    """array binascii collections errno gc io json math micropython os random re struct sys time"""
)
_PLAIN_TYPES = (
    *(str, bytes, bytearray, memoryview, int, float, list, tuple, range, slice, dict, set, property),
    *(OSError, StopIteration, io.TextIOWrapper, io.BytesIO, io.BufferedReader, type(each for each in "")),
    *(array.array, collections.deque, re.Pattern, re.Match, time.struct_time),
)
_OF_PLAIN_RESULTS = "sysname nodename release version machine"  # of os.uname()


@functools.cache
def _stubs() -> tuple[frozenset[str], frozenset[str]]:
    """CircuitPython's built-in modules, and every name that their objects have."""
    files = [file for file in metadata.files("circuitpython-stubs") or () if file.parts[0].endswith("-stubs")]
    text = "\n".join(file.read_text("utf-8") for file in files if file.suffix == ".pyi")
    names = re.findall(r"(?m)^ *(?:(?:async )?def |class )?(\w+) ?[:=(]", text)
    return frozenset(file.parts[0].removesuffix("-stubs") for file in files), frozenset(names)


def built_in_modules() -> set[str]:
    return {*_stubs()[0], *_PLAIN_MODULES.split()}


def pool(first_letters: str, taken: set[str]) -> Iterator[str]:
    """The shortest names first."""
    for length in itertools.count():
        for letters in itertools.product(first_letters, *[string.ascii_lowercase] * length):
            if (name := "".join(letters)) not in taken and not keyword.iskeyword(name):
                yield name


def identifiers(roots: Iterable[ast.AST]) -> set[str]:
    fields = {"id", "attr", "arg", "name", "asname"}
    nodes = [node for root in roots for node in trees.walk(root)]
    values = [getattr(node, field, None) for node in nodes for field in node._fields if field in fields]
    return {value for value in values if isinstance(value, str)}


class Attributes:
    """`short` renames attributes by name alone. Two share a short name only if no object can have both."""

    def __init__(self, found: Mapping[str, References], libraries: Mapping[str, ast.Module]) -> None:
        self._found, self._libraries = found, libraries
        self.foreign = (
            identifiers(libraries.values()) | _stubs()[1] | set(_OF_PLAIN_RESULTS.split()) | _PROBED
        )
        self.foreign |= {name for kind in _PLAIN_TYPES for name in dir(kind)}
        self.doubt = next(self._doubts(), "")
        """Why every attribute has to keep its name, if there is a reason."""
        self.short = {} if self.doubt else self._assign()

    def _doubts(self) -> Iterator[str]:
        known = {*built_in_modules(), *self._libraries, *self._found}
        for each in self._found.values():
            tree, path = each.module.tree, each.module.path
            outside = {symbol.module for symbol in each.used_in(tree)} | _imported_within(tree)
            for module in sorted(
                name for name in outside if known.isdisjoint((name, name.partition(".")[0]))
            ):
                yield f"{path} uses {module}, whose names are not known"
            harmless = set(_walks_over_attributes(tree))
            for node in trees.walk(tree) if path != "lib/core/loader.py" else ():
                if node not in harmless and (reason := _reflects(node, each)):
                    yield f"{path}:{getattr(node, 'lineno', 1)} {reason}"

    def _assign(self) -> dict[str, str]:
        kept, planted = set(self.foreign), set()
        own: dict[Symbol, set[str]] = {}
        bases: dict[Symbol, list[Symbol]] = {}
        for name, each in self._found.items():
            on_self = set()
            for node in each.module.tree.body:
                if isinstance(node, ast.ClassDef):
                    stores = list(_stores_on_self(node))
                    on_self.update(stores)
                    members = {m.name for m in each.module.mentions if m.scope.node is node and m.binds}
                    own[Symbol(name, node.name)] = members | {store.attr for store in stores}
                    bases[Symbol(name, node.name)] = [
                        each.symbols[b] for b in node.bases if b in each.symbols
                    ]
            for part in trees.walk(each.module.tree):
                if isinstance(part, ast.Attribute):
                    if part.value in each.symbols and each.symbols[part.value].module not in self._found:
                        kept.add(part.attr)  # as in gc.collect
                    elif isinstance(part.ctx, ast.Store) and part not in on_self:
                        planted.add(part.attr)  # on an object of who knows which class
                kept.update(_named_in_strings(part))

        def all_of(kind: Symbol) -> set[str]:
            return own.get(kind, set()).union(*map(all_of, bases.get(kind, ())))

        families = [all_of(kind) | planted for kind in own]
        names = {
            name for attributes in own.values() for name in attributes if not name.startswith("__")
        } - kept
        taken = kept | identifiers(each.module.tree for each in self._found.values())
        short: dict[str, str] = {}
        for name in sorted(names, key=lambda name: (-sum(name in family for family in families), name)):
            near = {short.get(other, "") for family in families if name in family for other in family}
            short[name] = next(pool(string.ascii_lowercase, taken | near))
        return short


def _imported_within(tree: ast.AST) -> set[str]:
    modules = {node.module or "" for node in trees.statements(tree) if isinstance(node, ast.ImportFrom)}
    return modules | {
        each.name for node in trees.statements(tree) if isinstance(node, ast.Import) for each in node.names
    }


def _stores_on_self(kind: ast.ClassDef) -> Iterator[ast.Attribute]:
    for node in trees.walk(kind):
        match node:
            case ast.Attribute(ast.Name("self"), _, ast.Store()):
                yield node


def _named_in_strings(node: ast.AST) -> list[str]:
    match node:
        case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]) if function in _REFLECTION:
            return [name]
        case ast.Constant(str(text)):  # as in "{0.name}".format(...)
            return re.findall(r"\w+", " ".join(re.findall(r"\{\w*(\.[\w.]+)", text)))
    return []


def _reflects(node: ast.AST, each: References) -> str:
    match node:
        case ast.Call(ast.Name(function), [_, name, *_]) if function in _REFLECTION:
            return "" if isinstance(name, ast.Constant) else f"works out a name for {function}"
        case ast.Attribute(_, "__dict__" | "__name__" | "__qualname__" as name):
            return f"looks into {name}"
        case ast.Name("dir" | "AttributeError" | "namedtuple" | "__slots__" as name):
            return f"uses {name}"
        case ast.Attribute(_, "namedtuple"):
            return "uses namedtuple"
        case ast.FunctionDef("__getattr__" | "__setattr__" as name):
            return f"defines {name}"
        case ast.ClassDef() if node not in each.module.tree.body:
            return "defines a class inside something else"
        case ast.ClassDef(bases=bases) if not all(isinstance(base, ast.Name) for base in bases):
            return "works out a base class"
    return ""


def _walks_over_attributes(tree: ast.AST) -> Iterator[ast.AST]:
    """Treating all of an object's attributes alike works whatever they are called."""
    for node in trees.walk(tree):
        if isinstance(node, ast.For) and "__dict__" in identifiers([node.iter]):
            yield from trees.walk(node.iter)
            variable = getattr(
                node.target.elts[0] if isinstance(node.target, ast.Tuple) else node.target, "id", ""
            )
            for call in trees.walk(node):
                match call:
                    case ast.Call(ast.Name("setattr" | "getattr"), [_, ast.Name(name), *_]) if (
                        name == variable
                    ):
                        yield call
        elif isinstance(node, ast.Attribute) and node.attr == "clear":
            yield node.value
