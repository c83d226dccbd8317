"""Turns a match's log into a record."""

from lib.match import BEST, EASY, HINTED, SET_DICE, STEADY, TYPED_DICE, Match
from pocket_garden.records.games import NOTATIONS

_BOTS = {EASY: "easy", STEADY: "steady", BEST: "best"}
_FLAGS = {
    SET_DICE: "the dice of a challenge",
    TYPED_DICE: "played with real dice",
    HINTED: "played with hints",
}


def to_record(key: str, log: bytes) -> str:
    """`key` is the game's key in the save. A log that breaks the rules raises ValueError."""
    if key not in NOTATIONS:
        raise ValueError(f"{key!r} has no record form")
    notation = NOTATIONS[key]
    match = Match(notation.rules, log)
    players = len(match.seats)
    lines = [f"# seat {seat} is a bot: {_BOTS[kind]}" for seat, kind in enumerate(match.seats, 1) if kind]
    lines += [f"# {note}" for flag, note in _FLAGS.items() if log[0] & flag]
    lines += [f"game {notation.name}", f"players {players}"]
    lines += notation.write(notation.rules(players, match.options), bytes(log[match.start :]))
    return "\n".join(lines).rstrip() + "\n"
