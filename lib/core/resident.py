"""The code that stays loaded: the main loop, and what every game would otherwise have to load again."""

from lib import UNLINKED
from lib.core.app import App as App
from lib.core.stack import drop_constructors as drop_constructors
from lib.game import State
from lib.play.turns import Turns

if UNLINKED:  # source has no heap to keep more between games
    SHARED: tuple[object, ...] = (State, Turns)
else:
    from lib.play.handover import Handover
    from lib.play.reactions import reaction

    SHARED = (State, Turns, Handover, reaction)
