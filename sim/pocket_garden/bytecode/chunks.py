"""Joins the modules that are always loaded together.

The board searches its drive and collects the whole heap for each module that it imports: fewer is faster.
A root is an entry point, or a module that is imported later. Modules that the same roots need form a chunk.
"""

import ast
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.joining import Joiner, Scene, closure
from pocket_garden.bytecode.references import References
from pocket_garden.bytecode.scopes import Unlinkable
from pocket_garden.bytecode.symbols import Program, Symbol

# What these import is loaded before the first screen, and stays. Which screens need it makes no difference.
_START_UP = ("hardware", "lib.start")
_SCREEN, _PLAYED, _ENDED = "lib.ui.screen", "lib.play.turns", "lib.play.ending"
_ROOM_IN_AN_ENDING = 2000  # nodes; recording a result takes the rest
_HARMLESS_CALLS = ("bytes", "len", "ord", "range", "tuple")
# A chunk's strings and tuples cannot be freed while a stale pointer holds any of its functions.
_MOST_LITERAL_BYTES = 1400
_MOST_BESIDE_A_SCREEN = 900  # a pointer to its method also holds what is left of the screen


@dataclass(eq=False)
class Chunk:
    name: str
    modules: list[str] = field(default_factory=list)
    effects: set["Chunk"] = field(default_factory=set)
    """Other chunks that have to be run first, even if no name is taken from them."""
    stays: bool = False


def plan(program: Program, found: Mapping[str, References], names: Iterator[str]) -> list[Chunk]:
    """An entry point is a chunk of its own, named like its file. What no root needs is left out."""
    uses = {
        name: {symbol.module for symbol in each.used_in(each.module.tree)} & found.keys() - {name}
        for name, each in found.items()
    }
    for name in found:
        for named, definer in _later(program, name):
            if definer != named and definer in found:
                uses[named].add(definer)
    acts = {name: _has_effects(each.module.tree) for name, each in found.items()}
    effects = {name: {other for other in _imports(program, name) if acts[other]} - {name} for name in found}
    needs = {name: uses[name] | effects[name] for name in found}
    entries = [name for name, module in program.modules.items() if module.is_entry]
    for name in entries:
        needs[name] |= _imported_later(program, name)
    roots = closure(entries, {name: needs[name] | _imported_later(program, name) for name in found})
    roots = {*entries, *(root for name in roots - set(entries) for root in _imported_later(program, name))}
    early = {
        *entries,
        *(root for name in _START_UP if name in found for root in _imported_later(program, name)),
    }
    staying = closure(early, needs)
    sizes = {name: sum(1 for _ in trees.walk(each.module.tree)) - 1 for name, each in found.items()}
    acting = {name for name in found if acts[name]}
    Joiner(needs, staying, acting, sizes, list(_scenes(program, roots - staying, needs, staying))).join()
    reached = {root: closure([root], needs) for root in roots}
    try:
        order = list(TopologicalSorter({name: sorted(uses[name]) for name in sorted(found)}).static_order())
    except CycleError as error:
        raise Unlinkable(f"these modules import each other: {', '.join(error.args[1])}") from None

    chunks = [Chunk(name, [name]) for name in entries]
    filling: dict[frozenset[str], Chunk] = {}
    signatures = {}
    for name in order:
        wanted_by = frozenset(root for root in roots if name in reached[root])
        signatures[name] = signature = wanted_by & early or wanted_by
        if not signature or name in entries or not found[name].module.tree.body:
            continue
        chunk, stays = filling.get(signature), bool(wanted_by & early)
        most = _MOST_BESIDE_A_SCREEN if _takes_keys(found[name].module.tree) else _MOST_LITERAL_BYTES
        if not chunk or (not stays and _literal_bytes(found, [*chunk.modules, name]) > most):
            chunk = filling[signature] = Chunk(next(names), stays=stays)
            chunks.append(chunk)
        chunk.modules.append(name)
    home = {name: chunk for chunk in chunks for name in chunk.modules}
    for name, chunk in home.items():
        others = {home[other] for other in effects[name] if signatures[other] != signatures[name]}
        chunk.effects |= {other for other in others if chunk.stays or not other.stays}
    return chunks


def _scenes(
    program: Program, roots: set[str], needs: Mapping[str, set[str]], staying: set[str]
) -> Iterator[Scene]:
    """Each screen by itself and with each thing that it may load later, and each game as it is in play."""
    screens = {root for root in roots if _SCREEN in _imports(program, root)}
    later = {name: _imported_later(program, name) & roots for name in needs}
    onward = {name: set() if name in staying else needs[name] | (later[name] - screens) for name in needs}
    placed = set(screens)
    for screen in sorted(screens):
        with_all = closure([screen], onward) & roots
        placed |= with_all
        room = _ROOM_IN_AN_ENDING if _ENDED in _imports(program, screen) else math.inf
        yield from (Scene(frozenset({screen, root}), room) for root in sorted(with_all))
        game = ".".join(screen.split(".")[:2])
        if _PLAYED in _imports(program, screen) and screen in later.get(game, ()):
            in_play = frozenset({screen} | later[game] - screens)  # with its rules and its bot
            placed |= in_play
            yield from (Scene(frozenset([screen]), room=0), Scene(in_play, room=0))
            for above in sorted(later.get(f"{game}.routes", ())):
                yield Scene(in_play | {above}, room=0)
    yield from (Scene(frozenset([root]), room=0) for root in sorted(roots - placed))


def _imports(program: Program, start: str) -> set[str]:
    """Every module of ours that importing this one would run."""
    seen, waiting = set(), [start]
    while waiting:
        name = waiting.pop()
        if name in program.modules and name not in seen:
            seen.add(name)
            module = program.modules[name]
            waiting += [] if module.is_entry else [name.rpartition(".")[0]]
            waiting += [part for each in module.imported.values() for part in (each.module, ".".join(each))]
    return seen


def _later(program: Program, name: str) -> list[tuple[str, str]]:
    """For each name that a module imports later: the module to run, and the one that defines it."""
    pairs = []
    for node in program.modules[name].later_imports():
        for alias in node.names:
            named, home = node.module or "", program.resolve(Symbol(node.module or "", alias.name)).module
            pairs.append((named if program.modules[named].tree.body else home, home))
    return pairs


def _imported_later(program: Program, name: str) -> set[str]:
    return {named for named, _ in _later(program, name)} & program.modules.keys()


def _is_harmless(function: ast.expr) -> bool:
    match function:
        case ast.Attribute(ast.Constant(str()) | ast.Name("__file__")):
            return True
    return getattr(function, "id", "") in _HARMLESS_CALLS


def _has_effects(tree: ast.AST) -> bool:
    """Whether running a module may do more than define names."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            if getattr(node, "decorator_list", None) and isinstance(tree, ast.Module):
                return True
        elif (
            (isinstance(node, ast.Call) and not _is_harmless(node.func))
            or (isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load))
            or _has_effects(node)
        ):
            return True
    return False


def _literal_bytes(found: Mapping[str, References], modules: list[str]) -> int:
    """On the board: a string is 16 bytes, and its text in blocks of 16."""
    nodes = [node for name in modules for node in trees.walk(found[name].module.tree)]
    texts = {
        node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
    }
    return sum(36 + len(text) // 16 * 16 for text in texts)


def _takes_keys(tree: ast.Module) -> bool:
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return any(getattr(member, "name", "") == "key" for each in classes for member in each.body)
