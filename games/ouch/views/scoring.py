"""A card's points, acted out one kind at a time: its flowers, each bouquet, and the most red."""

from __future__ import annotations

from games.ouch.cards import BOUQUET, COLOURS, KINDS
from games.ouch.changes import FOR_BOUQUETS, FOR_FLOWERS, FOR_RED
from games.ouch.views import sounds
from games.ouch.views.flight import flight
from games.ouch.views.sequel import AT_THE_SIDE
from games.ouch.views.tiles import BOUQUET_TILE, BOX_TILE, MOST_RED
from lib.languages import _
from lib.ui.kit import put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import TileGrid

    from games.ouch.changes import Change
    from games.ouch.views.stage import Stage
    from lib.core.sound import Sound


class Scoring:
    """A score changes as its cause arrives or leaves. `pieces` are four sprites of art/flowers."""

    def __init__(self, sound: Sound, stage: Stage, pieces: list[TileGrid], change: Change) -> None:
        self._sound, self._stage, self._pieces, self._change = sound, stage, pieces, change
        self._table = [list(points) for points in change.before]

    def frames(self) -> Iterator[int]:
        change, seat = self._change, self._change.seat
        self._stage.collections.show(change.hands, self._table)
        yield 50
        self._score(seat, FOR_FLOWERS, change.after[seat][FOR_FLOWERS])
        yield 400 if change.moves_a_bonus() else 60
        while self._table[seat][FOR_BOUQUETS] != change.after[seat][FOR_BOUQUETS]:
            yield from self._tie_bouquet() if change.is_won else self._lose_bouquet()
        yield from self._pass_on_most_red()

    def _score(self, seat: int, column: int, points: int) -> None:
        change, stage, row = self._change, self._stage, self._table[seat]
        row[column] = points
        stage.collections.show_points(seat, row)
        if seat == change.seat:
            stage.flip.count(sum(row) - sum(change.before[seat]))
            if change.moves_a_bonus():
                stage.note.add_up(seat, change.before[seat], row)

    def _carry(self, tile: int, seats: list[int], is_won: bool) -> Iterator[int]:
        """A bonus goes from the side to these seats, or the other way."""
        legs = []
        for piece, seat in zip(self._pieces, seats):
            put(piece, 0, tile)
            home = self._stage.collections.bonus_spot(seat, tile)
            legs.append((piece, AT_THE_SIDE, home) if is_won else (piece, home, AT_THE_SIDE))
        return flight(legs)

    def _tie_bouquet(self) -> Iterator[int]:
        """A flower of each colour leaves its card, and they come back as one."""
        seat, flip, rows = self._change.seat, self._stage.flip, self._stage.collections
        colours = [card // KINDS for card in sorted(self._change.hands[seat])]
        flip.tell()
        legs = []
        for colour in range(COLOURS):
            put(self._pieces[colour], 0, colour)
            x, y = AT_THE_SIDE[0] - 5 + colour % 2 * 10, AT_THE_SIDE[1] - 5 + colour // 2 * 10
            legs.append((self._pieces[colour], rows.spot(seat, colours.index(colour)), (x, y)))
        yield from flight(legs)
        flip.award(BOUQUET_TILE, _("Bouquet!"))
        self._sound.play(sounds.BOUQUET)
        yield 400
        yield from self._carry(BOUQUET_TILE, [seat], True)
        self._score(seat, FOR_BOUQUETS, self._table[seat][FOR_BOUQUETS] + BOUQUET)
        yield 250

    def _lose_bouquet(self) -> Iterator[int]:
        seat = self._change.seat
        self._stage.flip.tell(BOX_TILE, _("Bouquet|lost"))
        self._sound.play(sounds.LOSS)
        yield 250
        self._score(seat, FOR_BOUQUETS, self._table[seat][FOR_BOUQUETS] - BOUQUET)
        yield 50
        yield from self._carry(BOUQUET_TILE, [seat], False)

    def _pass_on_most_red(self) -> Iterator[int]:
        """The crown rises from those who lose it, is held up, and comes down on those who win it."""
        after, flip = self._change.after, self._stage.flip
        moved = [seat for seat, points in enumerate(after) if points[FOR_RED] != self._table[seat][FOR_RED]]
        losers = [seat for seat in moved if not after[seat][FOR_RED]]
        winners = [seat for seat in moved if after[seat][FOR_RED]]
        if losers:
            flip.tell()
            for seat in losers:
                self._score(seat, FOR_RED, 0)
            self._sound.play(sounds.LOSS)
            yield 50
            yield from self._carry(MOST_RED, losers, False)
        if moved:
            flip.award(MOST_RED, _("Most red!") if winners else _("Most red|lost"))
            yield 500
        if winners:
            self._sound.play(sounds.MOST_RED)
            yield from self._carry(MOST_RED, winners, True)
            for seat in winners:
                self._score(seat, FOR_RED, after[seat][FOR_RED])
            yield 400
