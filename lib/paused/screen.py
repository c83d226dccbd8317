"""What Continue opens when several games are unfinished: each with its picture and its players' faces."""

from __future__ import annotations

from lib.core.keys import SELECT, A, B, down
from lib.languages import _
from lib.paused.listing import every_unfinished
from lib.paused.players import seating_of
from lib.paused.shelf import bring_back, discard
from lib.play.seat_look import Portrait
from lib.screens import routes
from lib.ui.colours import BROWN
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.icons import NEXT
from lib.ui.kit import FACE_ART, ICONS, WIDTH, Text, drop, layer, load_art, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

PER_PAGE, _TOP, _PITCH = 3, 22, 28
_LARGE_FACES = 5


class PausedGames(Screen):
    """Up and down choose, A continues, SELECT throws one away after asking, and B goes back."""

    name = "paused-games"

    def enter(self, only: str = "") -> None:
        """With a game's key, it lists none of the others. An only game is continued at once."""
        self._only, self._index = only, 0
        page(self.group, _("Whose game?"), ICONS, NEXT)
        self._note, self._frame = note_line(self.group), Frame(self.group)
        layer(self.group)
        self._read()
        if len(self._paused) == 1:
            self.key(A)

    def _read(self) -> None:
        games = {game.key: game for game in self.app.menu if self._only in ("", game.key)}
        self._paused = [(games[game], key) for game, key in every_unfinished(self.app.store) if game in games]
        self._first, self._index = -1, min(self._index, len(self._paused) - 1)
        if self._paused:
            self._point()
        else:
            self.app.pop()

    def _list(self, first: int) -> None:
        drop(self.group)
        rows, faces, count = layer(self.group), load_art(FACE_ART), len(self._paused)
        self._first, self._words = first, []
        for row, (game, key) in enumerate(self._paused[first : first + PER_PAGE]):
            seating, y = seating_of(self.app.store, game, key), _TOP + row * _PITCH
            sprite(rows, load_art(game.icon()), 0, 5, y + 4)
            scale = 2 if len(seating.faces) <= _LARGE_FACES else 1
            line = layer(rows, 25, y + 13 - 6 * scale, scale)
            for seat, face in enumerate(seating.faces):
                Portrait(line, faces, 13 * seat, 0).show(seat, face)
            title = _(game.title)
            if not seating.faces:
                Text(rows, 27, y + 6, title, font=BIG)
            names = ", ".join(seating.names)
            wordings = [f"{title}: {names}", names if game.rules else ""] if names else []
            self._words.append(([words for words in wordings if 0 < len(words) <= 30] + [title])[0])
        if count > PER_PAGE:
            length = PER_PAGE * _PITCH // ((count - 1) // PER_PAGE + 1)
            rect(rows, BROWN, WIDTH - 2, _TOP - 2 + first // PER_PAGE * length, 2, length)

    def _point(self) -> None:
        row = self._index % PER_PAGE
        if self._index - row != self._first:
            self._list(self._index - row)
        self._frame.around(3, _TOP + row * _PITCH, WIDTH - 8, _PITCH - 4)
        self._note.show(self._words[row])
        is_match = self._paused[self._index][0].rules
        self.legend = _("[A]play [SELECT]delete [B]back") if is_match else _("[A]play [B]back")

    def key(self, key: int) -> None:
        app, (game, saved_as) = self.app, self._paused[self._index]
        if key == A:
            bring_back(app.store, game, saved_as)
            app.play(game)
        elif key == B:
            app.pop()
        elif key == SELECT and game.rules:
            text = _("This unfinished game of {game} will be gone for good.").format(game=_(game.title))
            app.push(routes.loss, _("Delete this game?"), text, _("delete"), self._discard)
        elif down(key):
            self._index = (self._index + down(key)) % len(self._paused)
            self._point()

    def _discard(self) -> None:
        discard(self.app.store, *self._paused[self._index])
        self._read()
