"""The list of everything that can be played.

A line is (save key, title, package, shown on the home menu). The package holds `setup.py`, opened
from the menu, `play.py`, opened by Continue, and `art/icon.pix` if it is on the home menu.
"""

MENU = (
    ("flower", "Flower Shower", "games.flower_shower", True),
    ("ouch", "Ouch!", "games.ouch", True),
    ("boxed", "Boxed games", "games.companion", True),  # only leads to others, so it has no save or play.py
    ("pad", "Dice & scores", "games.companion.pad", True),
    ("paper", "Flowers on paper", "games.companion.paper", False),
    ("cards", "Ouch! with cards", "games.companion.cards", False),
)
