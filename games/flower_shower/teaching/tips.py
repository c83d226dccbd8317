"""When each line of tips.txt first matters, and which pages of help a garden can do without."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.garden import CACTI, CLOVER, CROSS
from games.flower_shower.sheet import PERFECT
from lib.play.tips import next_tip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.garden import Garden
    from games.flower_shower.rules import FlowerShower
    from lib.saves.store import Store


def tip_for(store: Store, state: FlowerShower) -> str:
    return next_tip(store, MANIFEST, due(state))


def due(state: FlowerShower) -> tuple[object, ...]:
    """For the seat that is about to write. Saves hold the lines' numbers, so new ones go at the end."""
    sheet, number = state.sheets[state.seat], state.number()
    holds_dark_die = state.seat == state.active and state.players > 1
    return (
        True,
        sheet.in_hand and not holds_dark_die,
        sheet.in_hand and holds_dark_die,
        any(sheet.is_lost(row) for row in range(CLOVER)),
        number > 8 and sheet.is_open(CLOVER),
        number < 6 and sheet.is_open(CACTI),
        sheet.filled[CLOVER] and sheet.is_open(CLOVER) and sheet.is_even(CLOVER, number),
        state.may_reroll and state.turn,
        state.garden.droplets[CROSS] and state.turn > 2,
        PERFECT in sheet.points[:CLOVER],
    )


def left_out(garden: Garden) -> str:
    lacks = [
        "#" + topic
        for bonus, topic in enumerate(("nudge", "ignore", "reroll"))
        if bonus not in garden.bonuses
    ]
    return "".join(lacks) + "#stalks" * (not garden.droplets[CROSS])
