"""What a flip does, acted out: the flinch, the flowers' flight, the glove, the fennec and the snake."""

from __future__ import annotations

from games.ouch.cards import KINDS, face_of, worth
from games.ouch.rules import BOX
from games.ouch.views import sounds
from games.ouch.views.flip_view import SIDE, sequel
from games.ouch.views.pictures import (
    BOX_TILE,
    FENNEC_TILE,
    FLOWERS,
    GLOVE_TILE,
    POISON_TILE,
    SNAKE_TILE,
    THINGS,
)
from lib.play.reactions import LUCK, MISHAP, reaction
from lib.ui.kit import put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from displayio import TileGrid

    from games.ouch.rules import Ouch
    from games.ouch.views.collections import Collections
    from games.ouch.views.flip_view import FlipView
    from lib.core.sound import Sound

    Spot = tuple[int, int]

_ON_THE_CARD, _AT_THE_SIDE, _AWAY = (30, 27), (SIDE + 20, 12), (-20, 0)
_STEPS = 7


def _flight(pieces: list[TileGrid], start: Spot, end: Spot, hop: int = 0) -> Iterator[int]:
    """The pieces go one behind another, and vanish as they arrive."""
    for frame in range(_STEPS + 2 * len(pieces) - 1):
        for at, piece in enumerate(pieces):
            step = frame - 2 * at
            x, y = [first + (last - first) * step // (_STEPS - 1) for first, last in zip(start, end)]
            piece.x, piece.y = (x, y - hop * (step % 2)) if 0 <= step < _STEPS else _AWAY
        yield 90 if hop else 50


class Actors:
    """They come on for one `flip` or one `discard`, and leave at its end."""

    def __init__(self, sound: Sound, flip: FlipView, collections: Collections) -> None:
        self._sound, self._flip, self._collections = sound, flip, collections
        self._flowers = [sprite(flip.group, FLOWERS, 0, *_AWAY) for _ in range(3)]
        self._animal = sprite(flip.group, THINGS, 0, *_AWAY)

    def flip(self, state: Ouch, hands: list[list[int]], scores: Sequence[int] = ()) -> Iterator[int]:
        """From the moment that the held edge shows. `hands` and `scores` are as the flip has left them."""
        yield from self._outcome(state, hands)
        self._collections.show(hands, state.picker, scores)
        yield 60
        yield from self._encore(state)
        self._leave()

    def _leave(self) -> None:
        for _ in range(len(self._flowers) + 1):
            self._flip.group.pop()

    def _flowers_of(self, card: int) -> list[TileGrid]:
        for flower in self._flowers:
            put(flower, 0, card // KINDS)
        return self._flowers[: worth(card)]

    def _walk(self, tile: int, start: Spot, end: Spot, hop: int) -> Iterator[int]:
        put(self._animal, 0, tile)
        return _flight([self._animal], start, end, hop)

    def _outcome(self, state: Ouch, hands: list[list[int]]) -> Iterator[int]:
        flip, play, spot = self._flip, self._sound.play, self._collections.spot
        flowers, taker = self._flowers_of(state.card), state.taker
        home = _AT_THE_SIDE if taker == BOX else spot(taker, sorted(hands[taker]).index(state.card))
        if state.pricked():
            x, y = flip.hand.x, flip.hand.y
            for distance in (0, 7, 3, 6, 2, 4, 0):
                flip.hand.x = x + distance * (0, 1, 0, -1)[state.edge]
                flip.hand.y = y + distance * (-1, 0, 1, 0)[state.edge]
                yield 60
            flip.tell(BOX_TILE if taker == BOX else -1)
        elif state.used_glove:
            yield from self._walk(GLOVE_TILE, (flip.hand.x, flip.hand.y), _AT_THE_SIDE, 3)
            flip.tell(GLOVE_TILE, "The glove|saved you")
        yield 250
        if state.pricked() and taker != BOX:  # the snake fetches the card for its owner
            play(sounds.SNAKE)
            yield from self._walk(SNAKE_TILE, home, _ON_THE_CARD, 2)
            flowers = [self._animal] + flowers
        yield from _flight(flowers, _ON_THE_CARD, home)

    def _encore(self, state: Ouch) -> Iterator[int]:
        """What comes after the card has found its place."""
        tile, play = sequel(state)[0], self._sound.play
        if tile == POISON_TILE:
            play(sounds.POISON)
            yield from self._walk(tile, _ON_THE_CARD, self._collections.spot(state.picker, 0), 3)
        elif tile == FENNEC_TILE:
            play(sounds.FENNEC)
            yield from self._walk(tile, _ON_THE_CARD, _AT_THE_SIDE, 12)
        elif tile == SNAKE_TILE and not state.pricked():
            play(sounds.SNAKE)
            yield from self._walk(tile, _ON_THE_CARD, self._collections.spot(state.seat, 0), 2)

    def discard(self, seat: int, slot: int, card: int) -> Iterator[int]:
        self._flip.tell(BOX_TILE, "Into|the box")
        self._sound.play(sounds.THORNY)
        yield 250
        yield from _flight(self._flowers_of(card), self._collections.spot(seat, slot), _AT_THE_SIDE)
        self._leave()


def rival_says(kind: int, state: Ouch) -> str:
    """After a prick, or after getting away with three flowers. A person's seat says nothing."""
    is_moved = kind and (state.pricked() or face_of(state.card) % 3 == 2)
    return reaction(kind, MISHAP if state.pricked() else LUCK, sum(state.pile)) if is_moved else ""
