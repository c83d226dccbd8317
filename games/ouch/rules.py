"""The rules of Ouch! The options of a match are one byte (GENTLE, FENNEC_RISK, both or neither) and
then, if anyone has gloves, a byte for each seat with their number.

Nothing here is hidden: chance picks a face when it is dealt, and its back only when it is flipped.
"""

from __future__ import annotations

from games.ouch.cards import FENNEC, HOUSE_DECK, KINDS, RED, SNAKE, count_flowers, face_of, score_table
from lib.game import CHANCE, FIRST_OUTCOME, NOBODY, State

MIN_PLAYERS, MAX_PLAYERS = 2, 5
GENTLE, FENNEC_RISK = 1, 2
PLACES = 6
FULL_HAND = 8
MOST_GLOVES = 3
EMPTY = 255  # a place without a card
BOX = -1  # where a card goes that nobody wins

PICK = 0  # + place * 4 + edge
DISCARD = 32  # + card
PASS = 63
FLIP = FIRST_OUTCOME  # + thorny edges + WITH_SNAKE or WITH_FENNEC
WITH_SNAKE, WITH_FENNEC = 16, 32
DEAL = FLIP + 48  # + face

DEALING, PICKING, FLIPPING, DISCARDING, OVER = 0, 1, 2, 3, 4

THORNS = ((1, 2, 4, 8), (3, 5, 6, 9, 10, 12), (7, 11, 13, 14))  # every back, for 1, 2 and 3 flowers


class Ouch(State):
    def __init__(self, players: int, options: bytes, deck: bytes = HOUSE_DECK) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError("Ouch! takes 2 to 5 players")
        if len(options) not in (1, 1 + players) or options[0] > GENTLE | FENNEC_RISK:
            raise ValueError("unknown options")
        self.gloves = bytearray(options[1:] or players)  # that each seat has left
        if max(self.gloves) > MOST_GLOVES:
            raise ValueError("a seat has 0 to 3 gloves")
        self.players = players
        self.options = options[0]
        self.unflipped = bytearray(deck)  # by card
        if self.options & GENTLE:
            self.unflipped[RED * KINDS : (RED + 1) * KINDS] = bytes(KINDS)
        self.pile = bytearray(12)  # by face
        for card, count in enumerate(self.unflipped):
            self.pile[face_of(card)] += count
        self.table = bytearray([EMPTY] * PLACES)
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.phase = DEALING
        self.actor = CHANCE
        self.seat = 0  # whose turn it is; during a refill, whose turn comes
        self.snake_owner = BOX  # gets the card if this seat is pricked
        self.fennec = -1  # the card that grants this seat an extra flip
        # The latest pick and how it went.
        self.picker = self.place = self.edge = self.thorns = 0
        self.card = -1
        self.taker = BOX
        self.used_glove = False
        self.moved: list[tuple[int, int, bool]] = []  # by the latest flip or discard: seat, card, won or lost

    def copy(self) -> Ouch:
        twin = Ouch(self.players, b"\0", b"")
        for name, value in self.__dict__.items():
            setattr(twin, name, bytearray(value) if isinstance(value, bytearray) else value)
        twin.hands = [list(hand) for hand in self.hands]
        return twin

    def score_table(self) -> list[tuple[int, int, int]]:
        return score_table([count_flowers(hand) for hand in self.hands])

    def scores(self) -> list[int]:
        return [sum(row) for row in self.score_table()]

    def pricked(self) -> bool:
        """Whether the latest flip hurt."""
        return self.thorns >> self.edge & 1 == 1 and not self.used_glove

    def is_decided(self) -> bool:
        """Whether nobody will act again, though the pile's last card may still have to be dealt."""
        return self.phase == OVER or (self.phase == DEALING and sum(self.pile) == 1)

    def actions(self) -> list[int]:
        if self.phase == PICKING:
            return list(range(PICK, PICK + PLACES * 4)) + ([PASS] if self.fennec >= 0 else [])
        if self.phase == DISCARDING:
            return [DISCARD + card for card in sorted(set(self.hands[self.seat]))]
        if self.phase == DEALING:
            return [DEAL + face for face, count in enumerate(self.pile) if count]
        if self.phase == FLIPPING:
            flowers = self.table[self.place] % 3
            animals = (0, WITH_SNAKE, WITH_FENNEC) if flowers == 2 else (0,)
            flips = [FLIP + animal + thorns for animal in animals for thorns in THORNS[flowers]]
            return [flip for flip in flips if self.weight(flip)]
        return []

    def weight(self, outcome: int) -> int:
        return self.pile[outcome - DEAL] if outcome >= DEAL else self.unflipped[self._card_under(outcome)]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == PICKING and PICK <= action < PICK + PLACES * 4:
            self.picker = self.seat
            self.place, self.edge = divmod(action - PICK, 4)
            self.phase = FLIPPING
        elif action not in self.actions():
            raise ValueError("that action is not allowed now")
        elif phase == DEALING:
            self._deal(action - DEAL)
        elif phase == FLIPPING:
            self._flip(action)
        elif phase == DISCARDING:
            self.hands[self.seat].remove(action - DISCARD)
            self.moved = [(self.seat, action - DISCARD, False)]
            self._end_flip()
        else:
            self._next_seat(BOX)
        if self.phase in (PICKING, DISCARDING):
            self.actor = self.seat
        else:
            self.actor = NOBODY if self.phase == OVER else CHANCE

    def _card_under(self, flip: int) -> int:
        colour, flowers = divmod(self.table[self.place], 3)
        return colour * KINDS + flowers + (flip - FLIP) // WITH_SNAKE

    def _deal(self, face: int) -> None:
        self.pile[face] -= 1
        faces = list(self.table)
        self.table[faces.index(EMPTY)] = face
        if not any(self.pile):
            self.phase = OVER
        elif faces.count(EMPTY) == 1:
            self.phase = PICKING

    def _flip(self, action: int) -> None:
        self.card = card = self._card_under(action)
        self.thorns = action & 15
        self.unflipped[card] -= 1
        self.table[self.place] = EMPTY
        self.used_glove = self.thorns >> self.edge & 1 == 1 and self.gloves[self.seat] > 0
        self.gloves[self.seat] -= self.used_glove
        hand, pricked = self.hands[self.seat], self.pricked()
        self.taker = self.snake_owner if pricked else self.seat
        self.moved = []
        if self.taker != BOX:
            self.hands[self.taker].append(card)
            self.moved.append((self.taker, card, True))
        if pricked and self.fennec >= 0 and self.options & FENNEC_RISK:
            hand.remove(self.fennec)
            self.moved.append((self.seat, self.fennec, False))
        if pricked and card // KINDS == RED and hand:
            self.phase = DISCARDING
        else:
            self._end_flip()

    def _end_flip(self) -> None:
        animal = 0 if self.pricked() else self.card % KINDS
        self.phase = DEALING
        if max(map(len, self.hands)) >= FULL_HAND:
            self.phase = OVER
        elif animal == FENNEC:
            self.fennec = self.card
        else:
            self._next_seat(self.seat if animal == SNAKE and not self.options & GENTLE else BOX)

    def _next_seat(self, snake_owner: int) -> None:
        self.snake_owner, self.fennec = snake_owner, -1
        self.seat = (self.seat + 1) % self.players


def with_gloves(rules: int, gloves: list[int]) -> bytes:
    """A match's options."""
    return bytes([rules] + (gloves if any(gloves) else []))
