"""The companion's saves at their fullest."""

import struct
from functools import cache

from games.companion.cards import game as cards
from games.companion.old_formats.pads import LEAVES
from games.companion.pad.pad import fresh
from games.companion.pad.rolling.handful import handful
from games.companion.pad.scoring.events import FINISH, SCORE, event
from games.companion.pad.scoring.rules import Rules
from games.companion.paper import game as paper
from games.companion.parts.storing import KEPT, kept_key
from games.companion.parts.trail import MOST_BYTES


@cache
def _sheet(key: str, is_finished: bool = False) -> dict[str, bytes]:
    """Eight seats with the longest totals, a log that is about to be shortened, and twelve mixed dice."""
    pad = fresh(Rules("Longest name", start=-99_999, deals=True), 8)
    for score in range(79 * 8):
        assert not pad.add(event(SCORE, score % 8, 9999 if score % 2 else -9999))
    for dice in [handful(12, sides) for sides in (4, 6, 8, 20, 100)] + [bytes((2, 2, 2, 2, 2, 1, 1, 0, 99))]:
        pad.tray.take(dice)
        pad.tray.land(pad.tray.sides)
    if is_finished:
        pad.add(event(FINISH))
        pad.tray.tallies = []
    pad.page = pad.dice_page()
    return {key: pad.pack()} | {f"{key}-leaf-{at}": leaf for at, leaf in enumerate(pad.pieces()[1:])}


def _long_pad_of_format_2(key: str) -> dict[str, bytes]:
    """Eight seats, every leaf, and a last one that is full."""
    entries, totals, number = {}, [-99_999] * 8, 800
    for leaf in range(LEAVES + 1):
        sheet, cells = struct.pack("<B8i", 8, *totals), [-9999, 9999] * 4
        for _ in range(12 if leaf < LEAVES else 16):
            sheet += struct.pack("<9h", number, *cells)
            totals, number = [total + cell for total, cell in zip(totals, cells, strict=True)], number + 1
        entries[f"{key}-leaf-{leaf}" if leaf < LEAVES else key] = sheet
    head = struct.pack("<7BHhH", 0x82, 8, 0, 0, 0, 0, 1, number, 0, LEAVES)
    rules = struct.pack("<12sii4B8x", b"Longest name", -99_999, 0, 0, 0, 1, 0)
    return entries | {key: head + rules + bytes((0, 2)) + bytes(76) + entries[key]}


def _paper(rolls: int) -> bytes:
    sheets = paper.Paper(paper.fresh(4))
    for _ in range(rolls):
        sheets.roll([6] * 5)
    sheets.turn, sheets.points = 999, [low for low, _ in paper.LIMITS] * 4
    return sheets.pack()


@cache
def in_play() -> dict[str, bytes]:
    flowers = cards.fresh(5, 4)[:3] + bytes([99] * 20)
    return {"paper": _paper(paper.TURNS_KEPT + 1), "cards": flowers} | _sheet("sheet")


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
    for number in range(results - KEPT, results):
        games = {kept_key(key, number): in_play()[key] for key in ("paper", "cards")}
        for key, game in (games | _sheet(kept_key("sheet", number), True)).items():
            entries[key] = struct.pack("<I", number) * ("leaf" not in key) + game
    for key in ("paper", "cards"):
        entries[key + "-undo"] = struct.pack("<BBH", 0, 0, len(in_play()[key])) * (MOST_BYTES // 4)
    return entries


def with_pads_of_format_2(entries: dict[str, bytes]) -> dict[str, bytes]:
    """The longest there were, in place of today's: one in play, and all that are kept."""
    old = {key: value for key, value in entries.items() if "sheet" not in key} | _long_pad_of_format_2("pad")
    for key in (key for key in entries if key.startswith("kept-sheet-") and "leaf" not in key):
        name = key.replace("sheet", "pad")
        old |= _long_pad_of_format_2(name)
        old[name] = entries[key][:4] + old[name]
    return old
