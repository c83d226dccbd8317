"""A pad of format 1 as one of today. Each entry gets a cell of its own, in a row with its round's number."""

from __future__ import annotations

import struct

from games.companion.pad.format_1.game import Pad
from games.companion.pad.handful import handful, is_sound
from games.companion.pad.house_rules import HIGHEST, LOWEST, Rules
from games.companion.pad.score_pad import ScorePad, fresh
from games.companion.pad.sheet import BLANK, SEATS, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.format_1.ledger import Ledger


def _sheet(ledger: Ledger, players: int) -> Sheet:
    """A seat that has left keeps its column, out of sight."""
    columns = max(players, 1 + max([0] + [ledger.entry(at)[1] for at in range(len(ledger))]))
    rows, row, form = bytearray(), [-1], f"<{1 + columns}h"
    for at in range(len(ledger)):
        number, seat, points = ledger.entry(at)
        if row[0] != number or row[1 + seat] != BLANK:
            if at:
                rows.extend(struct.pack(form, *row))
            row = [number] + [BLANK] * columns
        row[1 + seat] = points
    if len(ledger):
        rows.extend(struct.pack(form, *row))
    opening = (ledger.opening + [0] * SEATS)[:SEATS]
    return Sheet(struct.pack("<B8i", columns, *opening) + bytes(rows))


def upgraded(data: bytes) -> bytes:
    old = Pad(data)
    ledger, cup = old.ledger, old.cup
    has_begun = old.is_scoring() or len(ledger) > 0
    pad = ScorePad(
        fresh(old.players, Rules(goal=LOWEST if old.lowest_wins else HIGHEST), old.first, has_begun)
    )
    pad.page, pad.seat, pad.round = "scores" if old.page == "play" else old.page, old.seat, old.round
    pad.sheet = _sheet(ledger, old.players)
    pad.tray.take(handful(len(cup.faces), cup.sides))
    pad.tray.faces, pad.tray.held = cup.faces, cup.held
    for count, sides, total in reversed(cup.rolls()):
        if is_sound(handful(count, sides)):
            pad.tray.list_roll(handful(count, sides), total)
    return pad.pack()
