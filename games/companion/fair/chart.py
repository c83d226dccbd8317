"""Each face's count against the range that fair dice would give, and the verdict."""

from __future__ import annotations

from games.companion.fair.verdict import ENOUGH_ROLLS, fair_range, judge
from games.companion.views.figures import figure, spread
from lib.core.keys import SELECT, A, B
from lib.core.sound import RATTLE
from lib.languages import _, ngettext
from lib.screens import routes
from lib.ui.colours import BROWN, GREEN, LIME, SAND, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import DIE, FLOWER, HELP, NO, YES
from lib.ui.kit import CENTRED, FLUSH_RIGHT, ICONS, NOTE_Y, WIDTH, Text, load_art, put, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HANDFUL = 60
TOP, PITCH, VERDICT_Y, _LETTERS = 28, 11, 94, 31
TRACK_X, BAND_X, BAND_WIDTH = 64, 83, 56
_VERDICTS = (
    (DIE, _("Too few rolls to tell"), ""),
    (YES, _("They look fair"), _("Uneven counts are normal.")),
    (HELP, _("A bit unusual: roll on"), _("1 in 20 fair dice do this.")),
    (NO, _("They do not look fair"), _("1 in 1000 fair dice do this")),
)


class Chart(Screen):
    """A rolls a handful more, SELECT explains, and B goes back."""

    name = "fair-dice"
    legend = _("[A]roll {count} [SELECT]help [B]back").format(count=HANDFUL)

    def enter(self) -> None:
        group = self.group
        page(group, _("Are the dice fair?"), load_art("/games/companion/fair/art/icon"))
        rect(group, WHITE, TRACK_X, TOP, WIDTH - TRACK_X, 6 * PITCH)
        rect(group, LIME, BAND_X, TOP, BAND_WIDTH, 6 * PITCH)
        rect(group, SAND, 0, VERDICT_Y, WIDTH, NOTE_Y - VERDICT_Y)
        self._range = Text(group, 2, TOP - 10, "", _LETTERS, GREEN, FLUSH_RIGHT)
        art = load_art("/games/companion/fair/art/dice")
        self._rows = []
        for y in range(TOP, TOP + 6 * PITCH, PITCH):
            rect(group, BROWN, TRACK_X, y + 5, WIDTH - TRACK_X, 1)
            die, count = sprite(group, art, 0, 2, y), figure(group, 13, y + 2, 8, 1, CENTRED)
            self._rows.append((die, count, sprite(group, ICONS, 0, 0, y - 1)))
        self._icon = sprite(group, ICONS, DIE, 2, VERDICT_Y + 1)
        self._verdict = Text(group, 17, VERDICT_Y, width=23, font=BIG)
        self._note = note_line(group)
        self._paint()

    def _paint(self) -> None:
        counts = self.app.dice.counts()
        rolls, (low, high) = sum(counts), fair_range(sum(counts))
        total = ngettext("{count} roll", "{count} rolls", rolls).format(count=rolls)
        normal = _("normal: {fewest} to {most}").format(fewest=low, most=high) * (rolls > 0)
        self._range.show(spread(total, normal, _LETTERS) if len(total + normal) < _LETTERS else normal)
        for face, (die, text, mark) in enumerate(self._rows):
            count = counts[face]
            put(die, 0, 1 + face)
            text.show(str(count))
            put(mark, 0, FLOWER if low <= count <= high else NO)
            # The band keeps its width, so that a million rolls show as clearly as ten.
            x = BAND_X + (2 * (count - low) + 1) * BAND_WIDTH // (2 * (high - low + 1))
            mark.x = min(max(TRACK_X, x - 6), WIDTH - 12)
        icon, words, note = _VERDICTS[judge(counts)]
        put(self._icon, 0, icon)
        self._verdict.show(words)
        more = ngettext("It takes {count} more.", "It takes {count} more.", ENOUGH_ROLLS - rolls)
        self._note.show(note or more.format(count=ENOUGH_ROLLS - rolls))

    def key(self, key: int) -> None:
        app = self.app
        if key == A:
            for _roll in range(HANDFUL):
                app.dice.roll()
            app.sound.play(RATTLE)
            app.animate(self._tumble())
        elif key == SELECT:
            app.push(routes.help_pages, "/games/companion/fair/help.txt")
        elif key == B:
            app.pop()

    def _tumble(self) -> Iterator[int]:
        self._verdict.show(_("Rolling..."))
        for frame in range(5):
            for face, (die, _text, _mark) in enumerate(self._rows):
                die[0] = 0 if frame % 2 else 1 + (face * 5 + frame) % 6
            yield 60
        self._paint()
