"""Decides which modules should load together, though some screens need only one of them.

One chunk fewer saves a screen an import, and what it loads in vain costs it heap. The larger a screen is, the
more both matter. A game in play has no heap to give at all.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

_NODES_FOR_A_CHUNK = 500  # of syntax: what an import is worth in a screen that has heap to spare
_FULL_WEIGHT = 2  # against 1 for the largest other scene


@dataclass(frozen=True)
class Scene:
    """Roots that are loaded at one time. It may gain `room` nodes at most."""

    roots: frozenset[str]
    room: float = math.inf


def closure(starts: Iterable[str], edges: Mapping[str, set[str]]) -> set[str]:
    seen, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += edges[name]
    return seen


class Joiner:
    """Joins two modules by making each need the other. No scene gains one of the modules that `act`."""

    def __init__(
        self,
        needs: dict[str, set[str]],
        staying: set[str],
        act: set[str],
        sizes: Mapping[str, int],
        scenes: list[Scene],
    ) -> None:
        self._needs, self._staying, self._act, self._sizes, self._scenes = needs, staying, act, sizes, scenes
        loads = [self._size(closure(scene.roots, needs) - staying) for scene in scenes]
        self._limits = [load + scene.room for scene, load in zip(scenes, loads, strict=True)]
        self._weights = [
            load / max(loads) if scene.room else _FULL_WEIGHT
            for scene, load in zip(scenes, loads, strict=True)
        ]
        self._survey()

    def _size(self, modules: Iterable[str]) -> int:
        return sum(self._sizes[name] for name in modules)

    def _survey(self) -> None:
        roots = sorted({root for scene in self._scenes for root in scene.roots})
        self._reach = {name: closure([name], self._needs) - self._staying for name in self._needs}
        self._loaded = [
            set[str]().union(*(self._reach[root] for root in scene.roots)) for scene in self._scenes
        ]
        self._room = [
            limit - self._size(loaded) for limit, loaded in zip(self._limits, self._loaded, strict=True)
        ]
        leaders: dict[tuple[str, ...], str] = {}
        self._leader = {
            name: leaders.setdefault(tuple(root for root in roots if name in self._reach[root]), name)
            for name in sorted(set[str]().union(*self._loaded))
            if self._sizes[name]
        }

    def _gain(self, one: str, other: str) -> float:
        if self._leader[one] == self._leader[other]:
            return 0
        both, gain = self._reach[one] | self._reach[other], 0.0
        for loaded, room, weight in zip(self._loaded, self._room, self._weights, strict=True):
            if one in loaded or other in loaded:
                extra = both - loaded
                if not extra.isdisjoint(self._act) or self._size(extra) > room:
                    return 0
                chunks = {self._leader[name] for name in extra if name in self._leader}
                gain += weight * (_NODES_FOR_A_CHUNK * (1 - len(chunks)) - self._size(extra))
        return gain

    def join(self) -> None:
        """The best pairs first. Each is weighed again when its turn comes, and the whole is done twice."""
        for _ in range(2):
            leaders = set(self._leader.values())
            pairs = {pair for loaded in self._loaded for pair in combinations(sorted(loaded & leaders), 2)}
            for loss, one, other in sorted((-self._gain(*pair), *pair) for pair in pairs):
                if loss < 0 < self._gain(one, other):
                    self._needs[one].add(other)
                    self._needs[other].add(one)
                    self._survey()
