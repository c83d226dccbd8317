"""A pad of format 1 as one of today. Each entry gets a cell of its own, in a row with its round's number."""

from __future__ import annotations

from games.companion.pad.format_1.game import Pad
from games.companion.pad.handful import handful, is_sound
from games.companion.pad.house_rules import HIGHEST, LOWEST, Rules
from games.companion.pad.score_pad import ScorePad, fresh
from games.companion.pad.sheet import Sheet


def upgraded(data: bytes) -> bytes:
    old = Pad(data)
    ledger, cup = old.ledger, old.cup
    entries = range(len(ledger))
    has_begun = old.is_scoring() or len(ledger) > 0
    pad = ScorePad(
        fresh(old.players, Rules(goal=LOWEST if old.lowest_wins else HIGHEST), old.first, has_begun)
    )
    pad.page, pad.seat, pad.round = "scores" if old.page == "play" else old.page, old.seat, old.round
    pad.sheet.widen(max([old.players] + [ledger.entry(at)[1] + 1 for at in entries]))
    pad.sheet.opening[: len(ledger.opening)] = ledger.opening
    pad.sheet = Sheet(pad.sheet.pack())
    for at in entries:
        pad.sheet.write(*ledger.entry(at))
    pad.tray.take(handful(len(cup.faces), cup.sides))
    pad.tray.faces, pad.tray.held = cup.faces, cup.held
    for count, sides, total in reversed(cup.rolls()):
        if is_sound(handful(count, sides)):
            pad.tray.list_roll(handful(count, sides), total)
    return pad.pack()
