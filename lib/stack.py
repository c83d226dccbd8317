"""The open screens, and the one way that code is loaded and unloaded.

A screen is named by its module, which has a `SCREEN` class. Whatever is imported while a screen is on top
belongs to it, and is unloaded when it closes. So hand only plain data to a screen that replaces this one.
"""

from __future__ import annotations

import gc
import sys

from displayio import Group

from lib.kit import drop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.app import App
    from lib.screen import Screen

_GAP_WORDS = 740  # of 4 bytes: the largest sheet of art, or the text library's longest docstring


def _is_text_library(name: str) -> bool:
    """Nearly every page needs it, and compiling it is slow, so it outlives the screen that loaded it."""
    return name == "lib.page" or name.startswith("adafruit_display_text")


def load(module: str) -> Any:
    if module not in sys.modules:
        # Compiling strews the heap with small pieces, some of which stay for good. Holding one large
        # gap meanwhile keeps it whole for the art that the new code is about to ask for.
        gap: list[int] = []
        try:
            gap = [0] * _GAP_WORDS
            __import__(module)
        except MemoryError:
            pass  # the compiler needs the gap itself, and goes on below from the module that failed
        gap.clear()  # frees it at once, even if a stray pointer to the list survives
        if module not in sys.modules:
            gc.collect()
            __import__(module)
    return sys.modules[module]


def unload(name: str) -> None:
    del sys.modules[name]
    parent, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(parent), child):
        delattr(sys.modules[parent], child)


def unload_text_library() -> None:
    """For a screen that needs the heap more, and uses nothing from lib.page."""
    for name in [name for name in sys.modules if _is_text_library(name)]:
        unload(name)


class Stack:
    def __init__(self) -> None:
        self.group = Group()
        self.screens: list[Screen] = []
        self._core = tuple(sys.modules)
        self._loaded: list[str] = []  # the other modules, those of the lowest screen first
        self._starts: list[int] = []  # where each screen's begin

    def _take_stock(self) -> None:
        for name in sys.modules:
            if not (name in self._core or name in self._loaded or _is_text_library(name)):
                self._loaded.append(name)

    def open(self, app: App, module: str) -> Screen:
        self._take_stock()
        self._starts.append(len(self._loaded))
        if module not in sys.modules:
            gc.collect()  # the compiler needs room in large pieces
        screen: Screen = load(module).SCREEN(app)
        self.screens.append(screen)
        self.group.append(screen.group)
        self._uncover()
        return screen

    def close(self, count: int) -> None:
        """Close the top `count` screens, and undo an `open` that failed half way."""
        depth = max(0, len(self.screens) - count)
        while len(self.screens) > depth:
            self.screens[-1] = None  # type: ignore[call-overload]  # a popped slot would keep it alive
            self.screens.pop()
            drop(self.group)
        while len(self._starts) > depth:
            self._take_stock()
            start = self._starts.pop()
            while len(self._loaded) > start:
                unload(self._loaded.pop())
        self._uncover()

    def _uncover(self) -> None:
        covered = False
        for screen in reversed(self.screens):
            if screen.group.hidden != covered:
                screen.group.hidden = covered
            covered = covered or not screen.popup
