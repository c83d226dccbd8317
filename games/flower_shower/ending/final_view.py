"""How a finished game stays on the screen: the winner above, and the scoring table below."""

from __future__ import annotations

from games.flower_shower.ending.score_view import draw_scores
from games.flower_shower.ending.scoring import by_category, is_perfect
from games.flower_shower.garden import CROSS
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from games.flower_shower.rules import FlowerShower
    from lib.people.seating import Seating

_SOLO_TITLES = ("All watered!", "A bronze medal!", "A silver medal!", "A gold medal!")


def draw_final(
    group: Group, state: FlowerShower, seating: Seating, remark: str, medals: Sequence[int], medal: int
) -> Party:
    """On the trail, `medals` are the scores that the garden asks for, and `medal` is this game's."""
    winners, categories = state.winners(), 3 + state.garden.droplets[CROSS]
    rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
    points = [by_category(sheet.points)[:categories] for sheet in state.sheets]
    draw_scores(group, points, HEIGHT, seating.faces, medals)
    note_line(group, "%-19s[<>]sheet%s" % (remark, "s" * (state.players > 1)))
    title, line = verdict(seating.names, winners), points_text(max(state.scores()))
    if is_perfect(state.sheets[winners[0]]):
        title, line = "A perfect garden!", title if state.players > 1 else line
    elif state.players == 1:
        title = _SOLO_TITLES[medal]
    return Party(group, winners, seating.faces, title, line)
