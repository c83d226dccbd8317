"""The art of Flower Shower, and the tiles of art/garden by name."""

GARDEN_ART = "/games/flower_shower/art/garden"
CURSOR_ART = "/games/flower_shower/art/cursor"
SIGN_ART = "/games/flower_shower/art/signs"
STALK_ART = "/games/flower_shower/art/stalks"

BLANK, WRITTEN, DROPLET = 0, 1, 15  # WRITTEN + the number
BUD, BLOOM, WILTED = 16, 20, 24  # BUD and BLOOM + red, purple, orange or blue
CAN = 25  # its left half; + 1 for the right
CLOVER_LEAF, CACTUS = 27, 29  # + 1 when watered evenly
DROOPING, LOST_CAN = 31, 32  # of a row that can no longer be met
BONUS = 34  # + its kind
CAN_RAISED, CAN_POURING, FENCE = 37, 38, 39
SMALL_DIE = 39  # + the face
DARK_DIE, LIGHT_DIE, EYE, BULB, AT_MOST, AT_LEAST = range(46, 52)

OF_CATEGORY = (BLOOM, CLOVER_LEAF, CACTUS, BLOOM + 3)  # in the order of scoring.CATEGORIES

MEDAL_ART = "/games/flower_shower/art/medals"
PADLOCK = 4  # of that art, after an open garden and the three medals
