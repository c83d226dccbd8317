"""The results of past games, the latest first."""

from __future__ import annotations

from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.people import routes as people_routes
from lib.people.cast import Cast, about
from lib.results.history import History
from lib.screens import routes
from lib.ui.colours import INK, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.icons import CROWN, badge
from lib.ui.kit import CENTRED, FACE_ART, FLUSH_RIGHT, ICONS, WIDTH, Text, drop, layer, load_art, rect, sprite
from lib.ui.page import message, page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.results.result import Result

PER_PAGE, PITCH, COLUMN = 5, 17, 12


class Results(Screen):
    """Up and down choose a game, A opens it, left and right choose a mode, and SELECT opens the people."""

    name = "results"
    reopens = True

    def enter(self, mode: int = 0, index: int = 0, skipped: dict[str, int] | None = None) -> None:
        app, group = self.app, self.group
        self._history, self._cast, self._faces = History(app.store), Cast(app.store), load_art(FACE_ART)
        self._games = [game for game in app.menu if game.key in self._history.counts]
        self._icons = {game.key: load_art(game.icon()) for game in self._games}
        page(group, "", load_art("/lib/art/cards"))
        self._title = Text(group, 20, 2, "", 22, WHITE, CENTRED, BIG)
        self._note, self._frame = note_line(group), Frame(group, thickness=1)
        layer(group)
        self._open(mode, index, skipped or {})

    def bookmark(self) -> tuple[int, int, dict[str, int]]:
        return self._mode, self._index, self._skipped

    def _open(self, mode: int, index: int, skipped: dict[str, int]) -> None:
        self._mode, self._index, self._skipped, self._first = mode, index, skipped, -1
        self._key = self._games[mode - 1].key if mode else ""
        title = _(self._games[mode - 1].title) if mode else _("All results")
        self._title.show(f"< {title} >" if len(self._games) > 1 else title)
        self._point()

    def _turn(self, step: int) -> None:
        """Where a page starts is kept as how many numbers of each mode come before it."""
        passed = self._shown if step > 0 else self._history.just_before(self._skipped, PER_PAGE)
        for result in passed:
            self._skipped[result.key] = self._history.counts[result.key] - result.number - (step < 0)

    def _list(self, first: int) -> None:
        results = self._history.latest_first(self._key, self._skipped)
        found = [result for _, result in zip(range(PER_PAGE + 1), results)]
        self._shown, self._count, self._first = found[:PER_PAGE], first + len(found), first
        drop(self.group)
        rows = layer(self.group)
        for row, result in enumerate(self._shown):
            self._draw(rows, result, 20 + row * PITCH)
        if not self._shown:
            sprite(layer(rows, 68, 30, 2), ICONS, CROWN, 0, 0)
            message(rows, _("Finish a game, and its scores will be here."), 5, 62, 25)
        self.legend = _("[A]open [SELECT]people [B]back") if self._shown else _("[SELECT]people [B]back")

    def _draw(self, rows: Group, result: Result, y: int) -> None:
        if result.key in self._icons:
            sprite(rows, self._icons[result.key], 0, 2, y)
        words = [str(score) for score in result.scores]
        pitch = COLUMN + 3 + 5 * max(map(len, words))
        all_fit = pitch * len(words) <= WIDTH - 21  # or else only the winning score is shown
        pitch = pitch if all_fit else COLUMN + 1
        for seat, (_name, face) in enumerate(self._cast.of(result)):
            x = 21 + seat * pitch
            if len(words) > 1 and seat in result.winners:
                rect(rows, SEATS[seat], x - 1, y + 1, pitch, PITCH - 4)
                rect(rows, INK, x - 1, y + PITCH - 3, pitch, 1)
            sprite(rows, self._faces if face else ICONS, face or badge(seat), x, y + 2)
            if all_fit:
                Text(rows, x + COLUMN + 1, y + 3, words[seat])
        if not all_fit:
            Text(rows, WIDTH - 33, y + 3, words[(result.winners or [0])[0]][:6], 6, align=FLUSH_RIGHT)

    def _point(self) -> None:
        first = self._index - self._index % PER_PAGE
        if first != self._first:
            self._list(first)
        if self._shown:
            row = min(self._index - first, len(self._shown) - 1)
            self._index = first + row
            self._frame.around(1, 20 + row * PITCH, WIDTH - 2, PITCH - 1)
            result = self._shown[row]
            number = f"{result.serial + 1}. "
            self._note.show(number + about(result, self.app.menu, self._note.width - len(number)))

    def key(self, key: int) -> None:
        if key == B:
            self.app.home()
        elif key == SELECT:
            self.app.visit(people_routes.names)
        elif key == A and self._shown:
            result = self._shown[self._index - self._first]
            self.app.visit(routes.result_page, result.key, result.number)
        elif across(key) and len(self._games) > 1:
            self._open((self._mode + across(key)) % (len(self._games) + 1), 0, {})
        elif down(key) and 0 <= self._index + down(key) < self._count:
            self._index += down(key)
            if not 0 <= self._index - self._first < PER_PAGE:
                self._turn(down(key))
            self._point()
