"""Board profiles and drivers: the only code that touches pins."""

from __future__ import annotations

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from hardware.handheld import Handheld


def screen() -> BusDisplay | None:
    return getattr(board, "DISPLAY", None)


def open_handheld() -> Handheld:
    """Imports the drivers only now, so that a missing library can be named on the screen."""
    from hardware.profiles import PROFILES

    if board.board_id not in PROFILES:
        raise NotImplementedError(board.board_id)
    from hardware.handheld import Handheld

    return Handheld()
