"""Who still plays, and a seat for a late arrival."""

from __future__ import annotations

from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.routes import turn_to
from games.companion.pad.scoring import events
from games.companion.parts.storing import read_game
from lib.core.keys import SELECT, B
from lib.core.sound import SAD
from lib.languages import _, pgettext
from lib.people import routes
from lib.people.roster import GUEST, MOST_SEATS, read_table, sit_down, table_key
from lib.people.seating import Seating
from lib.ui.icons import PEOPLE, badge
from lib.ui.kit import FACE_ART, ICONS, load_art
from lib.ui.menu import FACE, Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Players(Menu):
    name = "pad-players"
    reopens = True

    def enter(self, has_joined: bool = False) -> None:
        """The picker has worked on the table that was last set up."""
        store, self._refusal = self.app.store, ""
        if has_joined:
            before, now = read_table(store, MANIFEST.key), read_table(store)
            if all(old in (GUEST, new) for old, new in zip(before, now)):
                sit_down(store, MANIFEST.key)
            else:
                self._refusal = _("That person plays already.")
        self._pad = pad = Pad(*read_game(store, MANIFEST.entry))
        table = Seating(store, bytes(pad.players), MANIFEST.key)
        pad.seat_people(table.names, table.faces)
        self.index = (pad.players - 1) % len(pad.sheet.cells) if has_joined else pad.seat
        self.faces = load_art(FACE_ART)
        page(self.group, _("Players"), ICONS, PEOPLE)
        self.build()

    def rows(self) -> list[Row]:
        sheet = self._pad.sheet
        rows = [self._seat_row(seat) for seat in range(len(sheet.cells))]
        self._refusal = ""
        note = _("They join the next team.") if sheet.teams else _("They start in this round.")
        return rows + [command(PEOPLE, _("Someone joins"), note, self._join)] * (sheet.people < MOST_SEATS)

    def _seat_row(self, seat: int) -> Row:
        plays = seat in self._pad.sheet.playing
        icon = badge(seat) + FACE * self._pad.faces[seat]
        kind = events.LEAVE if plays else events.COME_BACK
        value = pgettext("a seat", "plays") if plays else pgettext("a seat", "left")
        note = self._refusal or _("Who leaves cannot win.")
        return choice(icon, self._pad.names[seat], value, note, lambda _step: self._add(kind, seat))

    def _add(self, kind: int, seat: int = 0) -> None:
        pad = self._pad
        self._refusal = pad.add(events.event(kind, seat))
        if self._refusal:
            self.app.sound.play(SAD)
        elif pad.sheet.is_over:
            turn_to(self.app, pad, "result")
        else:
            pad.save(self.app.store)

    def _join(self) -> None:
        """As a guest, until the picker has seated someone."""
        store, person = self.app.store, self._pad.players
        self._add(events.JOIN)
        if not self._refusal:
            table = read_table(store, MANIFEST.key)[:person] + bytes([GUEST] * (MOST_SEATS - person))
            store.put(table_key(""), table)
            sit_down(store, MANIFEST.key)
            self.app.visit(routes.picker, person)

    def bookmark(self) -> tuple[bool]:
        return (True,)

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.app.play(MANIFEST)
        else:
            super().key(key)
