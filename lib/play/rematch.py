"""Between two games: the evening's wins, and who starts next."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.languages import _
from lib.match import read_setup
from lib.people.roster import read_table
from lib.people.seating import Seating
from lib.play.seat_look import Portrait, face_art
from lib.play.starting import begin_match
from lib.results.last_game import wins_so_far
from lib.ui.colours import INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import CROWN, PLAY
from lib.ui.kit import CENTRED, ICONS, WIDTH, Text, layer, panel, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest

_FLOOR, _MOST_CROWNS = 62, 4


def passed_on(seats: bytes) -> bytes:
    """Everyone moves up a seat, and whoever was first is last."""
    return seats[1:] + seats[:1]


class Rematch(Screen):
    """A starts it, and B goes back to the scores. Alone, one starts at once."""

    name = "rematch"
    legend = _("[A]play [B]back")

    def enter(self, game: Manifest, log: bytes) -> None:
        """`log` is the new match's, whose seats have moved up already."""
        store, kinds = self.app.store, read_setup(log)[0]
        self._game, self._log, players = game, log, len(kinds)
        self._table = passed_on(read_table(store, "last")[:players])
        wins = wins_so_far(store, "last", players)
        self._wins = passed_on(wins)
        page(self.group, _("Wins so far"), ICONS, CROWN)
        if players == 1:
            self.key(A)
            return
        seating, pitch = Seating(store, kinds[-1:] + kinds[:-1], "last"), min(48, WIDTH // players)
        for seat, face in enumerate(seating.faces):
            middle = (WIDTH - pitch * players) // 2 + pitch * seat + pitch // 2
            panel(self.group, SEATS[seat], middle - 15, _FLOOR, 30, 28)
            Portrait(layer(self.group, middle - 12, _FLOOR + 3, 2), face_art(seating.faces), 0, 0).show(
                seat, face
            )
            for crown in range(min(wins[seat], _MOST_CROWNS)):
                sprite(layer(self.group, middle - 12, _FLOOR - 20 - 8 * crown, 2), ICONS, CROWN, 0, 0)
            Text(self.group, middle - 9, _FLOOR + 30, str(wins[seat]), 3, align=CENTRED, font=BIG)
            if seat == 1:
                sprite(self.group, ICONS, PLAY, middle - 18, _FLOOR + 30)
        rect(self.group, INK, 0, _FLOOR + 27, WIDTH, 1)
        note = _("{name} starts this time.") if seating.faces[1] else _("{name} starts, in seat 1.")
        note_line(self.group, note.format(name=seating.names[1]))
        self.app.lights.turn(1, players)

    def key(self, key: int) -> None:
        app, game, wins = self.app, self._game, self._wins
        if key == A:
            begin_match(app, game, self._log, self._table, lambda: app.store.put(game.key + "-wins", wins))
        elif key == B:
            app.pop()
