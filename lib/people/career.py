"""What one person has done: games, wins, bests, stickers, and the score against everyone else."""

from __future__ import annotations

import struct

from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

# A career is a set of named counts. The first letter of a name says what it counts.
GAMES, WINS = "g", "w"
BEAT, LOST_TO = "+", "-"  # and the other's letter: A for person 1, and so on through the rivals
BEST = "b"  # and what was played
STICKERS = "s"  # and the game's key; a bit for each line of its stickers.txt
# Names that start with "o" are the person's own settings, which lib/people/own.py keeps.


def against(sign: str, who: int) -> str:
    return sign + chr(64 + who)


def _unpack(data: bytes) -> dict[str, int]:
    at, career, is_whole = 0, {}, True
    while at < len(data):
        end = at + 1 + data[at]
        name = data[at + 1 : end]
        if name and end + 4 <= len(data) and min(name) >= 32 and max(name) < 127:
            count = struct.unpack_from("<i", data, end)[0]
            if -10_000 < count < 1 << 24:
                career[name.decode()], at = count, end + 4
                continue
        at, is_whole = at + 1, False  # on to the next place that reads as a count
    if not is_whole:
        raise PartlySenseless(bytes(_pack(career)))
    return career


def _pack(career: dict[str, int]) -> bytearray:
    at, data = 0, bytearray(sum(map(len, career)) + 5 * len(career))
    for name in sorted(career):
        end = at + 1 + len(name)
        data[at], data[at + 1 : end] = len(name), name.encode()
        struct.pack_into("<i", data, end, career[name])
        at = end + 4
    return data


def read_career(store: Store, number: int) -> dict[str, int]:
    return store.read(f"person{number}", _unpack)


def write_career(store: Store, number: int, career: dict[str, int]) -> None:
    store.put(f"person{number}", _pack(career))
