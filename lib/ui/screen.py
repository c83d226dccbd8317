"""What the main loop expects of a screen. No method may block."""

from __future__ import annotations

from displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ParamSpec, Protocol

    from lib.core.app import App

    P = ParamSpec("P")

    class Entered(Protocol[P]):
        def enter(self, *args: P.args, **kwargs: P.kwargs) -> None: ...

    # A function that loads a screen's class and returns it, as made by lib.route. P is for its `enter`.
    Route = Callable[[], Callable[[App], Entered[P]]]
    AnyRoute = Callable[[], Any]


class Screen:
    name = ""  # for tests and tools; a screen with two looks has a name for each
    legend = ""  # what the buttons do now, in at most 32 characters; see kit.Text for "[A]"
    popup = False  # whether the screen below stays in view
    is_small = False  # a popup that covers so little that the rest need not be drawn again
    reopens = False  # whether `app.visit` may close it, and open it again from its `bookmark`
    is_about_to_change = False  # while true, the loop does not draw it
    help = ""  # a help file; with one, START opens the pause menu

    def __init__(self, app: App) -> None:
        self.app = app
        self.group = Group()

    def enter(self, *args: Any, **kwargs: Any) -> None:
        """Build the picture. Takes the arguments that were given to `push`, `replace` or `go`."""

    def key(self, key: int) -> None:
        """A key was pressed, or a held direction repeats."""

    def tick(self) -> None:
        """The time given to `app.after` has passed."""

    def bookmark(self) -> tuple[Any, ...]:
        """Arguments for `enter` that bring back what the save does not hold, such as the cursor."""
        return ()

    def leave(self) -> None:
        """Another screen is about to cover or replace this one. Its timer is cancelled."""

    def uncovered(self) -> None:
        """The screen above has closed, without an answer."""
