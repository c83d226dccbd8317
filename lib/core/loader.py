"""All that the firmware does about memory: code is unloaded when the screen that imported it closes.

The board's collector takes any word on its stacks for a pointer, so a stale one can keep a closed screen
alive for good. Closed screens, their classes and their modules are therefore emptied, and keep little.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Data = TypeVar("Data")

_NO_LOAN = -1


def collect() -> None:
    """The collector never moves anything. What is made next fills the lowest gaps, and spares the large."""
    gc.collect()


def learn_names() -> None:
    """The board's table of names doubles in one piece, which a heap that has been played in may not have.

    So the build lists every name in a module with no code. The source has none, and needs none.
    """
    try:
        __import__("names")
        del sys.modules["names"]
    except (ImportError, MemoryError):
        pass


def empty(thing: object) -> None:
    """Not with `delattr`, which leaves the value in its slot. Even `__init__` keeps its module's strings."""
    for name in list(thing.__dict__):
        if not name.startswith("__") or name == "__init__":
            setattr(thing, name, None)


def _unload(name: str) -> None:
    module = sys.modules.pop(name)
    package, _, child = name.rpartition(".")
    if getattr(sys.modules.get(package), child, None) is module:
        delattr(sys.modules[package], child)
    own_name = module.__dict__.get("__name__")
    for value in module.__dict__.values():
        if isinstance(value, type) and getattr(value, "__module__", "") == own_name:
            empty(value)
    module.__dict__.clear()


class Loader:
    """What is loaded when it is made stays for good."""

    def __init__(self) -> None:
        self._resident = set(sys.modules)
        self._loaded: list[str] = []  # the other modules, the oldest first
        self._loan = _NO_LOAN  # the mark before the code that is on loan

    def mark(self) -> int:
        """A point to which `unload_since` can go back."""
        for name in sys.modules:
            if not (name in self._resident or name in self._loaded):
                self._loaded.append(name)
        return len(self._loaded)

    def empty_parts(self, owner: object) -> None:
        """Those whose classes are not here to stay. For when all other code is about to be unloaded."""
        self.mark()
        for part in owner.__dict__.values():
            if getattr(type(part), "__module__", "") in self._loaded:
                empty(part)

    def unload_since(self, mark: int) -> None:
        for _ in range(self.mark() - mark):
            _unload(self._loaded.pop())

    def lend(self, route: Callable[[], Data]) -> Data:
        """Load code for less than a screen's life: until `end_loan`, or the next loan."""
        self.end_loan()
        self._loan = self.mark()
        return route()

    def end_loan(self) -> None:
        mark, self._loan = self._loan, _NO_LOAN
        if mark != _NO_LOAN:
            self.unload_since(mark)

    def run_and_unload(self, work: Callable[[], Data]) -> Data:
        """For the loop and the bases. What `work` imports is unloaded, so it must leave plain data."""
        mark = self.mark()
        try:
            return work()
        finally:
            self.unload_since(mark)
