"""The home menu's card opens straight on the dice: there is nothing to set up first."""

from games.companion.pad.dice import DicePage

SCREEN = DicePage
