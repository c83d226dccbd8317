"""The code that stays loaded: the main loop, and what every game would otherwise have to load again."""

from lib.core.app import App as App
from lib.game import State
from lib.play.handover import Handover
from lib.play.reactions import reaction
from lib.play.turns import Turns

SHARED = (State, Turns, Handover, reaction)
