"""The set-up of a game that the device plays: who is playing, and the game's own options, on one screen."""

from __future__ import annotations

from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.match import HINTED, HUMAN, new_log, read_setup
from lib.paused.listing import every_unfinished
from lib.people import routes as people_routes
from lib.people.own import set_little
from lib.play.choosing.table import Table
from lib.play.choosing.view import LINES, SetupView
from lib.results.last_game import last_log
from lib.route import route
from lib.screens import routes
from lib.ui.icons import BULB, CROWN, HEART, HELP, MINUS, MORE, NEXT, PLAY, PLUS, badge
from lib.ui.kit import load_art
from lib.ui.page import page
from lib.ui.rows import FACE, choice, command
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.ui.rows import Row

_further_rows = route("lib.play.choosing.further.FurtherRows")
_KINDS = (
    _("{name} sits here."),
    _("{name} is an easy bot."),
    _("{name} is a steady bot."),
    _("{name} is the best bot."),
)


class Setup(Screen):
    """The directions move, A runs a button or picks who sits in a seat, and SELECT on a face opens its album.

    It opens on the choices of the last game. Rows that find no room go behind More.
    """

    manifest: Manifest
    options: bytes
    flags = 0
    has_little_kids = False
    reopens = True
    _left_seats: list[int] = []

    def enter(self, choices: bytes = b"", index: int = -1, offers: bool = True) -> None:
        """After a visit, the arguments are the bookmark."""
        store, game = self.app.store, self.manifest
        self._choices, self._offers = choices, offers and self._is_new_device()
        self._paused = [key for each, key in every_unfinished(store) if each == game.key]
        self._has_last_game = bool(last_log(store, game.key))
        page(self.group, _("Who is playing?"), load_art(game.icon()))
        self._view = SetupView(self.group)
        self.recall()
        self._lay_out()
        self._point(index if index >= 0 else self._first_button + bool(self._paused))

    def _is_new_device(self) -> bool:
        keys = [game.key + "-setup" for game in self.app.menu if game.rules] + ["history", "results"]
        return not any(self.app.store.get(key) for key in keys)

    def bookmark(self) -> tuple[bytes, int, bool]:
        return new_log(bytes(self.seats), self.options, self.flags), self.index, self._offers

    def recall(self) -> None:
        """Take the choices of the last game."""
        read, key = self.app.store.read, self.manifest.key + "-setup"
        seats, self.options, self.flags = (
            self._parse(self._choices) if self._choices else read(key, self._parse)
        )
        self.seats, self.players = list(seats), len(seats)
        self._table = Table(self.app.store, self.seats, self._offers)

    def _parse(self, log: bytes) -> tuple[bytes, bytes, int]:
        manifest = self.manifest
        if not log:  # a first game
            return bytes(min(max(2, manifest.players[0]), manifest.players[1])), manifest.options[0], 0
        seats, options, _ = read_setup(log)
        manifest.load_rules()(len(seats), options)
        return seats, options, log[0] & ~HINTED

    def option_rows(self) -> list[Row]:
        """The choices that matter most. It is called after every change, and before the other rows."""
        return []

    def extra_rows(self) -> list[Row]:
        """Other ways to play, with labels of up to 13 letters."""
        return []

    def late_rows(self) -> list[Row]:
        """Rare options, which are behind More."""
        return []

    def person_rows(self, seat: int) -> list[Row]:
        """For the page of Little kids: what else evens the game out for this seat."""
        return []

    def left_out(self) -> str:
        """The topics of the help that these choices make pointless."""
        return ""

    def people(self) -> list[int]:
        """Each seat's person; 0 for a guest or a bot."""
        return self._table.people

    def seats_a_little_kid(self) -> bool:
        return any(self._table.little)

    def _arrange(self) -> tuple[list[list[Row]], list[Row]]:
        """The lines of the screen, and the rows behind More."""
        app, game, lesson = self.app, self.manifest, self.manifest.lesson
        note = _("Start a game of {game}").format(game=_(game.title))
        buttons = [command(PLAY, _("New game"), note, self.start)]
        last = [
            command(CROWN, _("Last game"), _("See its scores again."), self._show_last)
        ] * self._has_last_game
        if self._paused:
            buttons.append(command(NEXT, _("Continue"), _("Back to an unfinished game."), self._carry_on))
        elif last:
            buttons.append(last.pop())
        rows = self.option_rows() + self.extra_rows()
        if lesson:
            rows.append(
                command(BULB, _("First lesson"), _("Learn it by playing."), lambda: app.visit(lesson, False))
            )
        if self.has_little_kids:
            rows.append(command(HEART, _("Little kids"), _("Make it easier for someone."), self._little_kids))
        rows += last + [command(HELP, _("How to play"), _("The rules in a few pages."), self._help)]
        late, lines = self.late_rows(), [buttons]
        more = command(MORE, _("More"), _("All the other options."), self._more)
        for kept in range(len(rows), -1, -1):
            lines = [buttons] + _in_lines(rows[:kept] + [more] * bool(late or kept < len(rows)))
            if len(lines) <= LINES:
                break
        return lines, rows[kept:] + late

    def _lay_out(self) -> None:
        table, (fewest, most) = self._table, self.manifest.players
        lines = self._arrange()[0]
        may_grow, may_shrink = self.players < most, self.players > fewest
        self.shown = [self._seat_row(seat) for seat in range(self.players)]
        self.shown += [command(PLUS, "+", _("One more player."), lambda: self._resize(1))] * may_grow
        self.shown += [command(MINUS, "-", _("One player fewer."), lambda: self._resize(-1))] * may_shrink
        self._boxes = self._view.show_seats(
            list(zip(table.names, table.faces, table.little)), may_grow, may_shrink
        )
        self._first_button = len(self.shown)
        self.lines = [list(range(len(self.shown)))]  # of places in `shown`
        for at, rows in enumerate((lines + [[]] * LINES)[:LINES]):
            self._boxes += self._view.show_line(at, rows)
            self.lines += [list(range(len(self.shown), len(self._boxes)))] * bool(rows)
            self.shown += rows

    def update(self) -> None:
        """Show the seats and the rows afresh."""
        self._table = Table(self.app.store, self.seats, self._offers)
        self._lay_out()
        self._point(self.index)

    def uncovered(self) -> None:
        self._paused = [key for each, key in every_unfinished(self.app.store) if each == self.manifest.key]
        self.update()

    def point_at_start(self) -> None:
        self._point(self._first_button)

    def _point(self, index: int) -> None:
        self.index = index = min(index, len(self.shown) - 1)
        value, note = self.shown[index][2:4]
        self._view.point(self._boxes[index], note)
        self.legend = _("[<>]change [^]move [B]back") if value else _("[A]choose [@]move [B]back")
        if self._has_album():
            self.legend = _("[A]change[SELECT]stickers[B]back")

    def _has_album(self) -> bool:
        return (
            self.index < self.players and bool(self._table.faces[self.index]) and not self.seats[self.index]
        )

    def key(self, key: int) -> None:
        index, (_, _, value, _, handler) = self.index, self.shown[self.index]
        at = [index in line for line in self.lines].index(True)
        line = self.lines[at]
        if key == B:
            self.app.pop()
        elif key == SELECT and self._has_album():
            self._take_offers()
            self.app.visit(people_routes.album, self.people()[index])
        elif value and (key == A or across(key)):
            handler(across(key) or 1)
            self._lay_out()
            self._point(index)
        elif key == A:
            handler()
        elif across(key):
            self._point(line[(line.index(index) + across(key)) % len(line)])
        elif down(key):
            target = self.lines[(at + down(key)) % len(self.lines)]
            self._point(target[min(line.index(index), len(target) - 1) if at else 0])

    def _seat_row(self, seat: int) -> Row:
        name, kind = self._table.names[seat], self.seats[seat]

        def seat_taken(kind: int) -> None:
            self.seats[seat] = kind
            self._offers &= bool(Table(self.app.store, self.seats, False).faces[seat])  # a guest is wanted
            self.uncovered()

        is_free = bool(self._table.faces[seat]) and not (kind or self.people()[seat])
        note = _KINDS[kind].format(name=name)
        return command(
            badge(seat),
            name,
            note,
            lambda: self.app.push(people_routes.picker, seat, kind, seat_taken, is_free),
        )

    def _resize(self, step: int) -> None:
        """A seat that comes back is of the kind that it was. The cursor stays on its sign, if that stays."""
        self.players += step
        every = self.seats + self._left_seats + [HUMAN]
        self.seats, self._left_seats = every[: self.players], every[self.players : self.manifest.players[1]]
        self.update()
        labels, sign = [row[1] for row in self.shown], "+" if step > 0 else "-"
        self._point(
            labels.index(sign, self.players) if sign in labels[self.players :] else self._first_button
        )

    def _take_offers(self) -> None:
        self._table.take_offers(self.app.menu)
        self.update()

    def _more(self) -> None:
        self.app.push(_further_rows, _("More"), MORE, lambda: self._arrange()[1])

    def _little_kids(self) -> None:
        self._take_offers()
        self.app.push(_further_rows, _("Little kids"), HEART, self._little_rows)

    def _little_rows(self) -> list[Row]:
        self._table = Table(self.app.store, self.seats, False)
        self.option_rows()
        return [
            row for seat in range(self.players) for row in [self._little_row(seat)] + self.person_rows(seat)
        ]

    def _little_row(self, seat: int) -> Row:
        store, number, table = self.app.store, self.people()[seat], self._table
        icon, name = FACE * table.faces[seat] or badge(seat), table.names[seat]
        if not number:
            return command(icon, name, _("A picks a person for this seat."), self._seat_row(seat)[4])
        is_on = table.little[seat]
        note = _("It follows them to every game.")
        return choice(
            icon,
            name,
            _("little") if is_on else _("big"),
            note,
            lambda _: set_little(store, number, not is_on),
        )

    def _help(self) -> None:
        self.app.visit(routes.help_pages, self.manifest.file("help.txt") + self.left_out())

    def _show_last(self) -> None:
        self.app.go(self.manifest.scores or self.manifest.setup)

    def _carry_on(self) -> None:
        if self._paused != [self.manifest.key]:
            self.app.visit(routes.paused_games, self.manifest.key)
        else:
            self.app.play(self.manifest)

    def starting_logs(self) -> tuple[bytes, bytes]:
        """The match's, and the one that the next set-up opens on. They differ by what the people bring."""
        log = self.bookmark()[0]
        return log, log

    def start(self) -> None:
        """Save a fresh game and open it."""
        from lib.play.starting import begin_match

        app, game = self.app, self.manifest
        self._table.take_offers(self.app.menu)
        self._table = Table(app.store, self.seats, False)
        self.option_rows()
        is_first = not (app.store.get(game.key + "-setup") or app.store.get(game.key))
        log, choices = self.starting_logs()

        def on_start() -> None:
            app.store.put(game.key + "-setup", choices)
            if is_first and game.lesson and HUMAN in self.seats:
                app.go(route("lib.screens.lesson_offer.LessonOffer"), game)

        begin_match(app, game, log, bytes(self.people()), on_start)


def _in_lines(rows: list[Row]) -> list[list[Row]]:
    """A choice takes a line, and commands go two to a line."""
    lines: list[list[Row]] = []
    for row in rows:
        if lines and len(lines[-1]) == 1 and not (row[2] or lines[-1][0][2]):
            lines[-1].append(row)
        else:
            lines.append([row])
    return lines
