"""The code that stays loaded: the main loop, and the small parts that games and modes all need."""

from lib.core.app import App as App
from lib.game import State
from lib.match import Match
from lib.people.seating import Seating
from lib.play.in_play import InPlay
from lib.play.seat_look import Portrait
from lib.ui.fonts import note_line

SHARED = (State, Match, Seating, InPlay, Portrait, note_line)
