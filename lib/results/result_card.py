"""One result: what was played, by whom, and everyone's score."""

from __future__ import annotations

from lib.core.keys import SELECT, A, B
from lib.languages import _
from lib.people.cast import Cast, remarks, title_of
from lib.play.seat_look import ink_on
from lib.results.hints import asked_in_result
from lib.results.result_book import ResultBook
from lib.ui.colours import INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import BULB, CROWN, badge
from lib.ui.kit import FACE_ART, FLUSH_RIGHT, ICONS, WIDTH, Text, load_art, rect, sprite
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.screen import Screen


class ResultCard:
    """Fills a screen. B goes back. Where its mode allows that, SELECT corrects it and A offers more."""

    def __init__(self, screen: Screen, key: str, number: int) -> None:
        app, group = screen.app, screen.group
        result, games = ResultBook(app.store).get(key, number), [game for game in app.menu if game.key == key]
        self._app, self._number, self._game = app, number, games[0] if games else None
        game = self._game
        screen.legend = (
            _("[B]back")
            + _("[SELECT]correct") * bool(game and game.correct)
            + _("[A]more") * bool(game and game.amend)
        )
        if not result:
            app.pop()
            return
        title = title_of(result, app.menu)
        what = _(result.label) or title
        numbered = f"{result.serial + 1}. {what}"
        page(group, numbered if len(numbered) <= 20 else what, load_art(game.icon()) if game else None)
        faces, seats = load_art(FACE_ART), len(result.who)
        asked = asked_in_result(app.store, result)
        pitch = min(18, 88 // seats)
        for seat, (name, face) in enumerate(Cast(app.store).of(result)):
            y = 19 + (88 - pitch * seats) // 2 + seat * pitch + (pitch - 11) // 2
            has_won = seats > 1 and seat in result.winners
            ink = ink_on(seat) if has_won else INK
            if has_won:
                rect(group, SEATS[seat], 0, y - (pitch - 11) // 2, WIDTH, pitch)
                sprite(group, ICONS, CROWN, 90, y)
            if seat in asked:
                sprite(group, ICONS, BULB, 103, y)
            sprite(group, ICONS, badge(seat), 4, y)
            sprite(group, faces, face, 19, y)
            Text(group, 35, y - 1, name, colour=ink, font=BIG)
            Text(group, WIDTH - 46, y - 1, str(result.scores[seat])[:7], 7, ink, FLUSH_RIGHT, font=BIG)
        words = [title] * bool(result.label) + remarks(result)
        note_line(group, ", ".join(words if len(", ".join(words)) < 32 else words[:1] + words[-1:]))

    def key(self, key: int) -> None:
        app, game = self._app, self._game
        if key == A and game and game.amend:
            app.push(game.amend, game, self._number)
        elif key in (A, B):
            app.pop()
        elif key == SELECT and game and game.correct:
            app.go(game.correct, self._number)
