"""The two gardens that every device has. garden/ says what their bytes mean."""

from lib.languages import N_

NUDGE, IGNORE, REROLL = 0, 1, 2  # the bonuses

HOUSE_A = bytes((NUDGE, 1, 5, 1, 7, 1, 9, IGNORE, 2, 11, 2, 14, 2, 17, REROLL, 3, 17, 3, 21, 3, 25, 0, 0))
HOUSE_B = bytes((NUDGE, 1, 6, 1, 8, 2, 12, IGNORE, 2, 13, 2, 16, 3, 22, 20, 36))
HOUSES = ((N_("House A"), HOUSE_A), (N_("House B"), HOUSE_B))
