"""The tiles of art/flowers and art/things, by name."""

ANY_FLOWER, BOUQUET_TILE, MOST_RED, NO_FLOWER = range(4, 8)  # of flowers, after the four colours
SNAKE_TILE, FENNEC_TILE, BOX_TILE, PILE_TILE, HAPPY_TILE, HURT_TILE = range(6)
POISON_TILE, GLOVE_TILE, TENSE_TILE, FLAG_TILE = range(6, 10)
