"""The handfuls, rules and set-up of format 2, as today's."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KEEP_AT, handful
from games.companion.pad.scoring import rules
from games.companion.pad.scoring.rules import DOWN_TO_ZERO, HIGHEST, PUSH_YOUR_LUCK, Rules, unpack_rules

HANDFUL_BYTES, _DICE_AT = 8, 24


def new_handful(old: bytes) -> bytes:
    return old[:KEEP_AT] + b"\0" + old[KEEP_AT:]


def new_rules(old: bytes) -> Rules:
    """For a game that was begun: darts stay straight-out, and five dice have numbers in place of boxes."""
    new = unpack_rules(old[:_DICE_AT] + b"\0\0" + new_handful(old[_DICE_AT:]))
    if new.name == "Hearts":
        new.kind = rules.HEARTS
    elif new.name.startswith("Darts") and new.goal == DOWN_TO_ZERO:
        new.kind, new.options = rules.DARTS, rules.STRAIGHT_OUT
    elif (new.rolls, new.dice, new.goal, new.rounds) == (PUSH_YOUR_LUCK, handful(6, 6), HIGHEST, 0):
        new.kind = rules.FARKLE
    return new


def _favourites(old: bytes) -> bytes:
    return b"".join([new_handful(old[at : at + HANDFUL_BYTES]) for at in range(0, len(old), HANDFUL_BYTES)])


def _set_up(old: bytes) -> bytes:
    """The set-up knows a ready game by its name. Options are as for a new one."""
    chosen = new_rules(old[1:])
    chosen.options = 0
    return bytes((old[0], 0)) + chosen.pack()


TO_ITEMS = {"pad-favourites": _favourites, "pad-own": lambda old: new_rules(old).pack(), "pad-setup": _set_up}
