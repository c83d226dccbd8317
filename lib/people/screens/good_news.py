"""After a game: the new bests and stickers, and whose they are."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.core.lights import HUES
from lib.languages import _
from lib.people.roster import person, read_people
from lib.people.screens.stickers import COMMON, name_and_feat, read_stickers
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
    from lib.ui.kit import Art

_PER_PAGE, _LARGE_ONES = 6, 3
_TA_DA = (784, 70, 988, 70, 1175, 70, 1568, 160)


class GoodNews(Screen):
    """A turns the page, and B closes."""

    name = "people-news"
    legend = _("[A]hooray!")

    def enter(self, folder: str, news: list[News]) -> None:
        """`folder` is the game's."""
        people = read_people(self.app.store)
        self._faces, self._people = load_art(FACE_ART), [person(people, each[0]) for each in news]
        # Each sticker's art, tile, name and feat, with the faces of those who have won it.
        self._items: list[tuple[tuple[Art, int, str, str], list[int]]] = []
        for (_who, best, _own, _common), (_name, face) in zip(news, self._people):
            if best is not None:
                title = _("A new best: {score}").format(score=best)
                self._items.append(((ICONS, CHART, title, _("Your highest score here")), [face]))
        for home, bits in ((folder, [each[2] for each in news]), (COMMON, [each[3] for each in news])):
            for art, tile, line in read_stickers(home):
                if faces := [face for (_, face), won in zip(self._people, bits) if won >> tile & 1]:
                    self._items.append(((art, tile) + name_and_feat(home, line), faces))
        layer(self.group)
        self._turn_page()

    def _turn_page(self) -> None:
        if self._items:
            self.app.animate(self._stick_on())
        else:
            self.app.pop()

    def _stick_on(self) -> Iterator[int]:
        """More than three are drawn small, so that one page holds them."""
        (name, face), is_alone = self._people[0], len(self._people) == 1
        items, self._items = self._items[:_PER_PAGE], self._items[_PER_PAGE:]
        scale = 2 if len(items) <= _LARGE_ONES else 1
        drop(self.group)
        paper, pitch = layer(self.group), 32 if scale == 2 else 96 // len(items)
        page(
            paper,
            _("Well done, {name}!").format(name=name) if is_alone else _("Well done!"),
            self._faces,
            face * is_alone,
        )
        for row, ((art, tile, title, feat), faces) in enumerate(items):
            yield 350
            y, x = 68 + pitch * row - pitch * len(items) // 2, 39 if scale == 2 else 22
            Text(paper, x, y + (3 if scale == 2 else 2), title, font=BIG)
            if is_alone and scale == 2:
                Text(paper, x, y + 17, feat, colour=BROWN)
            for at, each in enumerate([] if is_alone else faces):
                if scale == 2:
                    sprite(paper, self._faces, each, x + 14 * at, y + 16)
                else:
                    sprite(paper, self._faces, each, 146 - min(13, 40 // len(faces)) * at, y + 2)
            sprite(
                layer(paper, scale * (9 - art[1] // 2), y + scale * (8 - art[2] // 2), scale), art, tile, 0, 0
            )
            self.app.sound.play(_TA_DA)
            self.app.lights.blink(HUES[row], 2)

    def key(self, key: int) -> None:
        if key == A:
            self._turn_page()
        elif key == B:
            self.app.pop()
