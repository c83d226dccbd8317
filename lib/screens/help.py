"""How to play, read a page at a time from a help file.

A page is four lines: its title; an art file and the tiles to show from it; its text; a blank line.
A title may end in "#topic". The page is then left out if the file's path is followed by that "#topic".
"""

from __future__ import annotations

from lib.core.keys import A, B, across, down
from lib.languages import _, pgettext
from lib.ui.colours import AQUA, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT
from lib.ui.kit import CENTRED, WIDTH, Text, drop, layer, load_art, rect, sprite
from lib.ui.page import page
from lib.ui.paragraph import paragraph
from lib.ui.screen import Screen

PICTURE_HEIGHT = 36


class Help(Screen):
    """A and the directions turn the page, and B closes."""

    name = "help"

    def enter(self, path: str) -> None:
        self._path, *left_out = path.split("#")
        with open(self._path) as file:
            self._pages = [  # the line that each starts on
                at
                for at, line in enumerate(file)
                if not at % 4 and line.strip().partition("#")[2] not in left_out
            ]
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._number, group = number, self.group
        while len(group):
            drop(group)
        with open(self._path) as file:
            for _line in range(self._pages[number]):
                file.readline()
            title, picture, text = (file.readline().strip() for _line in range(3))
        page(group, "")
        Text(group, 2, 2, pgettext(self._path, title.partition(" #")[0]), 26, WHITE, CENTRED, BIG)
        rect(group, AQUA, 0, TITLE_HEIGHT, WIDTH, PICTURE_HEIGHT)
        art_file, *tiles = picture.split()
        art = load_art(art_file)
        scale = 2 if art[2] <= 16 else 1
        pitch = art[1] + 1
        top = TITLE_HEIGHT + (PICTURE_HEIGHT - art[2] * scale) // 2
        strip = layer(group, (WIDTH - len(tiles) * pitch * scale) // 2, top, scale)
        for at, tile in enumerate(tiles):
            sprite(strip, art, int(tile), at * pitch, 0)
        paragraph(group, pgettext(self._path, text), 5, TITLE_HEIGHT + PICTURE_HEIGHT + 2, 25)
        legend = _("[A]next [B]close [<>]page {number}/{count}")
        if number + 1 == len(self._pages):
            legend = _("[A]done [B]close [<>]page {number}/{count}")
        self.legend = legend.format(number=number + 1, count=len(self._pages))

    def key(self, key: int) -> None:
        number = self._number + (1 if key == A else across(key) + down(key))
        if key == B or (key == A and number == len(self._pages)):
            self.app.pop()
        elif number != self._number and 0 <= number < len(self._pages):
            self._turn_to(number)
