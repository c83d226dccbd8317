"""What the keys do with the dice, on any page that has them."""

from __future__ import annotations

from games.companion.pad.pen import Pen
from games.companion.pad.scoring.rules import PUSH_YOUR_LUCK
from lib.core.sound import CLICK, RATTLE


def die_keys(pen: Pen, die: int) -> str:
    return "[<>]die" + ("[`]free" if pen.pad.tray.held >> die & 1 else "[`]hold")


def may_play(pen: Pen) -> bool:
    if pen.pad.rules.rolls and not pen.pad.sheet.may_write(pen.pad.seat):
        pen.refuse("It is not this seat's turn.")
        return False
    return True


def hold(pen: Pen, die: int) -> None:
    """Or let it go again."""
    tray = pen.pad.tray
    if tray.counted >> die & 1:
        pen.refuse("That die is set aside.")
    elif not pen.page.app.keys.repeats:
        tray.held ^= 1 << die
        pen.page.app.sound.play(CLICK)
        pen.save()
        pen.page.paint()


def roll(pen: Pen) -> list[int]:
    """Returns the dice that have rolled. Whoever pushes their luck with all set aside rolls all again."""
    pad, tray = pen.pad, pen.pad.tray
    is_pushing = pad.rules.rolls == PUSH_YOUR_LUCK
    if not may_play(pen):
        return []
    if not (tray.free() or is_pushing):
        pen.refuse("All dice are held.")
        return []
    free = tray.free() or list(range(len(tray.faces)))
    faces = [pen.page.app.dice.roll(tray.sides[die]) for die in free]
    tray.held *= len(free) < len(tray.faces)
    tray.counted, pad.undone = tray.held * is_pushing, []
    tray.land(faces)
    pen.page.app.sound.play(RATTLE)
    return free
