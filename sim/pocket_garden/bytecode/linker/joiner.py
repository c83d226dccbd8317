"""Decides which modules go into which file.

For each import the board searches its drive and collects its whole heap, so a screen should be few files.
Each module that is imported later is the *head* of a file. That file holds a copy of every module which the
head needs, in the order of the source's imports. A module that is in several files still runs only once.

Three kinds are not copied, but imported from files of their own: what stays loaded, except into the files of
start-up; a module that does something between its imports; and, except into the largest files, one whose
copies would take too much room.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.layout import ENTRY_POINTS, PLAY, SCREEN, START_UP
from pocket_garden.bytecode.linker.needs import Needs
from pocket_garden.bytecode.linker.program import Load, Program, Route, opening_of

_WORTH_AN_IMPORT = 900  # nodes of syntax that a file of its own must save, for each file that imports it
_LARGE = 11_200  # nodes, with all its imports, from which a screen is too slow to load in several files


@dataclass
class File:
    head: str
    steps: dict[Load | None, list[str]] = field(default_factory=dict)
    """The modules to load at each of the head's imports. Under None, those to load before all else."""
    held: list[str] = field(default_factory=list)
    """Those of them whose code is in this file. The others are imported."""

    def modules(self) -> list[str]:
        return [name for names in self.steps.values() for name in names]


@dataclass(frozen=True)
class Plan:
    files: dict[str, File]
    """By head."""
    start_up: list[str]
    """The heads of the files that stay, in the order of their loading."""
    staying: set[str]
    registered: set[str]
    """The held modules that have their own name in `sys.modules`, so that another file can find them."""
    idle: set[str]
    """The heads of the files that code.py normally never loads."""
    in_last_stage: set[str]
    """Those that have no file or name of their own, and are imported as the last file of start-up."""


def plan(program: Program, needs: Needs, repeats: bool = True) -> Plan:
    """Without `repeats`, a module that several files need gets a file of its own."""
    return _Joiner(program, needs, repeats).plan()


class _Joiner:
    def __init__(self, program: Program, needs: Needs, repeats: bool) -> None:
        self._program, self._needs, self._repeats = program, needs, repeats
        self._entries = [name for name in ENTRY_POINTS if name in program.modules]
        self._stages = [name for name in (opening_of("code.py"), *START_UP) if name in needs.reached]
        self._staying = {name for stage in self._stages for name in needs.closure(stage)}
        self._irregular = {name for name in needs.reached if needs.acts_between_imports(name)}
        self._shared = self._irregular | self._staying
        self._in_last_stage = self._only_in_last_stage()
        self._in_play = set[str]().union(*(each for each in map(needs.closure, needs.roots) if PLAY in each))
        self._size = cache(lambda name: len(trees.walk(program.modules[name].tree)))

    def plan(self) -> Plan:
        while shared := self._most_repeated():
            self._shared.add(shared)
        files = self._files()
        held = {name for file in files.values() for name in file.held}
        uses = Counter(name for file in files.values() for name in (file.head, *file.modules()))
        # If a file fails half way and is imported again, what it has done must not be done twice.
        acting = {name for each in held if self._needs.acts(each) for name in self._needs.closure(each)}
        spare = held & self._staying | {opening_of(entry) for entry in ENTRY_POINTS if entry != "code.py"}
        return Plan(
            files,
            self._stages,
            self._staying,
            {name for name in held - self._in_last_stage if uses[name] > 1 or name in acting},
            spare,
            self._in_last_stage,
        )

    def _only_in_last_stage(self) -> set[str]:
        """What nothing can import before that stage, other than by a route, which would then load it."""
        *earlier, last = self._stages or [""]
        if not earlier:
            return set()
        early, waiting = set[str](), [*self._entries, *earlier]
        for head in waiting:
            for name in self._needs.closure(head) - early:
                early.add(name)
                module = self._program.modules[name]
                for node, symbol in module.later_imports():
                    later = self._needs.later(module, symbol)
                    waiting += [] if isinstance(node, Route) or last in later else later
        return set(self._file(last, early | self._irregular).held)

    def _most_repeated(self) -> str | None:
        heads = sorted((self._needs.roots | self._shared) - self._staying)
        files = [self._file(head, self._shared) for head in heads if not self._copies_all(head)]
        copies = Counter(name for file in files for name in file.held)
        saving = {
            name: (count - (name not in self._needs.roots)) * self._size_of_file(name) / count
            for name, count in copies.items()
        }
        best = max(saving, key=saving.__getitem__, default=None)
        return best if best and saving[best] > _WORTH_AN_IMPORT * self._repeats else None

    def _loaded_with(self, head: str) -> set[str]:
        return self._needs.closure(head) & self._program.modules.keys() - self._staying

    def _copies_all(self, head: str) -> bool:
        loaded = self._loaded_with(head)
        is_large = PLAY in loaded or sum(map(self._size, loaded)) > _LARGE
        return self._is_opening(head) or (is_large and self._repeats)

    def _size_of_file(self, head: str) -> int:
        return sum(map(self._size, [head, *self._file(head, self._shared).held]))

    def _is_opening(self, name: str) -> bool:
        """Of an entry point that runs at every start."""
        return name in (opening_of("boot.py"), opening_of("code.py"))

    def _files(self) -> dict[str, File]:
        """A module that stays has a file too, if something may import it before start-up has."""
        files: dict[str, File] = {}
        waiting = sorted(self._needs.roots)
        for head in waiting:
            if head not in files and head not in self._in_last_stage:
                file = files[head] = self._file(head, self._apart_from(head))
                imported = (name for name in file.modules() if name not in file.held)
                waiting += [name for name in imported if name in self._apart_from(head)]
        return files

    def _apart_from(self, head: str) -> set[str]:
        """The modules that a file imports, where others would be copied into it."""
        if head in self._entries:
            return self._needs.reached
        if head in self._stages:
            earlier = self._stages[: self._stages.index(head)]
            return self._irregular.union(*map(self._needs.closure, earlier))
        if self._is_opening(head):
            return self._irregular
        if self._copies_all(head):
            return self._irregular | self._staying
        if head in self._needs.roots and SCREEN not in self._needs.closure(head):
            # Such as a bot. The screen below it has loaded the rules, and has no room for a passing copy.
            below = self._loaded_with(head) & (self._shared | self._in_play) - {head}
            return self._shared.union(*map(self._needs.closure, below)) - {head}
        return self._shared

    def _file(self, head: str, apart: set[str]) -> File:
        file, seen, loaded = File(head), set[str](), set[str]()

        def load(names: list[str]) -> Iterator[str]:
            for name in names:
                if name in seen:
                    continue
                seen.add(name)
                if name in apart or name in loaded or name not in self._program.modules:
                    loaded.update(self._needs.closure(name))
                else:
                    yield from load(self._needs.of(name))
                    file.held.append(name)
                yield name

        file.steps = {mark: list(load(names)) for mark, names in self._needs.by_import(head).items()}
        return file
