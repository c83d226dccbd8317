"""The base of a companion mode's set-up: continuing, starting, the last game, the players, and help."""

from __future__ import annotations

from lib.languages import _
from lib.people import routes as people_routes
from lib.people.seating import Seating
from lib.screens import routes
from lib.ui.icons import CROWN, HELP, NEXT, PEOPLE, PLAY, badge
from lib.ui.kit import FACE_ART, load_art
from lib.ui.menu import FACE, Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.ui.menu import Row


class NewGame(Menu):
    manifest: Manifest
    players = 2
    start_note, last_note = _("Play with the choices below."), _("See its scores again.")
    players_note = _("people or bots")
    help_label, help_note = _("How to play"), _("The rules in a few pages.")

    def enter(self) -> None:
        page(self.group, _(self.manifest.title), load_art(self.manifest.icon()))
        self.faces = load_art(FACE_ART)
        self.recall()
        self.build()

    def recall(self) -> None:
        """Take the choices of the last game."""
        raise NotImplementedError

    def is_unfinished(self) -> bool:
        raise NotImplementedError

    def has_last_game(self) -> bool:
        raise NotImplementedError

    def show_last_game(self) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """Save a fresh game and open it."""
        raise NotImplementedError

    def choices(self) -> list[Row]:
        """The rows between the players and the help."""
        return self.seat_rows()

    def seat_rows(self, seating: Seating | None = None) -> list[Row]:
        """For `choices`: who sits where. A game that starts takes these people with `roster.sit_down`."""
        seating = seating or Seating(self.app.store, bytes(self.players))
        return [
            self._person_row(seat, seating.names[seat], seating.faces[seat]) for seat in range(self.players)
        ]

    def _person_row(self, seat: int, name: str, face: int) -> Row:
        return command(
            badge(seat) + FACE * face,
            name,
            _("A picks who sits here."),
            lambda: self.app.push(people_routes.picker, seat),
        )

    def rows(self) -> list[Row]:
        rows = [command(PLAY, _("New game"), self.start_note, self._ask)]
        if self.is_unfinished():
            rows.insert(0, command(NEXT, _("Continue"), _("Back to the unfinished game."), self.carry_on))
        elif self.has_last_game():
            rows.append(command(CROWN, _("Last game"), self.last_note, self.show_last_game))
        fewest, most = self.manifest.players
        note = _("{fewest} to {most}, {who}.").format(fewest=fewest, most=most, who=self.players_note)
        rows.append(choice(PEOPLE, _("Players"), self.players, note, self.change_players))
        return rows + self.choices() + [command(HELP, self.help_label, self.help_note, self._help)]

    def change_players(self, step: int) -> None:
        fewest, most = self.manifest.players
        self.players = fewest + (self.players - fewest + step) % (most - fewest + 1)

    def carry_on(self) -> None:
        self.app.store.offer(self.manifest.key, True)
        self.app.play(self.manifest)

    def left_out(self) -> str:
        """The topics of the help that these choices make pointless."""
        return ""

    def _help(self) -> None:
        self.app.visit(routes.help_pages, self.manifest.file("help.txt") + self.left_out())

    def at_stake(self) -> str:
        """What a new game would destroy, if anything."""
        game = _(self.manifest.title)
        return _("Your unfinished game of {game}").format(game=game) if self.is_unfinished() else ""

    def _ask(self) -> None:
        if what := self.at_stake():
            text = _("{what} will be gone for good.").format(what=what)
            self.app.push(routes.loss, _("Start a new game?"), text, _("new game"), self.start)
        else:
            self.start()
