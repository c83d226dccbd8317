"""The ready set-ups. A name is stored in English, in at most 12 letters. Their order may change."""

from games.companion.pad.scoring import rules
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, FIVE_DICE, HEARTS, LOWEST, Rules
from lib.languages import N_, _

ANY_NUMBER = 0
_DARTS = _("Count down to exactly 0.")
_HEARTS = Rules(N_("Hearts"), target=100, goal=LOWEST, deals=True, kind=HEARTS)
_FARKLE = Rules(N_("Farkle"), target=10_000, rolls=rules.PUSH_YOUR_LUCK, kind=FARKLE)

# The rules, the usual number of players, and a note.
PRESETS = (
    (Rules(N_("Any game"), deals=True), ANY_NUMBER, _("Highest wins, when you say.")),
    (Rules(N_("Darts 501"), start=501, goal=DOWN_TO_ZERO, kind=DARTS), 2, _DARTS),
    (Rules(N_("Darts 301"), start=301, goal=DOWN_TO_ZERO, kind=DARTS), 2, _DARTS),
    (_HEARTS, 4, _("Ends at 100. Lowest wins.")),
    (Rules(N_("Rummy 500"), target=500, deals=True), ANY_NUMBER, _("Ends at 500. Highest wins.")),
    (Rules(N_("Golf"), rounds=9, goal=LOWEST, deals=True), ANY_NUMBER, _("Nine rounds. Lowest wins.")),
    (Rules(N_("Five dice"), rounds=13, rolls=3, kind=FIVE_DICE), ANY_NUMBER, _("Three rolls, 13 boxes.")),
    (_FARKLE, ANY_NUMBER, _("Push your luck to 10000.")),
)
