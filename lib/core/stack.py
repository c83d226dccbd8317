"""The open screens. Whatever is imported while one is on top belongs to it, and goes when it closes."""

from __future__ import annotations

from displayio import Group

from lib.core.loader import collect, empty
from lib.ui.kit import drop, forget_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App
    from lib.core.loader import Loader
    from lib.ui.screen import AnyRoute, Screen


class Stack:
    def __init__(self, loader: Loader) -> None:
        self.group = Group()
        self.screens: list[Screen] = []
        self.bottom: AnyRoute | None = None  # the route to the lowest screen
        self._loader = loader
        self._marks: list[int] = []  # the loader's, one for each screen

    def open(self, app: App, route: AnyRoute) -> Screen:
        if len(self._marks) == len(self.screens):
            self._marks.append(self._loader.mark())
        if not self.screens:
            if self.bottom:  # what it has left behind
                collect()
            self.bottom = route
        screen: Screen = route()(app)
        self.screens.append(screen)
        self._show_top()
        return screen

    def close(self, count: int, keep_code: bool = False) -> None:
        """Close the top `count` screens, and undo an `open` that failed half way.

        With `keep_code`, their code passes to the next screen that is opened.
        """
        depth = max(0, len(self.screens) - count)
        leaves_nothing = not (depth or keep_code)
        if leaves_nothing:  # code that is kept holds on to its art, which must not be loaded twice
            forget_art()
        while len(self.screens) > depth:
            screen = self.screens.pop()
            while len(screen.group):
                drop(screen.group)
            if screen.reopens and leaves_nothing:  # a game, whose figures may be large
                self._loader.empty_parts(screen)
            empty(screen)
        while len(self._marks) > depth + keep_code:
            self._loader.unload_since(self._marks[-1])
            self._marks.pop()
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
