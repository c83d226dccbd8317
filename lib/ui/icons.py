"""The tiles of lib/art/icons, by name."""

NONE, SEAT = 0, 1  # SEAT + seat is that seat's badge
PLAY, HOME, HELP, PEOPLE, BOT, DIE, DARK_DIE, FLOWER, HEART, SOUND, BULB, SCREEN = range(6, 18)
PENCIL, COMPUTER, YES, NO, CROWN, STAR, NO_STAR, CHART, NEXT, BATTERY, NO_SAVE = range(18, 29)
