"""One person's page: games, wins, stickers, the score against everyone else, and the bests."""

from __future__ import annotations

from lib.core.keys import B
from lib.languages import _
from lib.people import routes as people_routes
from lib.people.career import BEAT, BEST, GAMES, LOST_TO, STICKERS, WINS, against, read_career
from lib.people.changes import numbers
from lib.people.own import is_little, set_little
from lib.people.roster import person, read_people
from lib.people.seating import rival_face, rival_name
from lib.results.result import RIVAL
from lib.screens import routes
from lib.ui.colours import WHITE
from lib.ui.fonts import BIG
from lib.ui.icons import BIN, CHART, CROWN, DIE, HEART, PENCIL, PEOPLE, STAR
from lib.ui.kit import CENTRED, FACE_ART, Text, load_art, put, sprite
from lib.ui.menu import FACE, Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


def _with_figure(label: str, figure: object) -> str:
    return label + " " * max(1, 22 - len(label) - len(str(figure))) + str(figure)


def _fact(icon: int, label: str, figure: object, note: str) -> Row:
    return command(icon, _with_figure(label, figure), note, lambda: None)


class PersonPage(Menu):
    name = "people-page"

    def enter(self, number: int) -> None:
        self._number, self.faces = number, load_art(FACE_ART)
        page(self.group, "")
        self._face = sprite(self.group, self.faces, 0, 3, 3)
        self._title = Text(self.group, 56, 2, "", 8, WHITE, CENTRED, BIG)
        self.build()

    def rows(self) -> list[Row]:
        app, number = self.app, self._number
        people, career = read_people(app.store), read_career(app.store, number)
        name, face = person(people, number)
        put(self._face, 0, face)
        self._title.show(name)
        stickers = sum([bin(career[key]).count("1") for key in career if key[0] == STICKERS])
        rows = [
            command(
                STAR,
                _with_figure(_("Stickers"), stickers),
                _("A opens the album."),
                lambda: app.push(people_routes.album, number),
            ),
            _fact(DIE, _("Games"), career.get(GAMES, 0), _("Played to the end.")),
            _fact(CROWN, _("Wins"), career.get(WINS, 0), _("Against someone; ties count.")),
        ]
        others = [(other,) + person(people, other) for other in numbers(people)]
        rivalry, best = _("Times ahead, and times behind."), _("The best score there.")
        for other, name, face in others + [
            (RIVAL + kind, rival_name(kind), rival_face(kind)) for kind in (1, 2, 3)
        ]:
            won, lost = career.get(against(BEAT, other), 0), career.get(against(LOST_TO, other), 0)
            if won or lost:
                tally = _("{won} to {lost}").format(won=won, lost=lost)
                rows.append(_fact(FACE * face, name, tally, rivalry))
        rows += [_fact(CHART, _(key[1:]), career[key], best) for key in sorted(career) if key[0] == BEST]
        is_on = is_little(app.store, number)
        return rows + [
            choice(
                HEART,
                _("Little kids"),
                _("on") if is_on else _("off"),
                _("Makes the games easier."),
                lambda _: set_little(app.store, number, not is_on),
            ),
            command(
                PENCIL, _("Rename"), _("Up to 8 letters."), lambda: app.push(people_routes.keyboard, number)
            ),
            command(
                PEOPLE,
                _("Another animal"),
                _("Change the face."),
                lambda: app.push(people_routes.animals, number),
            ),
            command(BIN, _("Remove"), _("It asks first."), self._ask),
        ]

    def _ask(self) -> None:
        text = _("Stickers, medals, wins and bests will be gone for good. Past games will show a guest.")
        title = _("Remove {name}?").format(name=self._title.text)
        self.app.push(routes.loss, title, text, _("remove"), self._remove)

    def _remove(self) -> None:
        self.app.replace_all(people_routes.removing, self._number)

    def key(self, key: int) -> None:
        if key == B:
            self.app.replace(people_routes.names, self._number)
        else:
            super().key(key)
