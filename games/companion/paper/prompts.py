"""The note and the legend under the dice."""

from __future__ import annotations

from games.flower_shower.rules import BONUS_REROLL, DARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.paper.game import Paper


def for_the_turn(game: Paper, can_undo: bool) -> tuple[str, str]:
    if not game.rolled():
        return "Pencils ready?", "[A]roll[SELECT]more[START]pause"
    if game.later:
        note = "An earlier roll."
    elif game.is_last_turn():
        note = "The last turn!"
    elif game.before[0]:
        note = "Before: " + " ".join([str(total) for total in game.before[: game.players]])
    else:
        note = "Write it down."
    onward = "add up" if game.is_last_turn() else "next turn" if game.later else "roll all"
    return note + " [@]reroll", f"[A]{onward}[SELECT]more" + "[B]undo" * can_undo


def for_a_die(game: Paper, die: int, seat: int, action: int, name: str) -> tuple[str, str]:
    if not game.may_reroll(seat, action):
        return "No such reroll is left now.", "[@]die [B]back [SELECT]more"
    if action == BONUS_REROLL:
        note = name + ": bonus reroll?"
    else:
        note = "Reroll the dark die?" if die == DARK else "Reroll your light die?"
    return note, "[A]reroll [@]die [B]keep them"


def after_a_reroll(was: int, face: int) -> str:
    return f"Rerolled: {face} again." if face == was else f"Rerolled: {was} became {face}."
