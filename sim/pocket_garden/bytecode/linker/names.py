"""Short names, drawn again and again from one small pool. The board keeps every name it has seen for good."""

import ast
import itertools
import keyword
import string
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.linker.program import Module, Symbol
from pocket_garden.bytecode.linker.scopes import Scope


def pool(taken: Collection[str]) -> Iterator[str]:
    """The shortest first. All are in lower case, since some name files, and the drive ignores case."""
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_lowercase, repeat=length):
            if (name := "".join(letters)) not in taken and not keyword.iskeyword(name):
                yield name


def short_locals(
    modules: Sequence[Module], classes: set[str], taken: set[str]
) -> dict[Scope, dict[str, str]]:
    """For each function. Its names differ from those of the functions around it, which it may use."""
    nodes = [node for module in modules for node in trees.walk(module.tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    # A parameter keeps its name if any call gives that name. With a ** call, any name might be given.
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    kept = classes | (parameters if None in keywords else parameters & keywords)
    short: dict[Scope, dict[str, str]] = {}

    def names_in(scope: Scope | None) -> set[str]:
        if not scope or not scope.parent:
            return set()
        around = names_in(scope.parent)
        if scope not in short and not scope.is_class:
            free = (name for name in pool(taken) if name not in around)
            short[scope] = {name: name if name in kept else next(free) for name in scope.bound}
        return around | set(short.get(scope, {}).values())

    for scope in {each.scope for module in modules for each in module.mentions}:
        names_in(scope)
    return short


def short_globals(
    files: Iterable[Collection[Symbol]], avoid: Mapping[Symbol, set[str]], taken: set[str]
) -> dict[Symbol, str]:
    """A global has one name in all files, and shares it only with globals that no file has beside it."""
    homes: dict[Symbol, list[set[str]]] = defaultdict(list)
    for symbols in files:
        used: set[str] = set()
        for symbol in symbols:
            homes[symbol].append(used)
    free = list(itertools.islice(pool(taken), len(homes) + max(map(len, avoid.values()), default=0)))
    short = {}
    for symbol in sorted(homes, key=lambda symbol: (-len(homes[symbol]), symbol)):
        near = avoid.get(symbol, set()).union(*homes[symbol])
        short[symbol] = next(name for name in free if name not in near)
        for used in homes[symbol]:
            used.add(short[symbol])
    return short
