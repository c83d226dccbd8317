"""The end of a game: the scoring table's categories and the solo rating."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, MAX_DROPLETS, ORANGE
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet

CATEGORIES = (_("Flowers"), _("Clover"), _("Cacti"), _("Stalks"))

# The five titles are the game's own names for its ratings.
_RATINGS = (
    (75, _("You're raking it in!")),
    (60, _("You see the wood for the trees.")),
    (45, _("You're stopping to smell the roses.")),
    (30, _("You're a late bloomer.")),
)


def by_category(points: list[int]) -> list[int]:
    """A sheet's points, summed in the order of CATEGORIES."""
    return [sum(points[:CLOVER]), points[CLOVER], points[CACTI], points[ORANGE] + points[BLUE]]


def rating(score: int) -> tuple[int, str]:
    """A solo score's rank, from 1 to 5, and its title."""
    for place, (least, title) in enumerate(_RATINGS):
        if score >= least:
            return 5 - place, title
    return 1, _("You reap what you sow ...")


def next_rating(score: int) -> int | None:
    """The score that would earn one star more, if there is one more."""
    above = [least for least, _title in _RATINGS if least > score]
    return above[-1] if above else None


def is_perfect(sheet: Sheet) -> bool:
    """Whether every flower blooms, and the clover and the cacti each have three alike."""
    return all(
        sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS])
        if CLOVER <= line <= CACTI
        else sheet.points[line] > 0
        for line in sheet.garden.lines
        if line != CROSS
    )
