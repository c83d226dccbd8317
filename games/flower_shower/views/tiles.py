"""The art of Flower Shower, and the tiles of art/garden by name."""

GARDEN_ART = "/games/flower_shower/art/garden"
CURSOR_ART = "/games/flower_shower/art/cursor"
SIGN_ART = "/games/flower_shower/art/signs"
DICE_ART = "/lib/art/dice"
LIGHT_STYLE, DARK_STYLE = 0, 7  # its tiles: the die in the air, then its faces

BLANK, WRITTEN, DROPLET, LIT_DROPLET = 0, 1, 15, 48  # WRITTEN + the number
BUD, BLOOM = 16, 20  # + red, purple, orange or blue
WILTED, DROOPING = 24, 31  # a plant droops once its line can no longer be met
CAN, LOST_CAN, FULL_CAN, SPILT_CAN = 25, 32, 44, 46  # the left half; + 1 for the right
CLOVER_LEAF, CACTUS = 27, 29  # + 1 when watered evenly
BONUS = 34  # + its kind
CAN_RAISED, CAN_POURING, FENCE, DARK_DIE, LIGHT_DIE, EYE, BULB = range(37, 44)

OF_CATEGORY = (BLOOM, CLOVER_LEAF, CACTUS, BLOOM + 3)  # in the order of scoring.CATEGORIES

MEDAL_ART = "/games/flower_shower/art/medals"
FLAG = 3  # of that art; + the medal
