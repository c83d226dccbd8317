"""The end of a game of Ouch!"""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.feats import feats
from games.ouch.rules import GENTLE
from games.ouch.views.harvest import Harvest
from games.ouch.views.score_view import draw_scores
from games.ouch.views.sounds import SAFE, VICTORY
from games.ouch.views.tiles import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.languages import N_, _, ngettext
from lib.play.finale import Finale
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM, NAVY, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group


class Scores(Finale):
    """In a gentle game only flowers count, so they stay in place of a table."""

    name = "ouch-scores"
    manifest = MANIFEST
    tune = VICTORY

    def label(self) -> str:
        return N_("Ouch! for kids") if self.match.state.options & GENTLE else ""

    def best_at(self) -> str:
        return self.label() or super().best_at()

    def feats(self) -> list[list[object]]:
        return feats(self.match)

    def passed_on(self, options: bytes) -> bytes:
        """Gloves move up with their owners."""
        return options[:1] + options[2:] + options[1:2]

    def count_up(self, group: Group) -> Iterator[int]:
        state, play = self.match.state, self.app.sound.play
        rect(group, NAVY, 0, 0, WIDTH, HEIGHT)
        harvest = Harvest(group, HEIGHT, state.hands, self.seating.faces)
        picture = sprite(layer(group, 8, 8, 2), harvest.art, ANY_FLOWER, 0, 0)
        title = Text(group, 36, 13, _("Count the flowers!"), 19, WHITE, CENTRED, BIG)
        yield 600
        for seat in range(state.players):
            self.app.lights.turn(seat, state.players)
            for count in harvest.flowers(seat):
                play((440 + 40 * count, 50))
                yield 280 if state.options & GENTLE else 70
            yield 400
        table = state.score_table()
        bonuses = (1, BOUQUET_TILE, _("Each bouquet: +4")), (2, MOST_RED, _("The most red: +5"))
        for column, tile, words in bonuses:
            if any(row[column] for row in table):
                put(picture, 0, tile)
                title.show(words)
                yield 500
                for total, row in zip(harvest.totals, table):
                    total.show(str(sum(row[: column + 1])))
                play(SAFE)
                yield 700

    def draw(self, group: Group) -> Party:
        state, faces = self.match.state, self.seating.faces
        winners, best = state.winners(), max(state.scores())
        if state.options & GENTLE:
            line = ngettext("{count} flower", "{count} flowers", best).format(count=best)
            harvest = Harvest(group, HEIGHT, state.hands, faces)
            for seat in range(state.players):
                list(harvest.flowers(seat))
        else:
            line = points_text(best)
            rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
            draw_scores(group, state.score_table(), HEIGHT, faces)
            cause = _("Eight cards ended the game.") if any(state.pile) else _("The pile ran out.")
            note_line(group, self.last_word() or cause)
        if all(seat in self.asked for seat in winners):  # several faces leave less room
            line = (_("{score}, with hints") if len(winners) == 1 else _("{score}, hints")).format(score=line)
        return Party(group, winners, faces, verdict(self.seating.names, winners), line)
