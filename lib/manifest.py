"""What a game or a companion mode tells everything that lists games. It is known without loading the game."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from lib.ui.screen import Route

    Rules = Callable[[int, bytes], Any]  # a State's class
    Think = Callable[[Any, int, Callable[[int], int]], Iterator[int | None]]


class Manifest:
    """Its screens, `rules` and `bot` are given as routes, and so none of them is loaded yet."""

    def __init__(
        self,
        key: str,
        title: str,
        package: str,
        setup: Route[[]],
        play: Route[[]] | None = None,
        scores: Route[[]] | None = None,
        rules: Callable[[], Rules] | None = None,
        bot: Callable[[], Think] | None = None,
        players: tuple[int, int] = (1, 1),
        options: tuple[bytes, ...] = (b"",),
        on_home: bool = True,
        icon: str = "",
        lesson: Route[[bool]] | None = None,
        trail: Route[[]] | None = None,
        correct: Route[[int]] | None = None,
        amend: Route[[Manifest, int]] | None = None,
        entry: str = "",
        beside: tuple[str, ...] = (),
        on_link: Route[[str]] | None = None,
    ) -> None:
        self.key = key  # of its save, so it can never change
        self.title, self.package, self.on_home = title, package, on_home
        self.setup, self.play, self.scores, self.lesson = setup, play, scores, lesson
        self.rules, self.bot = rules, bot
        self.trail = trail  # a map of levels, whose medals are saved as KEY-medals
        self.on_link = on_link  # is given a code that has come from another device
        self.correct = correct  # corrects the result with this number
        self.amend = amend  # reopens or deletes it
        self.entry = entry or key  # in the save, of the game in play
        self.beside = beside  # endings of keys, such as "-challenge", whose entries stay with a paused match
        self.players = players  # the fewest and the most
        self.options = options  # a first game's, and then any others that tests and benchmarks should play
        self._icon = icon

    def file(self, name: str) -> str:
        """The path on the drive of a file in its folder."""
        return "/" + self.package.replace(".", "/") + "/" + name

    def load_rules(self) -> Rules:
        if not self.rules:
            raise TypeError(self.title + " has no rules")
        return self.rules()

    def icon(self) -> str:
        return self._icon or self.file("art/icon")


def listed(package: str) -> Manifest:
    """The MANIFEST of the package with this name."""
    manifest: Manifest = __import__(package, None, None, ("MANIFEST",)).MANIFEST
    return manifest
