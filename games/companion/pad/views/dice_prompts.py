"""What the keys do on the page of dice."""

from __future__ import annotations

from games.companion.pad.scoring.house_rules import PUSH_YOUR_LUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.scoring.score_pad import ScorePad


def buttons(game: ScorePad, is_out_of_rolls: bool, can_undo: bool) -> str:
    back = "[B]undo" if can_undo else "[START]pause" if game.has_begun else "[B]home"
    return ("[A]score" if is_out_of_rolls else "[A]roll") + "[SELECT]more" + back


def directions(game: ScorePad, is_out_of_rolls: bool, die: int) -> str:
    """`die` is the one under the cursor, or -1."""
    tray, rolls = game.tray, game.rules.rolls
    below = "[_]points" if rolls == PUSH_YOUR_LUCK else "[_]pass" if rolls else "[_]dice"
    if die >= 0:
        return "[<>]die" + ("[`]free" if tray.held >> die & 1 else "[`]hold") + below
    if rolls:
        return below + " without a score" * is_out_of_rolls
    return "[_]other dice" + " [<>]hold" * (tray.is_rolled() and len(tray.faces) > 1)
