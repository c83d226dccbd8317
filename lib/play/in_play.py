"""The base of every screen that shows a saved game: a match, its ending, or a page of a companion mode."""

from __future__ import annotations

from lib.core.lights import HUES
from lib.core.loader import collect
from lib.core.sound import FANFARE
from lib.screens import routes
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.manifest import Manifest


class InPlay(Screen):
    manifest: Manifest

    def enter(self, *bookmark: Any) -> None:
        app = self.app
        try:
            self.read(app.store.get(self.manifest.entry))
        except ValueError:
            app.store.set_aside(self.source())
            app.store.offer(self.manifest.key, bool(app.store.get(self.manifest.entry)))
            app.go(routes.trouble, "match")
            return
        app.playing, self.reopens = self.manifest, True
        self.help = self.manifest.file("help.txt")
        collect()  # or the picture would be scattered among what replaying has left
        self.begin(*bookmark)

    def source(self) -> str:
        """The key of the entry that `read` takes the game from."""
        return self.manifest.entry

    def read(self, saved: bytes | bytearray) -> None:
        """Take the game from its saved bytes. Raises ValueError if they are damaged."""
        raise NotImplementedError

    def begin(self, *bookmark: Any, **kwargs: Any) -> None:
        """Build the picture and start playing."""
        raise NotImplementedError

    def celebrate(self, winners: list[int]) -> None:
        self.app.lights.blink(HUES[winners[0]], 3)
        self.app.sound.play(FANFARE)
