"""A garden's medals, and the reasons for which a garden is refused."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from games.flower_shower.garden import CLOVER, Garden
from pocket_garden.arena import GAMES, play

Scores = Mapping[str, Sequence[int]]
"""Solo scores, by bot."""

TARGETS = {"bronze": ("steady", 0.75), "silver": ("best", 0.80), "gold": ("best", 0.40)}
"""For each medal: a bot, and the share of its games that should reach it."""
TOLERANCE = 0.05
LEAST_GAP = 5  # one exact row
LEAST_LEAD = 5
MOST_BY_CHANCE = 0.05


@dataclass(frozen=True)
class Measurement:
    """`shares` are from games that had no part in choosing the medals. A sound garden has no `faults`."""

    medals: tuple[int, ...]
    shares: tuple[float, ...]
    faults: tuple[str, ...]


def solo_scores(garden: bytes, bot: str, seed: int, games: int) -> list[int]:
    """The very games that `pocket-garden arena` plays with this seed."""
    return [play(GAMES["flower-shower"], garden, [bot], seed, number).scores[0] for number in range(games)]


def share(scores: Sequence[int], threshold: int) -> float:
    return sum(score >= threshold for score in scores) / len(scores)


def nearest_threshold(scores: Sequence[int], target: float) -> int:
    """Scores are lumpy, so no threshold need meet the target. Of two equally near, the lower is taken."""
    return min(sorted(set(scores)), key=lambda threshold: round(abs(share(scores, threshold) - target), 9))


def measure(garden: bytes, seed: int, games: int) -> Measurement:
    """Chooses the medals on `seed`, and verifies them on the next."""
    chosen_on = {bot: solo_scores(garden, bot, seed, games) for bot in ("steady", "best")}
    held_out = {bot: solo_scores(garden, bot, seed + 1, games) for bot in ("steady", "best", "random")}
    return judge(garden, chosen_on, held_out)


def judge(garden: bytes, chosen_on: Scores, held_out: Scores) -> Measurement:
    medals = tuple(nearest_threshold(chosen_on[bot], target) for bot, target in TARGETS.values())
    shares = tuple(
        share(held_out[bot], medal) for (bot, _), medal in zip(TARGETS.values(), medals, strict=True)
    )
    faults = (
        *unreachable_cans(Garden(garden)),
        *_medal_faults(medals, shares),
        *_choice_faults(medals[0], held_out),
    )
    return Measurement(medals, shares, faults)


def unreachable_cans(garden: Garden) -> Iterator[str]:
    """By two dice alone: a bonus may never be won."""
    for droplets, water in zip(garden.droplets[:CLOVER], garden.water[:CLOVER], strict=True):
        if not 2 * droplets <= water <= 12 * droplets:
            yield f"the dice cannot fill the row {droplets}x{water}"


def _medal_faults(medals: Sequence[int], shares: Sequence[float]) -> Iterator[str]:
    if medals[0] < 1:
        yield f"bronze would be given for {medals[0]} points"
    if min(higher - lower for lower, higher in pairwise(medals)) < LEAST_GAP:
        yield f"the medals lie fewer than {LEAST_GAP} points apart"
    for (medal, (bot, target)), reached in zip(TARGETS.items(), shares, strict=True):
        if round(abs(reached - target), 9) > TOLERANCE:
            yield f"{bot} reaches {medal} in {reached:.0%} of its games, not in {target:.0%}"


def _choice_faults(bronze: int, scores: Scores) -> Iterator[str]:
    if (lead := fmean(scores["best"]) - fmean(scores["steady"])) < LEAST_LEAD:
        yield f"choices hardly matter: best leads steady by {lead:.1f} points"
    if (by_chance := share(scores["random"], bronze)) > MOST_BY_CHANCE:
        yield f"choices hardly matter: random play reaches bronze in {by_chance:.1%} of its games"
