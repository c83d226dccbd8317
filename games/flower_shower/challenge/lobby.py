"""Choosing a challenge, and who plays it."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.challenge.codes import SEEDS, number_of, shared_code
from games.flower_shower.challenge.gardens import garden_of
from games.flower_shower.challenge.latest import current, last
from games.flower_shower.challenge.tries import begin_try, has_tried
from games.flower_shower.houses import HOUSES
from games.flower_shower.trail.medals import open_gardens
from lib.languages import _
from lib.match import HUMAN, SET_DICE, new_log
from lib.people import routes
from lib.people.roster import person, read_people
from lib.people.solo import soloist
from lib.play.starting import begin_match
from lib.route import route
from lib.screens.routes import notice
from lib.ui.icons import DIE, FLOWER, NO, PENCIL, PLAY, SEAT
from lib.ui.kit import FACE_ART, ICONS, load_art
from lib.ui.menu import FACE, Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Lobby(Menu):
    """Opens on a link's challenge, or else on the last, so that the next person can take it on."""

    name = "flower-challenge"

    def enter(self, code: str = "") -> None:
        try:
            self._number = number_of(code.upper()) if code else self._latest()
        except ValueError:
            text = _("The link is cut short or has a wrong sign. Ask for it again.")
            self.app.replace(notice, _("That is not a code"), text, NO)
            return
        page(self.group, _("The same dice"), ICONS, DIE)
        self.faces = load_art(FACE_ART)
        self.build()

    def _latest(self) -> int:
        known = [number for number, _again in (current(self.app.store), last(self.app.store)) if number >= 0]
        return known[0] if known else self._fresh_seed()

    def _fresh_seed(self) -> int:
        below = self.app.dice.below
        return below(16) << 16 | below(256) << 8 | below(256)

    def rows(self) -> list[Row]:
        store = self.app.store
        self._who = soloist(store)
        name, face = person(read_people(store), self._who)
        is_again = has_tried(store, self._number, self._who)
        about = _("A second try sets no record.") if is_again else _("One code, the same rolls.")
        play = _("Play {code}").format(code=shared_code(self.app, self._number))
        garden = _(garden_of(self._number)[0])
        return [
            command(PLAY, play, about, self._start),
            command(SEAT + FACE * face, name or _("Guest"), _("A picks who plays."), self._pick),
            choice(FLOWER, _("Garden"), garden, _("Another garden, another code."), self._change_garden),
            command(DIE, _("Draw a new code"), _("Dice that nobody has seen."), self._draw),
            command(PENCIL, _("Type a code"), _("Play the dice of a friend."), self._type),
        ]

    def _pick(self) -> None:
        self.app.push(routes.solo_picker)

    def _change_garden(self, step: int) -> None:
        """A friend's code may be for a garden that is not open here. That one comes last in the list."""
        (garden, seed), count = divmod(self._number, SEEDS), len(HOUSES) + open_gardens(self.app.store)
        self._number = (min(garden, count - (step > 0)) + step) % count * SEEDS + seed

    def _draw(self) -> None:
        self._take(self._number // SEEDS * SEEDS + self._fresh_seed())

    def _type(self) -> None:
        self.app.push(route("games.flower_shower.challenge.code_entry.CodeEntry"), self._take)

    def _take(self, number: int) -> None:
        self._number, self.index = number, 0
        self.update()

    def _start(self) -> None:
        store, number, who = self.app.store, self._number, self._who
        log = new_log(bytes((HUMAN,)), garden_of(number)[1], SET_DICE)
        begin_match(self.app, MANIFEST, log, bytes((who,)), lambda: begin_try(store, number, who))
