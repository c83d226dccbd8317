"""What a finished game means beyond its scores: bests, medals and stickers."""

from __future__ import annotations

from games.flower_shower.ending.scoring import is_perfect, rating
from games.flower_shower.garden import BLUE, CACTI, CLOVER, MAX_DROPLETS, ORANGE
from games.flower_shower.garden.store import best_score, offer_score
from games.flower_shower.trail.gardens import trail_garden, trail_number
from games.flower_shower.trail.medals import GOLD, award, medal_for, open_to
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet
    from lib.match import Match
    from lib.saves.store import Store

    # The garden's number, the scores that its medals need, this game's medal, and whether that is new.
    OnTrail = tuple[int, tuple[int, ...], int, bool]


def compare(store: Store, match: Match, just_ended: bool) -> str:
    """A few words on a solo score. It also keeps a new best."""
    score, best = match.state.scores()[0], best_score(store, match.options)
    if just_ended and offer_score(store, match.options, score):
        return (
            _("A score to beat!") if best is None else _("A new best!") if score > 0 else _("Getting better")
        )
    return "" if best is None else _("Best score: {score}").format(score=best)


def on_trail(store: Store, match: Match, who: int, just_ended: bool) -> OnTrail | None:
    """For a solo game, if its garden is open on this person's trail. It also keeps a new medal."""
    number = trail_number(match.options)
    if not 0 <= number < open_to(store, who):
        return None
    garden = trail_garden(number)
    medal = 0 if match.hinted else medal_for(garden, match.state.scores()[0])
    return number, garden.medals, medal, just_ended and award(store, who, number, medal)


def feats(sheet: Sheet, medal: int) -> list[object]:
    """In the order of stickers.txt."""
    alike = [sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS]) for line in (CLOVER, CACTI)]
    return [
        alike[0],
        alike[1],
        sheet.won,
        all(sheet.points[line] > 0 for line in sheet.garden.lines if line < CLOVER),
        sheet.points[ORANGE] > 0 and sheet.points[BLUE] > 0,
        rating(sheet.score)[0] == 5,
        is_perfect(sheet),
        medal == GOLD,
    ]
