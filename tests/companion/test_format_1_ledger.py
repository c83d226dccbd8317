"""The points of a pad of format 1, against a plain list that never folds."""

import random

from games.companion.pad.ledger import FRESH, KEPT, MAX_TOTAL, Ledger


def test_a_long_evening_with_corrections_keeps_its_totals_and_its_last_entries():
    chance, ledger, entries = random.Random(0), Ledger(FRESH), []
    for step in range(1500):
        seat = chance.randrange(5)
        points = chance.choice([-1, 1]) * chance.randrange(1, 500)
        if step % 7 == 6:
            at = chance.randrange(len(ledger))
            place = len(entries) - len(ledger) + at
            points *= step % 2
            entries[place : place + 1] = [(entries[place][0], seat, points)] if points else []
            ledger.correct(at, seat, points)
        else:
            entries.append((1 + step // 5, seat, points))
            ledger.add(*entries[-1])
        assert ledger.totals == [sum(entry[2] for entry in entries if entry[1] == s) for s in range(5)]
    reloaded = Ledger(ledger.pack())
    assert reloaded.totals == ledger.totals
    assert [reloaded.entry(at) for at in range(len(reloaded))] == entries[-KEPT:]


def test_the_limits_stop_a_total_at_five_digits():
    ledger = Ledger(FRESH)
    for seat, end in ((0, 0), (1, 1)):
        for _ in range(12):
            ledger.add(1, seat, ledger.limits(seat)[end])
    assert Ledger(ledger.pack()).totals[:2] == [-MAX_TOTAL, MAX_TOTAL]
    assert ledger.limits(1, replaced=40) == (-9999, 40)
