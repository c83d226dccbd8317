"""The tiles of lib/art/icons, by name."""

NONE, SEAT = 0, 1  # SEAT + seat is the badge of one of the first five seats
PLAY, HOME, HELP, PEOPLE, BOT, DIE, DARK_DIE, FLOWER, HEART, SOUND, BULB, SCREEN = range(6, 18)
PENCIL, COMPUTER, YES, NO, CROWN, STAR, NO_STAR, CHART, NEXT, BATTERY, NO_SAVE = range(18, 29)
_SIXTH_SEAT = 29
BIN, PLUS, MINUS, MORE = range(32, 36)  # the bin means loss, and nothing else does
GLOVE, GLOBE = 36, 37


def badge(seat: int) -> int:
    """For up to eight seats."""
    return SEAT + seat if seat < 5 else _SIXTH_SEAT + seat - 5
