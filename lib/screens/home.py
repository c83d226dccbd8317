"""The home menu: Continue, and a card for each thing to do."""

from __future__ import annotations

from lib.core.keys import SELECT, A, across, down
from lib.languages import _
from lib.paused.listing import every_unfinished
from lib.paused.players import seating_of
from lib.play.seat_look import Portrait, face_art
from lib.route import route
from lib.screens import routes
from lib.ui.colours import AQUA, CREAM, GREEN, NAVY, YELLOW
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.icons import FLOWER, PLAY
from lib.ui.kit import (
    CENTRED,
    FLUSH_RIGHT,
    ICONS,
    LEGEND_Y,
    WIDTH,
    Text,
    drop,
    layer,
    load_art,
    panel,
    place,
    recolour,
    rect,
    sprite,
)
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.ui.screen import Route

COLUMNS, PER_PAGE = 3, 6
CARD_WIDTH, CARD_HEIGHT = 50, 47
CONTINUE = -1
_BED, _FACES = 24, 5
_follow_host = route("lib.core.host.follow_host")


def _corner(at: int) -> tuple[int, int]:
    return 2 + at % COLUMNS * 53, 16 + at // COLUMNS * 46


class Home(Screen):
    """The directions choose, A opens, and SELECT leads to the trail."""

    name = "home"
    legend = _("[A]open [@]move")

    def enter(self) -> None:
        app, group = self.app, self.group
        app.lights.off()
        app.playing = None
        if app.device.host:
            _follow_host()(app, app.device.host)
        games = {game.key: game for game in app.menu}
        self._unfinished = unfinished = [
            (games[game], key) for game, key in every_unfinished(app.store) if game in games
        ]
        rect(group, AQUA, 0, 0, WIDTH, LEGEND_Y)
        rect(group, GREEN, 0, 58, WIDTH, LEGEND_Y - 58)
        self._index = CONTINUE if unfinished else 0
        if unfinished:
            panel(group, CREAM, 2, 1, WIDTH - 4, 14)
            self._chip = rect(group, YELLOW, 3, 2, 14, 12)
            sprite(group, ICONS, PLAY, 5, 2)
            Text(group, 18, 2, _("Continue"), font=BIG)
            self._show_whose()
        else:
            Text(group, 41, 2, "Pocket Garden", colour=NAVY, font=BIG)
            for x in (10, 126):
                sprite(group, ICONS, FLOWER, x, 3, 2)
        self._trail = None
        for game in app.menu:
            if game.trail and not self._trail:
                self._trail, self.legend = game.trail, _("[A]open [@]move [SELECT]trail")
                self._plant(game)
        # Title, art file, tile and screen.
        self._cards: list[tuple[str, str, int, Route[[]]]] = [
            (_(game.title), game.icon(), 0, game.setup) for game in app.menu if game.on_home
        ]
        self._cards.append((_("Results"), "/lib/art/cards", 0, routes.results))
        self._cards.append((_("Settings"), "/lib/art/cards", 1, routes.settings))
        self._page = -1
        self._board = layer(group)
        layer(self._board)
        self._frame = Frame(group)
        self._paint()

    def _show_whose(self) -> None:
        """The latest game's players, and how many other games wait. Guests' only game goes by its title."""
        group, (game, key), others = self.group, self._unfinished[0], len(self._unfinished) - 1
        faces = seating_of(self.app.store, game, key).faces[:_FACES]
        if not (others or any(faces)):
            Text(group, 72, 4, _(game.title), colour=NAVY)
            return
        sprite(group, load_art(game.icon()), 0, 67, 0)
        for seat, face in enumerate(faces):
            Portrait(group, face_art(faces), 84 + 12 * seat, 2).show(seat, face)
        if others:
            Text(group, WIDTH - 18, 4, f"+{others}", 3, NAVY, FLUSH_RIGHT)

    def _carry_on(self) -> None:
        game, key = self._unfinished[0]
        if len(self._unfinished) > 1 or key != game.key:
            self.app.go(routes.paused_games)
        else:
            self.app.play(game)

    def _plant(self, game: Manifest) -> None:
        """The flower bed has a plant for each of the game's medals."""
        bed = sprite(self.group, load_art(game.file("art/bed")), 0, 8, LEGEND_Y - 8, _BED)
        for at, medal in enumerate(self.app.store.get(game.key + "-medals")[:_BED]):
            bed[at] = medal % 4

    def _lay_out(self, first: int) -> None:
        drop(self._board)
        cards = layer(self._board)
        shown = self._cards[first : first + PER_PAGE]
        for at in range(len(shown)):
            panel(cards, CREAM, *_corner(at), CARD_WIDTH, CARD_HEIGHT)
        self._strip = rect(cards, YELLOW, 0, 0, 1, 1)  # behind the chosen card's title
        for at, (title, art_file, tile, _screen) in enumerate(shown):
            x, y = _corner(at)
            lines = title.split(" ", 1) if len(title) > 9 else [title]
            sprite(layer(cards, x + 9, y + 4 - 3 * len(lines), 2), load_art(art_file), tile, 0, 0)
            for row, line in enumerate(lines):
                Text(cards, x + 3, y + 41 - 6 * len(lines) + row * 8, line, 9, align=CENTRED)

    def _paint(self) -> None:
        page = max(0, self._index) // PER_PAGE
        if page != self._page:
            self._page = page
            self._lay_out(page * PER_PAGE)
        if self._unfinished:
            recolour(self._chip, YELLOW if self._index == CONTINUE else CREAM)
        recolour(self._strip, CREAM if self._index == CONTINUE else YELLOW)
        x, y = _corner(max(0, self._index) % PER_PAGE)
        top = 29 if len(self._cards[max(0, self._index)][0]) > 9 else 34
        place(self._strip, x + 1, y + top, CARD_WIDTH - 2, CARD_HEIGHT - 1 - top)
        if self._index == CONTINUE:
            self._frame.around(2, 1, WIDTH - 4, 14)
        else:
            self._frame.around(x, y, CARD_WIDTH, CARD_HEIGHT)

    def key(self, key: int) -> None:
        index, count = self._index, len(self._cards)
        if key == A and self._unfinished and index == CONTINUE:
            self._carry_on()
        elif key == A:
            self.app.go(self._cards[index][3])
        elif key == SELECT and self._trail:
            self.app.go(self._trail)
        elif across(key):
            first = CONTINUE if self._unfinished else 0
            index = first + (index - first + across(key)) % (count - first)
        elif down(key):
            column = list(range(max(0, index) % COLUMNS, count, COLUMNS)) + (
                [CONTINUE] if self._unfinished else []
            )
            index = column[(column.index(index) + down(key)) % len(column)]
        self._index = index
        self._paint()
