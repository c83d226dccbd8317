"""The ready set-ups. A name has at most 12 letters and a note 27. Their order may change."""

from games.companion.pad.scoring import rules
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, FIVE_DICE, HEARTS, LOWEST, Rules

ANY_NUMBER = 0

# The rules, the usual number of players, and a note.
PRESETS = (
    (Rules("Any game", deals=True), ANY_NUMBER, "Highest wins, when you say."),
    (Rules("Darts 501", start=501, goal=DOWN_TO_ZERO, kind=DARTS), 2, "Count down to exactly 0."),
    (Rules("Darts 301", start=301, goal=DOWN_TO_ZERO, kind=DARTS), 2, "Count down to exactly 0."),
    (Rules("Hearts", target=100, goal=LOWEST, deals=True, kind=HEARTS), 4, "Ends at 100. Lowest wins."),
    (Rules("Rummy 500", target=500, deals=True), ANY_NUMBER, "Ends at 500. Highest wins."),
    (Rules("Golf", rounds=9, goal=LOWEST, deals=True), ANY_NUMBER, "Nine rounds. Lowest wins."),
    (Rules("Five dice", rounds=13, rolls=3, kind=FIVE_DICE), ANY_NUMBER, "Three rolls, 13 boxes."),
    (
        Rules("Farkle", target=10_000, rolls=rules.PUSH_YOUR_LUCK, kind=FARKLE),
        ANY_NUMBER,
        "Push your luck to 10000.",
    ),
)
