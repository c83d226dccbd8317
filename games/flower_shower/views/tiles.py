"""The tiles of art/garden, by name."""

GARDEN_ART = "/games/flower_shower/art/garden"

BLANK, WRITTEN, DROPLET = 0, 1, 15  # WRITTEN + the number
BUD, BLOOM, WILTED = 16, 20, 24  # BUD and BLOOM + red, purple, orange or blue
CAN = 25  # and the next
CLOVER_LEAF, CACTUS = 27, 29  # + 1 when watered evenly
LOCKED, READY, GONE = 31, 34, 37  # + the kind of bonus
SMALL_DIE = 39  # + the face
DARK_DIE, LIGHT_DIE, EYE, BULB, AT_MOST, AT_LEAST = range(46, 52)

OF_CATEGORY = (BLOOM, CLOVER_LEAF, CACTUS, BLOOM + 3)  # in the order of scoring.CATEGORIES
