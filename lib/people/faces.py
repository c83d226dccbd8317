"""The tiles of lib/art/faces: a blank, the people's animals, and then each rival in each of its moods."""

NO_FACE, ANIMALS, FIRST_RIVAL = 0, 12, 13
CALM, GLAD, GLUM, MOODS = 0, 1, 2, 3
