"""Unbiased draws from the hardware generator, under the two continuous health tests of NIST SP 800-90B.

Those watch single bytes, so a third test looks for a generator that goes round in a short cycle.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.game import State
    from lib.saves.store import Store

# The standard's cut-offs for 4 bits of entropy a byte. A sound generator has 8, so it trips the
# repetition count once in 2**40 bytes and the adaptive proportion far more rarely still.
REPETITION_CUTOFF = 6
WINDOW, PROPORTION_CUTOFF = 512, 62

BLOCK = 8  # longer than the repetition cut-off: a stuck generator fails before any byte of it is used
MAX_BLOCKS = 8
MOST_ROLLS = 99_999_999  # of one face; the flash would wear out first
REMEMBERED = 256  # bytes, among which a block must not turn up again


class GeneratorFault(Exception):
    """The generator is absent or failed a health test. Drawing again is the retry."""


def fold(byte: int, count: int) -> int:
    """A byte as a number under `count`, or -1 for the top few bytes, which would favour low numbers."""
    return byte % count if byte < 256 - 256 % count else -1


def _counts(saved: bytes) -> list[int]:
    counts = list(struct.unpack("<6I", saved)) if len(saved) == 24 else [0] * 6
    if len(saved) not in (0, 24) or max(counts) > MOST_ROLLS:
        raise ValueError
    return counts


class Dice:
    def __init__(self, random_bytes: Callable[[int], bytes], store: Store) -> None:
        self._random_bytes, self._store = random_bytes, store
        self._previous = self._watched = -1
        self._run = self._matches = self._window_left = 0
        self._earlier, self._next = bytearray(REMEMBERED), 0
        self.has_drawn = False  # since the main loop last saved

    def _tested_block(self) -> bytes:
        try:
            block = self._random_bytes(BLOCK)
        except (NotImplementedError, OSError):
            raise GeneratorFault
        self.has_drawn = True
        self._test_for_cycles(block)
        for byte in block:
            self._run = self._run + 1 if byte == self._previous else 1
            self._previous = byte
            if not self._window_left:
                self._window_left, self._watched, self._matches = WINDOW, byte, 0
            self._window_left -= 1
            if byte == self._watched:
                self._matches += 1
            if self._run >= REPETITION_CUTOFF or self._matches >= PROPORTION_CUTOFF:
                self._previous, self._window_left = -1, 0
                raise GeneratorFault
        return block

    def _test_for_cycles(self, block: bytes) -> None:
        seen = block in self._earlier
        self._earlier[self._next : self._next + len(block)] = block
        self._next = (self._next + BLOCK) % REMEMBERED
        # The shortest show within one block, and so before any byte of them is used.
        if seen or block[4:] == block[:4] or block[3:] == block[:-3]:
            raise GeneratorFault

    def below(self, count: int) -> int:
        """A number from 0 to `count - 1`, for a count of at most 256."""
        for _ in range(MAX_BLOCKS):
            for byte in self._tested_block():
                number = fold(byte, count)
                if number >= 0:
                    return number
        raise GeneratorFault

    def roll(self, sides: int = 6) -> int:
        """A die's face, from 1. Six-sided dice are counted."""
        face = self.below(sides) + 1
        if sides == 6:
            counts = self.counts()
            counts[face - 1] = min(counts[face - 1] + 1, MOST_ROLLS)
            self._store.put("dice", struct.pack("<6I", *counts))
        return face

    def counts(self) -> list[int]:
        """How often each face of a six-sided die has come up on this device."""
        return self._store.read("dice", _counts)

    def draw(self, state: State) -> int:
        """One of chance's actions, by weight."""
        outcomes = state.actions()
        weights = [state.weight(outcome) for outcome in outcomes]
        ticket, at = self.below(sum(weights)), 0
        while ticket >= weights[at]:
            ticket -= weights[at]
            at += 1
        return outcomes[at]
