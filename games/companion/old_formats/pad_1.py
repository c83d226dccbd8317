"""A pad of format 1 as one of today. Each entry gets a cell of its own, in a row with its round's number."""

from __future__ import annotations

import struct

from games.companion.pad import MANIFEST
from games.companion.pad.rolling.handful import KINDS, handful, is_sound
from games.companion.pad.scoring.house_rules import HIGHEST, LOWEST, Rules
from games.companion.pad.scoring.score_pad import ScorePad, fresh
from games.companion.pad.scoring.sheet import OPENING, ROWS_IN_VIEW
from games.companion.parts.kept import LEAVES, leaf_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_HEAD, _ROLLS_AT, _OPENING_AT, _ENTRIES_AT = "<5BH3B6s", 16, 36, 56
_PAGES = ("dice", "scores", "history", "result")
_SEATS, _MOST_DICE, _MOST_ENTRIES = 5, 6, 200
_MOST_ROWS = _MOST_ENTRIES // (LEAVES - 1) + ROWS_IN_VIEW  # so that the leaves hold a row for every entry


def upgrade(store: Store) -> None:
    """Raises ValueError if the pad is damaged, and then leaves it as it is."""
    data = bytes(store.get(MANIFEST.key))
    if len(data) % 4 or not _ENTRIES_AT <= len(data) <= _ENTRIES_AT + 4 * _MOST_ENTRIES:
        raise ValueError("damaged")
    players, page, seat, first, lowest_wins, now, dice, kind, held, faces = struct.unpack_from(_HEAD, data)
    if not (
        max(seat, first) < players <= _SEATS
        and page < len(_PAGES)
        and dice <= _MOST_DICE
        and kind < len(KINDS)
    ):
        raise ValueError("damaged")
    opening = struct.unpack_from("<5i", data, _OPENING_AT)
    has_begun = any(opening) or len(data) > _ENTRIES_AT or (now, seat) != (1, first)
    pad = ScorePad(fresh(players, Rules(goal=LOWEST if lowest_wins else HIGHEST), first, has_begun))
    pad.page, pad.seat, pad.round = _PAGES[page], seat, now
    for seat, total in enumerate(opening):
        pad.sheet.correct(OPENING, seat, total)
    leaves = {}
    for at in range(_ENTRIES_AT, len(data), 4):
        if len(pad.sheet) > _MOST_ROWS:
            key = leaf_key(MANIFEST.key, pad.leaves)
            leaves[key] = pad.tear_off()
        place, points = struct.unpack_from("<Hh", data, at)
        pad.sheet.widen(place % 8 + 1)  # a seat that has left keeps its column, out of sight
        pad.sheet.write(place // 8, place % 8, points)
    if pad.sheet.is_full():
        key = leaf_key(MANIFEST.key, pad.leaves)
        leaves[key] = pad.tear_off()
    pad.tray.take(handful(dice, KINDS[kind]))
    pad.tray.faces, pad.tray.held = list(faces[:dice]), held
    for at in range(_OPENING_AT - 4, _ROLLS_AT - 1, -4):
        count, sides, total = struct.unpack_from("<BBH", data, at)
        if is_sound(handful(count, sides)):
            pad.tray.list_roll(handful(count, sides), total)
    store.put(MANIFEST.key, ScorePad(pad.pack()).pack())
    for key, leaf in leaves.items():
        store.put(key, leaf)
