"""The gardens that a challenge can name."""

from __future__ import annotations

from games.flower_shower.challenge.codes import SEEDS
from games.flower_shower.houses import HOUSES
from games.flower_shower.trail.gardens import trail_garden


def garden_of(number: int) -> tuple[str, bytes]:
    """Its name and bytes."""
    at = number // SEEDS
    if at < len(HOUSES):
        return HOUSES[at]
    garden = trail_garden(at - len(HOUSES))
    return garden.name, garden.data
