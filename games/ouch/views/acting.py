"""What a flip or a discard does, acted out: the flinch, the flowers' flight, the glove and the animals."""

from __future__ import annotations

from games.ouch.cards import COLOURS, KINDS, face_of, worth
from games.ouch.changes import latest_changes
from games.ouch.rules import BOX, FULL_HAND
from games.ouch.views import sounds
from games.ouch.views.flight import AWAY, flight
from games.ouch.views.pictures import FLOWERS, THINGS
from games.ouch.views.scoring import Scoring
from games.ouch.views.sequel import AT_THE_SIDE, GLOVE, INTO_THE_BOX, SEVENTH_CARD, sequel
from games.ouch.views.tiles import FENNEC_TILE, GLOVE_TILE, POISON_TILE, SNAKE_TILE
from lib.play.reactions import LUCK, MISHAP, reaction
from lib.ui.kit import put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import TileGrid

    from games.ouch.changes import Change
    from games.ouch.rules import Ouch
    from games.ouch.views.flight import Spot
    from games.ouch.views.stage import Stage
    from lib.core.sound import Sound

_ON_THE_CARD = (30, 26)


class Actors:
    """They come on for one `flip` or `discard` that the rules have played, and leave at its end."""

    def __init__(self, sound: Sound, stage: Stage) -> None:
        self._sound, self._stage = sound, stage
        self._flowers = [sprite(stage.flip.group, FLOWERS, 0, *AWAY) for _ in range(COLOURS)]
        self._animal = sprite(stage.flip.group, THINGS, 0, *AWAY)

    def flip(self, state: Ouch) -> Iterator[int]:
        """From the moment that the held edge shows."""
        yield from self._touch(state)
        if state.taker == BOX:
            yield from self._fly(self._flowers_of(state.card), _ON_THE_CARD, AT_THE_SIDE)
        for change in latest_changes(state):
            yield from self._win(change, state) if change.is_won else self._lose(change)
        yield from self._encore(state)
        self._leave()

    def discard(self, state: Ouch) -> Iterator[int]:
        yield from self._lose(latest_changes(state)[0])
        self._leave()

    def _leave(self) -> None:
        for _ in range(len(self._flowers) + 1):
            self._stage.flip.group.pop()

    def _flowers_of(self, card: int) -> list[TileGrid]:
        for flower in self._flowers:
            put(flower, 0, card // KINDS)
        return self._flowers[: worth(card)]

    def _fly(self, pieces: list[TileGrid], start: Spot, end: Spot) -> Iterator[int]:
        return flight([(piece, start, end) for piece in pieces], 2)

    def _walk(self, tile: int, start: Spot, end: Spot, hop: int) -> Iterator[int]:
        put(self._animal, 0, tile)
        return flight([(self._animal, start, end)], 0, hop)

    def _touch(self, state: Ouch) -> Iterator[int]:
        flip = self._stage.flip
        x, y = flip.hand.x, flip.hand.y
        if state.pricked():
            for distance in (0, 7, 3, 6, 2, 4, 0):
                flip.hand.x = x + distance * (0, 1, 0, -1)[state.edge]
                flip.hand.y = y + distance * (-1, 0, 1, 0)[state.edge]
                yield 60
            if state.taker == BOX:
                flip.tell(*INTO_THE_BOX)
        elif state.used_glove:
            yield from self._walk(GLOVE_TILE, (x, y), AT_THE_SIDE, 3)
            flip.tell(*GLOVE)
        else:
            for height in (1, 0, 1, 0):  # a jump for joy
                flip.picker.lift(height)
                yield 90
            return
        yield 250

    def _win(self, change: Change, state: Ouch) -> Iterator[int]:
        hand, pieces = sorted(change.hands[change.seat]), self._flowers_of(change.card)
        home = self._stage.collections.spot(change.seat, hand.index(change.card))
        if state.pricked():  # the snake fetches the card for its owner
            self._sound.play(sounds.SNAKE)
            yield from self._walk(SNAKE_TILE, home, _ON_THE_CARD, 2)
            pieces = [self._animal] + pieces
        yield from self._fly(pieces, _ON_THE_CARD, home)
        yield from Scoring(self._sound, self._stage, self._flowers, change).frames()
        if len(hand) == FULL_HAND - 1 and not state.is_decided():
            self._stage.flip.tell(*SEVENTH_CARD)
            self._sound.play(sounds.SEVENTH_CARD)
            yield 700

    def _lose(self, change: Change) -> Iterator[int]:
        slot = sorted(change.hands_before[change.seat]).index(change.card)
        self._stage.flip.tell(*INTO_THE_BOX)
        self._sound.play(sounds.THORNY)
        yield 250
        self._stage.collections.show(change.hands, change.before)
        start = self._stage.collections.spot(change.seat, slot)
        yield from self._fly(self._flowers_of(change.card), start, AT_THE_SIDE)
        yield from Scoring(self._sound, self._stage, self._flowers, change).frames()

    def _encore(self, state: Ouch) -> Iterator[int]:
        """What comes after the card has found its place."""
        tile, play, spot = sequel(state)[0], self._sound.play, self._stage.collections.spot
        if tile == POISON_TILE:
            play(sounds.POISON)
            yield from self._walk(tile, _ON_THE_CARD, spot(state.picker, 0), 3)
        elif tile == FENNEC_TILE:
            play(sounds.FENNEC)
            self._stage.flip.tell()
            yield from self._walk(tile, _ON_THE_CARD, AT_THE_SIDE, 12)
        elif tile == SNAKE_TILE and not state.pricked():
            play(sounds.SNAKE)
            yield from self._walk(tile, _ON_THE_CARD, spot(state.seat, 0), 2)

    def rival_says(self, kind: int, state: Ouch) -> str:
        """After a prick, or after getting away with three flowers. A person's seat says nothing."""
        is_moved = kind and (state.pricked() or face_of(state.card) % 3 == 2)
        return reaction(kind, MISHAP if state.pricked() else LUCK, sum(state.pile)) if is_moved else ""
