"""Which modules each module has to load, and in what order.

An import is left out only if the module holds nothing but fixed values, and none is taken from it. Even an
unused import of any other counts: it decides when that module runs, and which screen unloads it.
"""

from collections.abc import Iterator

from pocket_garden.bytecode.linker.constants import Constants
from pocket_garden.bytecode.linker.foreign import built_in_modules
from pocket_garden.bytecode.linker.program import (
    SAME,
    Load,
    Module,
    Program,
    Symbol,
    opening_of,
    with_packages,
)
from pocket_garden.bytecode.linker.purity import is_inert, is_pure


class Needs:
    def __init__(self, program: Program, constants: Constants) -> None:
        self._program, self._modules = program, program.modules
        self._acts = {
            name: [node for node in module.tree.body if not is_pure(node, module, constants)]
            for name, module in self._modules.items()
        }
        self._alive = {name for name, module in self._modules.items() if not is_inert(module, constants)}
        self._imports: dict[str, set[str]] = {}
        self._by_import: dict[str, dict[Load | None, list[str]]] = {}
        self._closures: dict[str, set[str]] = {}
        for name in self._modules:
            self._all_imports(name, [])
        self.roots = {name for name, module in self._modules.items() if module.is_entry}
        """The entry points, and the modules that are imported later."""
        self.reached: set[str] = set()
        """Every module of ours that can ever be loaded."""
        while new := set[str]().union(*map(self.closure, self.roots)) - self.reached:
            self.reached |= new
            for module in (self._modules[name] for name in new):
                self.roots.update(*(self.later(module, symbol) for _, symbol in module.later_imports()))

    def acts(self, name: str) -> bool:
        """Whether it matters when, and how often, a module is run."""
        if name not in self._modules:
            return name not in built_in_modules()
        return bool(self._acts[name])

    def acts_between_imports(self, name: str) -> bool:
        body = self._modules[name].tree.body
        after = body[body.index(self._acts[name][0]) :] if self._acts[name] else []
        return any(isinstance(node, Load) and self.by_import(name)[node] for node in after)

    def by_import(self, name: str) -> dict[Load | None, list[str]]:
        """What each import at a module's top level has to load. The build's own helper is under None."""
        if name not in self._by_import:
            module = self._modules[name]
            wanted = {symbol.module for symbol in module.symbols.values()} - {name}
            found = self._by_import[name] = {None: [SAME.module] if SAME.module in wanted else []}
            for mark in _marks(module):
                found[mark] = list(dict.fromkeys(self._needed(mark.modules, wanted, set())))
            for node, symbol in module.symbols.items():
                if symbol.module in wanted and symbol.module not in (SAME.module, *self._imports[name]):
                    raise module.refuse(node, f"{symbol.module} is used but not imported: import it here")
        return self._by_import[name]

    def of(self, name: str) -> list[str]:
        return [other for names in self.by_import(name).values() for other in names]

    def closure(self, name: str) -> set[str]:
        """The modules of ours that are loaded whenever this one is."""
        if name not in self._closures:
            ours = name in self._modules
            self._closures[name] = {name}.union(*map(self.closure, self.of(name))) if ours else set()
        return self._closures[name]

    def later(self, user: Module, symbol: Symbol) -> list[str]:
        """The modules that a later import has to load. The last is the one that defines the name."""
        staying = self.closure(opening_of("code.py"))
        begun = [name for name in with_packages(user.name) if name in staying]
        packages = [name for name in with_packages(symbol.module)[:-1] if name not in begun]
        names = [*self._needed(packages, set(), set()), symbol.module]
        home = self._program.resolve(symbol).module
        return names if home == symbol.module else [*names, home]

    def _needed(self, names: list[str], wanted: set[str], seen: set[str]) -> Iterator[str]:
        for name in names:
            if name in seen:
                continue
            seen.add(name)
            if name in wanted or self.acts(name) or name in self._alive:
                yield name
                yield from sorted(self._imports.get(name, set()) & wanted)  # it may hand their names on
            elif name in self._modules:
                for mark in _marks(self._modules[name]):
                    yield from self._needed(mark.modules, wanted, seen)

    def _all_imports(self, name: str, path: list[str]) -> set[str]:
        """Everything that importing a module runs in the source. Refuses a circle."""
        if name not in self._imports and name in self._modules:
            module, found, path = self._modules[name], set[str](), [*path, name]
            for mark in _marks(module):
                for other in mark.modules:
                    if other in path:
                        circle = " imports ".join([*path[path.index(other) :], other])
                        raise module.refuse(mark, f"{circle}: move one of these imports into a function")
                    found |= {other} | self._all_imports(other, path)
            self._imports[name] = found
        return self._imports.get(name, set())


def _marks(module: Module) -> list[Load]:
    return [node for node in module.tree.body if isinstance(node, Load)]
