"""The code that stays loaded: the main loop, and what every game would otherwise have to load again."""

from lib.core.app import App as App
from lib.play.turns import Turns
from lib.ui.menu import Menu
from lib.ui.page import page

SHARED = (Menu, Turns, page)
