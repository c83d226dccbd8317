"""The gardens and seatings that the network trains on."""

import numpy as np

from games.flower_shower.garden import MAX_WATER, Garden
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from workshop.train.jit import Ints
from workshop.train.sheet import new_sheet

_HOUSE_SHARE = 0.07  # for each of the two
_WILD_SHARE = 0.2


def _printable_rows(random: np.random.Generator) -> list[tuple[int, int]]:
    """Nine rows that dice can reach. Mostly, as on the printed sheets, the longer ones are further down."""
    droplets = np.repeat((1, 2, 3), 3) + (random.random(9) < 0.2)
    if random.random() < 0.5:
        droplets = random.choice((1, 2, 3, 4), 9, p=random.dirichlet((1.5, 1.5, 1.5, 1)))
    water = random.normal(random.normal(7, 0.6) * droplets, random.uniform(1, 3.3) * droplets**0.7)
    return list(zip(droplets, np.clip(np.rint(water).astype(int), 2 * droplets, 12 * droplets), strict=True))


def _wild_rows(random: np.random.Generator) -> list[tuple[int, int]]:
    """Any that the rules allow, often the same one over and over."""
    odd = []
    for droplets in random.integers(1, 5, random.choice((1, 2, 9))):
        water = random.integers(1, min(MAX_WATER, random.choice((13 * droplets, MAX_WATER))) + 1)
        odd.append((droplets, int(random.choice((int(water), 1, MAX_WATER), p=(0.8, 0.08, 0.12)))))
    share = random.choice((0.2, 0.5, 1))
    return [
        odd[at % len(odd)] if random.random() < share else row
        for at, row in enumerate(_printable_rows(random))
    ]


def random_garden(random: np.random.Generator, wild: bool) -> bytes:
    rows = _wild_rows(random) if wild else _printable_rows(random)
    bonuses = np.arange(3) if random.random() < 0.3 else random.permutation(3)
    data: list[int] = []
    for section in range(random.choice((1, 2, 3), p=(0.12, 0.38, 0.5))):
        data += (bonuses[section], *rows[3 * section], *rows[3 * section + 1], *rows[3 * section + 2])
    if random.random() < 0.5:
        data += (0, 0)
    elif wild:
        data += list(random.integers(1, MAX_WATER + 1, 2))
    else:
        data += (int(random.integers(12, 33)), int(random.integers(24, 45)))
    return bytes(data)


def training_sheets(random: np.random.Generator, count: int) -> Ints:
    """Empty sheets, half of them solo."""
    sheets = []
    for draw in random.random(count):
        if draw < 2 * _HOUSE_SHARE:
            garden = HOUSE_A if draw < _HOUSE_SHARE else HOUSE_B
        else:
            garden = random_garden(random, wild=draw > 1 - _WILD_SHARE)
        players = max(1, int(random.integers(-1, 5)))
        sheets.append(new_sheet(Garden(garden), players, int(random.integers(players))))
    return np.array(sheets)
