"""One result: what was played, by whom, and everyone's score."""

from __future__ import annotations

from lib.core.keys import SELECT, A, B
from lib.people.cast import Cast, remarks, title_of
from lib.play.seat_look import ink_on
from lib.results.history import History
from lib.ui.colours import INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import CROWN, badge
from lib.ui.kit import FACE_ART, FLUSH_RIGHT, ICONS, WIDTH, Text, load_art, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen


class ResultPage(Screen):
    """A or B goes back. SELECT corrects it, where its mode allows that."""

    name = "result"

    def enter(self, key: str, number: int) -> None:
        app, group = self.app, self.group
        result = History(app.store).get(key, number)
        self._games = [game for game in app.menu if game.key == key]
        self._number, self._correct = number, self._games[0].correct if self._games else None
        self.legend = "[B]back" + " [SELECT]correct" * bool(self._correct)
        if not result:
            app.pop()
            return
        page(group, title_of(result, app.menu), load_art(self._games[0].icon()) if self._games else None)
        faces, seats = load_art(FACE_ART), len(result.who)
        pitch = min(18, 88 // seats)
        for seat, (name, face) in enumerate(Cast(app.store).of(result)):
            y = 19 + (88 - pitch * seats) // 2 + seat * pitch + (pitch - 11) // 2
            has_won = seats > 1 and seat in result.winners
            ink = ink_on(seat) if has_won else INK
            if has_won:
                rect(group, SEATS[seat], 0, y - (pitch - 11) // 2, WIDTH, pitch)
                sprite(group, ICONS, CROWN, 90, y)
            sprite(group, ICONS, badge(seat), 4, y)
            sprite(group, faces, face, 19, y)
            Text(group, 35, y - 1, name, colour=ink, font=BIG)
            Text(group, WIDTH - 46, y - 1, str(result.scores[seat])[:7], 7, ink, FLUSH_RIGHT, font=BIG)
        words = [result.label] * bool(result.label) + remarks(result)
        note_line(group, ", ".join(words if len(", ".join(words)) < 32 else words[:1] + words[-1:]))

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop()
        elif key == SELECT and self._correct:
            self.app.go(self._correct, self._number)
