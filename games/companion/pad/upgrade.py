"""A pad of format 1 as one of today. Each entry gets a cell of its own, in a row with its round's number."""

from __future__ import annotations

from games.companion.kept import LEAVES, leaf_key
from games.companion.pad import MANIFEST
from games.companion.pad.game import Pad
from games.companion.pad.ledger import KEPT
from games.companion.pad.rolling.handful import handful, is_sound
from games.companion.pad.scoring.house_rules import HIGHEST, LOWEST, Rules
from games.companion.pad.scoring.score_pad import ScorePad, fresh
from games.companion.pad.scoring.sheet import OPENING, ROWS_IN_VIEW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.store import Store

_MOST_ROWS = KEPT // (LEAVES - 1) + ROWS_IN_VIEW  # so that the leaves hold a row for every entry


def upgrade(store: Store) -> Iterator[int]:
    """In steps, of which only the last replaces the pad. Raises ValueError if that is damaged."""
    old = Pad(bytes(store.get(MANIFEST.key)))
    ledger, cup = old.ledger, old.cup
    rules = Rules(goal=LOWEST if old.lowest_wins else HIGHEST)
    pad = ScorePad(fresh(old.players, rules, old.first, old.is_scoring() or len(ledger) > 0))
    pad.page, pad.seat, pad.round = "scores" if old.page == "play" else old.page, old.seat, old.round
    for seat, total in enumerate(ledger.opening):
        pad.sheet.correct(OPENING, seat, total)
    for at in range(len(ledger)):
        if len(pad.sheet) > _MOST_ROWS:
            store.put(leaf_key(MANIFEST.key, pad.leaves), pad.tear_off())
            yield 0
        number, seat, points = ledger.entry(at)
        pad.sheet.widen(seat + 1)  # a seat that has left keeps its column, out of sight
        pad.sheet.write(number, seat, points)
    if pad.sheet.is_full():
        store.put(leaf_key(MANIFEST.key, pad.leaves), pad.tear_off())
    pad.tray.take(handful(len(cup.faces), cup.sides))
    pad.tray.faces, pad.tray.held = cup.faces, cup.held
    for count, sides, total in reversed(cup.rolls()):
        if is_sound(handful(count, sides)):
            pad.tray.list_roll(handful(count, sides), total)
    store.put(MANIFEST.key, pad.pack())
