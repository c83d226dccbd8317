"""The companion's saves at their fullest."""

import struct
from functools import cache

from games.companion.cards import game as cards
from games.companion.pad.rolling.handful import handful
from games.companion.pad.scoring import score_pad
from games.companion.pad.scoring.house_rules import Rules
from games.companion.paper import game as paper
from games.companion.parts.kept import KEPT, LEAVES, kept_key, leaf_key
from games.companion.parts.trail import MOST_BYTES


def _pad() -> dict[str, bytes]:
    """Eight seats with the longest totals, every leaf, a sheet that is full again, and twelve mixed dice."""
    pad = score_pad.ScorePad(score_pad.fresh(8, Rules("Longest name", start=-99_999, deals=True)))
    pad.page, pad.round, leaves = "dice", 900, {}
    while pad.leaves < LEAVES or not pad.sheet.is_full():
        if pad.sheet.is_full():
            key = leaf_key("pad", pad.leaves)
            leaves[key] = pad.tear_off()
        pad.score(9999 if pad.seat % 2 else -9999)
    for dice in [handful(12, sides) for sides in (4, 6, 8, 20, 100)] + [bytes((2, 2, 2, 2, 2, 1, 1, 99))]:
        pad.tray.take(dice)
        pad.tray.land(pad.tray.sides)
    return {"pad": pad.pack()} | leaves


def _paper(rolls: int) -> bytes:
    sheets = paper.Paper(paper.fresh(4))
    for _ in range(rolls):
        sheets.roll([6] * 5)
    sheets.turn, sheets.points = 999, [low for low, _ in paper.LIMITS] * 4
    return sheets.pack()


@cache
def in_play() -> dict[str, bytes]:
    flowers = cards.fresh(5, 4)[:3] + bytes([99] * 20)
    return {"paper": _paper(paper.TURNS_KEPT + 1), "cards": flowers} | _pad()


def pad_of_format_1(players: int, entries: list[tuple[int, int, int]], opening: list[int]) -> bytes:
    """On its page of two dice. Each entry is a round, a seat and points."""
    head = struct.pack("<5BH2B27x5i", players, 0, 0, 0, 0, entries[-1][0] if entries else 1, 2, 1, *opening)
    return head + b"".join(struct.pack("<Hh", 8 * number + seat, points) for number, seat, points in entries)


def in_play_in_1_0() -> dict[str, bytes]:
    """The pad is the one that makes the longest sheet: each entry is in a round of its own."""
    entries = [(800 + at, at % 5, 9999 if at // 5 % 2 else -9999) for at in range(200)]
    pad = pad_of_format_1(5, entries, [-90_000, 99_999, -90_000, 99_999, -90_000])
    return {"paper": _paper(1), "cards": in_play()["cards"], "pad": pad}


def kept(results: int) -> dict[str, bytes]:
    """Each mode's kept games after so many results, and a trail of steps that change nothing."""
    entries = {}
    for key in ("paper", "cards", "pad"):
        game = in_play()[key]
        for number in range(results - KEPT, results):
            entries[kept_key(key, number)] = struct.pack("<I", number) + game
            for leaf in range(LEAVES * (key == "pad")):
                entries[leaf_key(kept_key(key, number), leaf)] = in_play()[leaf_key(key, leaf)]
        entries[key + "-undo"] = struct.pack("<BBH", 0, 0, len(game)) * (MOST_BYTES // 4)
    return entries
