"""After a game: each person's new best and new stickers, a page at a time."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.core.lights import HUES
from lib.people.roster import person, read_people
from lib.people.screens.stickers import COMMON, read_stickers
from lib.ui.colours import BROWN
from lib.ui.fonts import BIG
from lib.ui.icons import CHART
from lib.ui.kit import FACE_ART, ICONS, Text, drop, layer, load_art, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.people.recording import News

_PER_PAGE = 3
_TA_DA = (784, 70, 988, 70, 1175, 70, 1568, 160)


class GoodNews(Screen):
    """A turns the page, and B closes."""

    name = "people-news"
    legend = "[A]hooray!"

    def enter(self, folder: str, news: list[News]) -> None:
        """`folder` is the game's."""
        own, common, people = read_stickers(folder), read_stickers(COMMON), read_people(self.app.store)
        self._faces, self._pages = load_art(FACE_ART), []
        for number, best, own_bits, common_bits in news:
            items = [] if best is None else [(ICONS, CHART, f"A new best: {best}", "Your highest score here")]
            for stickers, bits in ((own, own_bits), (common, common_bits)):
                items += [sticker for sticker in stickers if bits >> sticker[1] & 1]
            for first in range(0, len(items), _PER_PAGE):
                self._pages.append((person(people, number), items[first : first + _PER_PAGE]))
        layer(self.group)
        self._turn_page()

    def _turn_page(self) -> None:
        if self._pages:
            self.app.animate(self._stick_on())
        else:
            self.app.pop()

    def _stick_on(self) -> Iterator[int]:
        (name, face), items = self._pages.pop(0)
        drop(self.group)
        paper = layer(self.group)
        page(paper, f"Well done, {name}!", self._faces, face)
        for row, (art, tile, title, feat) in enumerate(items):
            yield 350
            y = 20 + 32 * row + 16 * (_PER_PAGE - len(items))
            Text(paper, 39, y + 3, title, font=BIG)
            Text(paper, 39, y + 17, feat, colour=BROWN)
            sprite(layer(paper, 18 - art[1], y + 16 - art[2], 2), art, tile, 0, 0)
            self.app.sound.play(_TA_DA)
            self.app.lights.blink(HUES[row], 2)

    def key(self, key: int) -> None:
        if key == A:
            self._turn_page()
        elif key == B:
            self.app.pop()
