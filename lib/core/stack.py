"""The open screens, and the one way that code is loaded and unloaded.

Whatever is imported while a screen is on top belongs to it, and is unloaded when it closes.

The board's collector takes any word on its stacks for a pointer, so a stale one can keep a closed screen
alive for good. That is why closing empties the screen, its classes and its modules: what survives is a husk.
"""

from __future__ import annotations

import gc
import sys

from displayio import Group

from lib import UNLINKED
from lib.core import CRAMPED
from lib.ui.art_room import give_room, hold_room
from lib.ui.kit import drop, forget_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from lib.core.app import App
    from lib.ui.screen import AnyRoute, Screen

    Loaded = TypeVar("Loaded")


if UNLINKED:
    if CRAMPED:
        from lib.core.cramped import make_room
    _OLD_NAMES = "lib.legacy.names"
    _FOR_START_UP = ("lib.start", "lib.legacy", "lib.core.resident")


def load(route: Callable[[], Loaded]) -> Loaded:
    """If the heap is short, this gives up what it has set aside, and goes on from the module that failed."""
    if UNLINKED:
        from lib.core import give_up_spare, is_short

        try:
            route()
            if is_short():
                give_up_spare()
        except MemoryError:
            give_up_spare()
    try:
        return route()
    except MemoryError:
        if UNLINKED:
            give_up_spare()
        give_room(everything=True)
        gc.collect()
    return route()


def drop_constructors(*things: object) -> None:
    """Frees the code that makes these things or classes, of which there are no more while it is loaded."""
    for thing in things:
        kind = thing if isinstance(thing, type) else type(thing)
        kind.__init__ = None  # type: ignore[misc]


def _hollow_out(thing: object) -> None:
    """Not `delattr`, which leaves the value in its slot. Even `__init__` would keep its module's strings."""
    for name in list(thing.__dict__):
        if not name.startswith("__") or name == "__init__":
            setattr(thing, name, None)


def unload(name: str) -> None:
    module = sys.modules.pop(name)
    if UNLINKED:
        parent, _, child = name.rpartition(".")
        if child in getattr(sys.modules.get(parent), "__dict__", ()):
            delattr(sys.modules[parent], child)
        if getattr(module, "__name__", "") != name:
            return  # an old name for a module that lives on
    for value in module.__dict__.values():
        if isinstance(value, type) and getattr(value, "__module__", "") == name:
            _hollow_out(value)
    module.__dict__.clear()


class Stack:
    def __init__(self) -> None:
        self.group = Group()
        self.screens: list[Screen] = []
        self.bottom: AnyRoute | None = None  # the route to the lowest screen
        self._core = tuple(sys.modules)
        self._loaded: list[str] = []  # the other modules, those of the lowest screen first
        self._starts: list[int] = []  # where each screen's begin

    def _take_stock(self) -> None:
        for name in sys.modules:
            if not (name in self._core or name in self._loaded):
                self._loaded.append(name)

    def run_and_unload(self, work: Callable[[], Loaded]) -> Loaded:
        """Whatever `work` imports is unloaded again, so its result must be plain data."""
        self._take_stock()
        start = len(self._loaded)
        try:
            return work()
        finally:
            self._unload_from(start)

    def _unload_from(self, start: int) -> None:
        self._take_stock()
        while len(self._loaded) > start:
            unload(self._loaded.pop())

    def open(self, app: App, route: AnyRoute) -> Screen:
        if UNLINKED and not self.bottom:
            for name in _FOR_START_UP:
                if name in sys.modules and not (name == "lib.legacy" and "lib.legacy.games" in sys.modules):
                    unload(name)
        if len(self._starts) == len(self.screens):
            self._take_stock()
            self._starts.append(len(self._loaded))
        if not self.screens:
            self.bottom = route
            if UNLINKED and CRAMPED:
                make_room(app, route, unload)
            gc.collect()  # so that new code lands low in the heap, and leaves the large gaps whole
        if UNLINKED and isinstance(route, str):
            from lib.legacy.games import route_to

            route = route_to(route)
        hold_room()
        screen: Screen = load(route)(app)
        if UNLINKED and CRAMPED and _OLD_NAMES in sys.modules and _OLD_NAMES not in self._loaded:
            unload(_OLD_NAMES)  # it has done its work
        if screen.popup or (self.screens and self.screens[0].reopens):  # a game has its art already
            give_room(everything=True)
        self.screens.append(screen)
        self._show_top()
        return screen

    def close(self, count: int, keep_code: bool = False) -> None:
        """Close the top `count` screens, and undo an `open` that failed half way.

        With `keep_code`, their code passes to the next screen that is opened.
        """
        give_room(everything=True)
        depth = max(0, len(self.screens) - count)
        if not (depth and self.screens[0].reopens):  # a game goes on with the same art
            forget_art()
        while len(self.screens) > depth:
            screen = self.screens.pop()
            for group in screen.group, screen.offstage:
                while group is not None and len(group):
                    drop(group)
            _hollow_out(screen)
        while len(self._starts) > depth + keep_code:
            self._unload_from(self._starts[-1])
            self._starts.pop()
        self._show_top()

    def _show_top(self) -> None:
        """Covered screens are taken out, not hidden: the board would go on redrawing where they were."""
        shown, first = self.group, len(self.screens) - 1
        while first > 0 and self.screens[first].popup:
            first -= 1
        wanted = [screen.group for screen in self.screens[max(0, first) :]]
        while len(shown) > len(wanted) or (len(shown) and shown[-1] is not wanted[len(shown) - 1]):
            shown.pop()
        for group in wanted[len(shown) :]:
            shown.append(group)
