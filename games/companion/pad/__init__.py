"""Dice and a score pad for any game."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.screens.dice import DicePage
    from games.companion.pad.screens.scores import Play


def _dice() -> type[DicePage]:
    from games.companion.pad.screens.dice import DicePage

    return DicePage


def _scores() -> type[Play]:
    from games.companion.pad.screens.scores import Play

    return Play


# The card opens straight on the dice: there is nothing to set up first.
MANIFEST = Manifest("pad", "Dice & scores", __name__, _dice, _scores, players=(1, 5))
