"""How a finished game stays on the screen: the winner above, and the scoring table below."""

from __future__ import annotations

from games.flower_shower.ending.score_view import draw_scores
from games.flower_shower.ending.scoring import by_category, is_perfect, rating
from games.flower_shower.garden import CROSS
from lib.languages import _
from lib.play.party import GRAND, HEIGHT, MERRY, QUIET, Party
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

# A solo game's title and cheer: on the trail by its medal, and elsewhere by its stars.
_BY_MEDAL = (
    (_("All watered"), QUIET),
    (_("A bronze medal!"), MERRY),
    (_("A silver medal!"), MERRY),
    (_("A gold medal!"), GRAND),
)
_BY_STARS = (
    (_("All watered"), QUIET),
    (_("It's growing"), QUIET),
    (_("A fine garden!"), MERRY),
    (_("A lovely garden!"), MERRY),
    (_("Five stars!"), GRAND),
)


def draw_final(
    group: Group, state: FlowerShower, seating: Seating, remark: str, medals: Sequence[int], medal: int
) -> Party:
    """On the trail, `medals` are the scores that the garden asks for, and `medal` is this game's."""
    winners, categories = state.winners(), 3 + state.garden.droplets[CROSS]
    rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
    points = [by_category(sheet.points)[:categories] for sheet in state.sheets]
    draw_scores(group, points, HEIGHT, seating.faces, medals)
    to_sheets = _("[<>]sheets") if state.players > 1 else _("[<>]sheet")
    note_line(group, remark + " " * (19 - len(remark)) + to_sheets)
    score = max(state.scores())
    title, line, cheer = verdict(seating.names, winners), points_text(score), GRAND
    if is_perfect(state.sheets[winners[0]]):
        title, line = _("A perfect garden!"), title if state.players > 1 else line
    elif state.players == 1:
        title, cheer = _BY_MEDAL[medal] if medals else _BY_STARS[rating(score)[0] - 1]
    return Party(group, winners, seating.faces, title, line, cheer)
