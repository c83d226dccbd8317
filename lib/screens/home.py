"""The home menu: Continue, and a card for each thing to do."""

from __future__ import annotations

from lib.colours import AQUA, CREAM, GREEN, NAVY, RED, YELLOW
from lib.icons import FLOWER, PLAY
from lib.keys import A, across, down
from lib.kit import (
    CENTRED,
    ICONS,
    LEGEND_Y,
    WIDTH,
    Text,
    drop,
    layer,
    load_art,
    panel,
    recolour,
    rect,
    sprite,
)
from lib.screen import Screen
from lib.words import BIG

COLUMNS, PER_PAGE = 3, 6
CONTINUE = -1


class Home(Screen):
    """The directions choose and A opens."""

    name = "home"
    legend = "[A]open [@]move"

    def enter(self) -> None:
        app, group = self.app, self.group
        app.lights.off()
        # Title, art file, tile and screen.
        self._cards = [
            (title, "/" + package.replace(".", "/") + "/art/icon", 0, package + ".setup")
            for _, title, package, on_home in app.menu
            if on_home
        ]
        self._cards.append(("Results", "/lib/art/cards", 0, "lib.screens.results"))
        self._cards.append(("Settings", "/lib/art/cards", 1, "lib.screens.settings"))
        unfinished = [entry for key in app.store.recent() for entry in app.menu if entry[0] == key]
        rect(group, AQUA, 0, 0, WIDTH, LEGEND_Y)
        rect(group, GREEN, 0, 62, WIDTH, LEGEND_Y - 62)
        self._frame = rect(group, RED, 0, 0, 1, 1)
        self._resume = ""
        self._index = 0
        if unfinished:
            _, title, package, _ = unfinished[0]
            self._resume, self._index = package + ".play", CONTINUE
            self._banner = panel(group, YELLOW, 2, 1, WIDTH - 4, 17)
            sprite(group, ICONS, PLAY, 5, 3)
            Text(group, 18, 3, "Continue", font=BIG)
            Text(group, 72, 5, title, colour=NAVY)
        else:
            Text(group, 41, 3, "Pocket Garden", colour=NAVY, font=BIG)
            for x in (10, 126):
                sprite(group, ICONS, FLOWER, x, 4, 2)
        self._page = -1
        layer(group)
        self._paint()

    def _lay_out(self, first: int) -> None:
        drop(self.group)
        cards = layer(self.group)
        self._papers = []
        for at, (title, art_file, tile, _) in enumerate(self._cards[first : first + PER_PAGE]):
            x, y = 2 + at % COLUMNS * 53, 20 + at // COLUMNS * 48
            self._papers.append(panel(cards, CREAM, x, y, 50, 47))
            lines = title.split(" ", 1) if len(title) > 9 else [title]
            sprite(layer(cards, x + 9, y + 4 - 3 * len(lines), 2), load_art(art_file), tile, 0, 0)
            for row, line in enumerate(lines):
                Text(cards, x + 3, y + 41 - 6 * len(lines) + row * 8, line, 9, align=CENTRED)

    def _paint(self) -> None:
        page = max(0, self._index) // PER_PAGE
        if page != self._page:
            self._page = page
            self._lay_out(page * PER_PAGE)
        for at, paper in enumerate(self._papers, page * PER_PAGE):
            recolour(paper, YELLOW if at == self._index else CREAM)
        frame, at = self._frame, self._index % PER_PAGE
        if self._index == CONTINUE:
            frame.x, frame.y, frame.width, frame.height = 0, 0, WIDTH, 19
        else:
            frame.x, frame.y, frame.width, frame.height = at % COLUMNS * 53, 18 + at // COLUMNS * 48, 54, 51
        if self._resume:
            recolour(self._banner, YELLOW if self._index == CONTINUE else CREAM)

    def key(self, key: int) -> None:
        index, count = self._index, len(self._cards)
        if key == A:
            self.app.go(self._resume if index == CONTINUE else self._cards[index][3])
        elif across(key):
            first = CONTINUE if self._resume else 0
            index = first + (index - first + across(key)) % (count - first)
        elif down(key):
            column = list(range(max(0, index) % COLUMNS, count, COLUMNS)) + (
                [CONTINUE] if self._resume else []
            )
            index = column[(column.index(index) + down(key)) % len(column)]
        self._index = index
        self._paint()


SCREEN = Home
