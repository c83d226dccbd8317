"""After a challenge: the best bot plays the same dice, and everyone who has tried them is ranked."""

from __future__ import annotations

from games.flower_shower.bot import think
from games.flower_shower.challenge.codes import shared_code
from games.flower_shower.challenge.dice import face_due
from games.flower_shower.challenge.gardens import garden_of
from games.flower_shower.challenge.latest import last
from games.flower_shower.challenge.tries import UNFINISHED, first_tries
from games.flower_shower.rules import FACE, FlowerShower
from games.flower_shower.views.progress import Progress
from lib.core.keys import A, B
from lib.game import CHANCE, NOBODY
from lib.languages import _
from lib.match import BEST
from lib.people.faces import GLAD, GLUM
from lib.people.roster import person, read_people, read_table
from lib.people.seating import rival_face, rival_name
from lib.play.reactions import LOST, WON, reaction
from lib.play.seat_look import Portrait
from lib.route import route
from lib.ui.colours import GREEN, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import CROWN, DIE
from lib.ui.kit import CENTRED, FACE_ART, ICONS, WIDTH, Text, drop, layer, load_art, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ROWS = 6
_OTHER, _BOT, _PLAYER = 0, 1, 2


def play_out(number: int, state: FlowerShower) -> Iterator[None]:
    """The best bot's game of this challenge, in slices."""
    action = 0
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            action = FACE + face_due(number, state, action)
        else:
            for step in think(state, BEST, int):  # `int` stands in for the lots, which it never draws
                yield
                action = step or 0
        state.apply(action)


def _entrant(name: str, is_again: bool, hinted: bool) -> str:
    # Translators: at most 16 letters, with a name of 8.
    words = _("{name}, again") if is_again else _("{name}, hints") if hinted else "{name}"
    return words.format(name=name)


class Standings(Screen):
    """A offers the challenge to the next person, and B goes home."""

    def enter(self, score: int, hinted: bool) -> None:
        """Of the game that has just been played."""
        self._number, self._is_again = last(self.app.store)
        self._score, self._hinted, self._faces = score, hinted, load_art(FACE_ART)
        self._state = state = FlowerShower(1, garden_of(self._number)[1])
        self.name, self.legend = "flower-standings-wait", _("[B]home")
        page(self.group, shared_code(self.app, self._number), ICONS, DIE)
        self._note = note_line(self.group, _("You scored {score}.").format(score=score))
        body = layer(self.group)
        sprite(layer(body, 62, 24, 3), self._faces, rival_face(BEST), 0, 0)
        title = _("{name} plays your dice").format(name=rival_name(BEST))
        Text(body, 2, 66, title, 26, align=CENTRED, font=BIG)
        self._game: Progress | None = Progress(
            body, 84, GREEN, play_out(self._number, state), lambda: 100 * state.turn // state.garden.turns
        )
        self.uncovered()

    def uncovered(self) -> None:
        if self._game:
            self.app.after(0)

    def tick(self) -> None:
        if self._game and self._game.advance(self.app):
            self._game = None
            self._rank(self._state.scores()[0])

    def _rows(self, bot_score: int) -> list[tuple[int, int, str, int]]:
        """Each one's score, role, name and face, the best first."""
        people, mood = read_people(self.app.store), GLAD if bot_score > self._score else GLUM
        rows = [(bot_score, _BOT, rival_name(BEST), rival_face(BEST) + mood)]
        tries = first_tries(self.app.store, self._number)
        player = read_table(self.app.store, "last")[0]
        for _number, _since, who, score, hinted in tries:
            name, face = person(people, who)
            if score != UNFINISHED and (who != player or self._is_again):
                rows.append((score, _OTHER, _entrant(name or _("Guest"), False, hinted), face))
        name, face = person(people, player)
        rows.append((self._score, _PLAYER, _entrant(name or _("You"), self._is_again, self._hinted), face))
        rows.sort(reverse=True)
        return rows

    def _rank(self, bot_score: int) -> None:
        drop(self.group)
        body, rows = layer(self.group), self._rows(bot_score)
        shown = [row for row in rows if row[1] == _OTHER][: _ROWS - 2] + [
            row for row in rows if row[1] != _OTHER
        ]
        for at, (score, role, name, face) in enumerate(sorted(shown, reverse=True)):
            y, place = 21 + 14 * at, 1 + len([row for row in rows if row[0] > score])
            if role == _PLAYER:
                rect(body, YELLOW, 0, y - 1, WIDTH, 14)
            if place == 1:
                sprite(body, ICONS, CROWN, 3, y)
            Portrait(body, self._faces, 17, y).show(0, face)
            rank = "  " if place == 1 else "%2d" % place
            Text(body, 2, y, "%s   %s%4d" % (rank, name + " " * (16 - len(name)), score), font=BIG)
        moment = WON if bot_score > self._score else LOST
        self._note.show(_("A tie with the best bot!") if bot_score == self._score else reaction(BEST, moment))
        self.name, self.legend = "flower-standings", _("[A]next player [B]home")

    def key(self, key: int) -> None:
        if key == B:
            self.app.home()
        elif key == A and not self._game:
            self.app.go(route("games.flower_shower.challenge.lobby.Lobby"))
