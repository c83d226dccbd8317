"""The code that stays loaded: the main loop, and what every game would otherwise have to load again."""

from lib.core.app import App as App
from lib.core.stack import drop_constructors as drop_constructors
from lib.game import State
from lib.play.turns import Turns

SHARED = (State, Turns)
