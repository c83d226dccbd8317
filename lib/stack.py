"""The open screens, and the one way that code is loaded and unloaded.

A screen is named by its module, which has a `SCREEN` class. Whatever is imported while a screen is on top
belongs to it, and is unloaded when it closes. So hand only plain data to a screen that replaces this one.
"""

from __future__ import annotations

import gc
import sys

from displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.app import App
    from lib.screen import Screen


# Nearly every page needs this, and compiling it is slow, so it outlives the screen that loaded it.
TEXT_LIBRARY = "adafruit_display_text"


def load(module: str) -> Any:
    if module not in sys.modules:
        gc.collect()  # the compiler needs room in large pieces
        __import__(module)
    return sys.modules[module]


def _unload(name: str) -> None:
    del sys.modules[name]
    parent, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(parent), child):
        delattr(sys.modules[parent], child)


def unload_text_library() -> None:
    """For a screen that needs the heap more, and shows neither labels nor paragraphs."""
    for name in list(sys.modules):
        if name.startswith(TEXT_LIBRARY):
            _unload(name)


class Stack:
    def __init__(self) -> None:
        self.group = Group()
        self.screens: list[Screen] = []
        self._kept: list[tuple[str, ...]] = []  # the modules that were loaded before each screen

    def open(self, app: App, module: str) -> Screen:
        self._kept.append(tuple(sys.modules))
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
            self.group.pop()
        if len(self._kept) > depth:
            for name in list(sys.modules):
                if name not in self._kept[depth] and not name.startswith(TEXT_LIBRARY):
                    _unload(name)
            self._kept = self._kept[:depth]
        self._uncover()

    def _uncover(self) -> None:
        covered = False
        for screen in reversed(self.screens):
            if screen.group.hidden != covered:
                screen.group.hidden = covered
            covered = covered or not screen.popup
