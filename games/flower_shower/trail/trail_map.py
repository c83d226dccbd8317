"""The map of one person's trail, a land at a time, with the medal that they have won in each place."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.trail.gardens import TRAIL_LENGTH, trail
from games.flower_shower.trail.land import BOTTOM, PLACES, SIZE, TOP, Land, corner
from games.flower_shower.trail.medals import medals_of, open_to
from games.flower_shower.views.tiles import MEDAL_ART
from lib.core.keys import SELECT, A, B, across, down
from lib.core.lights import HUES
from lib.languages import _, pgettext
from lib.match import HUMAN, new_log
from lib.people import routes
from lib.people.roster import GUEST, person, read_people
from lib.people.solo import soloist
from lib.play.seat_look import Portrait
from lib.play.starting import begin_match
from lib.ui.colours import CREAM, NAVY, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import FACE_ART, FLUSH_RIGHT, NOTE_Y, WIDTH, Text, drop, layer, load_art, rect, reveal, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MEDAL_SIZE = 13
_CLINK, _CREAK = (1319, 60, 1760, 200), (392, 60, 523, 60, 784, 120)


class TrailMap(Screen):
    """Left and right follow the path, and up and down change land. A plays, and SELECT picks who does."""

    name = "flower-trail"

    def enter(self, at: int = -1, has_won: bool = False) -> None:
        """It opens on the last open garden, or on the one that was just played, perhaps for a new medal."""
        group = self.group
        self.app.lights.off()
        self._gardens, self._art = list(trail()), load_art(MEDAL_ART)
        rect(group, NAVY, 0, 0, WIDTH, TOP)
        self._portrait = Portrait(group, load_art(FACE_ART), 2, 1)
        self._title = Text(group, 18, 1, width=16, colour=WHITE, font=BIG)
        self._count = Text(group, WIDTH - 42, 3, "", 8, WHITE, FLUSH_RIGHT)
        rect(group, CREAM, 0, BOTTOM, WIDTH, NOTE_Y - BOTTOM)
        for medal in range(3):
            sprite(group, self._art, 1 + medal, 17 + 46 * medal, BOTTOM)
        self._wanted = [Text(group, 33 + 46 * medal, BOTTOM + 1, width=3, font=BIG) for medal in range(3)]
        self._board = layer(group)
        layer(self._board)
        self._note, self._frame = note_line(group), Frame(group)
        self._take_up(soloist(self.app.store), at)
        if has_won:
            self.app.animate(self._award(at))

    def uncovered(self) -> None:
        who = soloist(self.app.store)
        self._take_up(who, self._at if who == self._who else -1)

    def _take_up(self, who: int, at: int) -> None:
        store = self.app.store
        self._who, self._open, self._first = who, open_to(store, who), -1
        self._medals, self._everybodys = medals_of(store, who), medals_of(store, GUEST)
        self._portrait.show(0, person(read_people(store), who)[1])
        won = TRAIL_LENGTH - list(self._medals).count(0)
        self._count.show(pgettext("8 letters", "{number} of {count}").format(number=won, count=TRAIL_LENGTH))
        self._point(self._open - 1 if at < 0 else at)

    def _show_place(self, number: int) -> None:
        self._land.show(number, number < self._open, self._medals[number], self._everybodys[number])

    def _point(self, number: int) -> None:
        self._at, garden, first = number, self._gardens[number], number - number % PLACES
        if first != self._first:
            drop(self._board)
            self._first, self._land = first, Land(layer(self._board), first)
            for place in range(first, first + PLACES):
                self._show_place(place)
        self._frame.around(*corner(number), SIZE, SIZE)
        self._title.show(f"{number + 1} " + _(garden.name))
        if number < self._open:
            self._note.show(_(garden.idea))
            self.legend = _("[A]play [SELECT]player [B]back")
        else:
            self._note.show(_("A medal in garden {number} opens it.").format(number=number))
            self.legend = _("[SELECT]player [B]back")
        for text, least in zip(self._wanted, garden.medals):
            text.show(str(least))

    def _award(self, number: int) -> Iterator[int]:
        """The medal lands on its place, and the next one comes out of the shadow."""
        app, (x, y), opens = self.app, corner(number), number + 2 == self._open
        medal = layer(self.group)
        sprite(medal, self._art, self._medals[number], 0, 0)
        self._land.show(number, True, 0, 0)
        if opens and (number + 1) % PLACES:
            self._land.show(number + 1, False, 0, 0)
        for scale in (4, 3, 2):
            size = _MEDAL_SIZE * scale
            medal.scale, medal.x = scale, max(0, min(x + (SIZE - size) // 2, WIDTH - size))
            medal.y = max(TOP, y + (SIZE - size) // 2)
            yield 600 if scale == 4 else 100
        reveal(medal, False)
        self._show_place(number)
        app.sound.play(_CLINK)
        app.lights.blink(HUES[0], 2)
        if opens:
            yield 600
            app.sound.play(_CREAK)
            self._point(number + 1)
            self._show_place(number + 1)

    def key(self, key: int) -> None:
        at = self._at
        if key == B:
            self.app.pop()
        elif key == SELECT:
            self.app.push(routes.solo_picker)
        elif key == A and at < self._open:
            log = new_log(bytes((HUMAN,)), self._gardens[at].data)
            begin_match(self.app, MANIFEST, log, bytes((self._who,)))
        elif step := across(key) + down(key) * PLACES:
            self._point((at + step) % TRAIL_LENGTH)
