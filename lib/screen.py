"""What the main loop expects of a screen. No method may block."""

from __future__ import annotations

from displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.app import App


class Screen:
    name = ""
    legend = ""  # what the buttons do now, in at most 32 characters; see kit.Text for "[A]"
    popup = False  # whether the screen below stays in view
    reopens_as = ""  # its module, if the save is all it needs; `app.visit` may then close it for a while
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

    def resume(self, result: Any) -> None:
        """The screen above has closed, with the result that it gave to `pop`."""
