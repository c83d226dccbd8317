"""What one person has done: games, wins, bests, stickers, and the score against everyone else."""

from __future__ import annotations

import struct

from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

# A career is a set of named counts. The first letter of a name says what it counts.
GAMES, WINS = "g", "w"
BEAT, LOST_TO = "+", "-"  # and the other's letter: A for person 1, and so on through the rivals
BEST = "b"  # and what was played
STICKERS = "s"  # and the game's key; a bit for each line of its stickers.txt


def against(sign: str, who: int) -> str:
    return sign + chr(64 + who)


def _unpack(data: bytes) -> dict[str, int]:
    at, career = 0, {}
    while at < len(data):
        end = at + 1 + data[at]
        if not at + 1 < end <= len(data) - 4:
            raise ValueError
        career[plain_text(data[at + 1 : end])], at = struct.unpack_from("<i", data, end)[0], end + 4
    if career and not -10_000 < min(career.values()) <= max(career.values()) < 1 << 24:
        raise ValueError
    return career


def read_career(store: Store, number: int) -> dict[str, int]:
    return store.read(f"person{number}", _unpack)


def write_career(store: Store, number: int, career: dict[str, int]) -> None:
    parts = [bytes((len(name),)) + name.encode() + struct.pack("<i", career[name]) for name in sorted(career)]
    store.put(f"person{number}", b"".join(parts))
