"""Joins the modules that are always loaded together.

The board searches its drive and collects the whole heap for each module that it imports: fewer is faster.
A root is an entry point, or a module that is imported later. Modules that the same roots need form a chunk.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from pocket_garden.bytecode.references import References
from pocket_garden.bytecode.scopes import Unlinkable
from pocket_garden.bytecode.symbols import Program, Symbol

# What these import is loaded before the first screen, and stays. Which screens need it makes no difference.
_START_UP = ("hardware", "lib.start")
_DRAWING, _SCREEN = "lib.ui.", "lib.ui.screen"
_HARMLESS_CALLS = ("bytes", "len", "ord", "range", "tuple")
# A chunk's strings and tuples cannot be freed while a stale pointer holds any of its functions.
_MOST_LITERAL_BYTES = 1400
_MOST_ADDED_NODES = 1200  # of syntax, that a root may load in vain: about 1 kB
_MOST_JOINED = 2500  # the same, for the sake of joining the modules of a folder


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
    roots = _closure(entries, {name: needs[name] | _imported_later(program, name) for name in found})
    roots = {*entries, *(root for name in roots - set(entries) for root in _imported_later(program, name))}
    early = {
        *entries,
        *(root for name in _START_UP if name in found for root in _imported_later(program, name)),
    }
    staying = _closure(early, needs)
    demand = Counter(name for root in roots for name in _closure([root], needs) - staying)
    sizes = {name: sum(1 for _ in ast.walk(each.module.tree)) for name, each in found.items()}
    for group in _logic_by_folder(program, demand):
        joined = _closure(group, needs) - staying
        users = [reach for root in roots if (reach := _closure([root], needs)) & group]
        if all(sum(sizes[name] for name in joined - reach) <= _MOST_JOINED for reach in users):
            for name in group:
                needs[name] |= group
    guests = sorted(name for name in demand if name not in roots and not acts[name])
    screens = {root for root in roots if _SCREEN in _imports(program, root)}
    _lodge_small_modules(guests, sorted(demand), roots, screens, needs, staying, sizes)
    reached = {root: _closure([root], needs) for root in roots}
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
        if not chunk or (not stays and _literal_bytes(found, [*chunk.modules, name]) > _MOST_LITERAL_BYTES):
            chunk = filling[signature] = Chunk(next(names), stays=stays)
            chunks.append(chunk)
        chunk.modules.append(name)
    home = {name: chunk for chunk in chunks for name in chunk.modules}
    for name, chunk in home.items():
        others = {home[other] for other in effects[name] if signatures[other] != signatures[name]}
        chunk.effects |= {other for other in others if chunk.stays or not other.stays}
    return chunks


def _logic_by_folder(program: Program, demand: Counter[str]) -> list[set[str]]:
    """Modules that draw nothing are small. Those in a folder that are needed about as often count as one."""
    folders: dict[str, set[str]] = {}
    for name in demand:
        if not any(
            other.startswith(_DRAWING) for other in _imports(program, name) - _imports(program, "games")
        ):
            folders.setdefault(program.modules[name].path.rpartition("/")[0], set()).add(name)
    return [
        {name for name in names if 2 * demand[name] >= max(demand[other] for other in names)}
        for names in folders.values()
    ]


def _lodge_small_modules(
    guests: list[str],
    hosts: list[str],
    roots: set[str],
    screens: set[str],
    needs: dict[str, set[str]],
    staying: set[str],
    sizes: Mapping[str, int],
) -> None:
    """Lets a module join one that more roots need, if it costs those little, and the largest of them nothing.

    Each chunk takes some 300 bytes of its own, and it is the largest screens that are short of them.
    """
    added = Counter[str]()
    for guest in sorted(guests, key=sizes.__getitem__):
        reached = {root: _closure([root], needs) - staying for root in roots}
        wanted_by = {name: {root for root in roots if name in reached[root]} for name in (guest, *hosts)}
        luggage = _closure([guest], needs) - staying
        for host in sorted(hosts, key=lambda name: len(wanted_by[name])):
            others = wanted_by[host] - wanted_by[guest]
            if not (others and wanted_by[guest] < wanted_by[host] and _package(guest) == _package(host)):
                continue
            if not (others <= screens or guest.startswith("games.")):
                continue  # shared code may be loaded on top of anything; a game's, on top of that game
            weight = {root: sum(sizes[name] for name in reached[root]) for root in wanted_by[host]}
            extra = {root: sum(sizes[name] for name in luggage - reached[root]) for root in others}
            if max(weight, key=lambda root: (weight[root], root)) not in others and all(
                added[root] + extra[root] <= _MOST_ADDED_NODES for root in others
            ):
                needs[host].add(guest)
                needs[guest].add(host)
                added.update(extra)
                break


def _package(name: str) -> list[str]:
    return name.split(".")[: 2 if name.startswith("games.") else 1]


def _closure(starts: Iterable[str], edges: Mapping[str, set[str]]) -> set[str]:
    seen, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += edges[name]
    return seen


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
    nodes = [node for name in modules for node in ast.walk(found[name].module.tree)]
    texts = {
        node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
    }
    return sum(36 + len(text) // 16 * 16 for text in texts)
