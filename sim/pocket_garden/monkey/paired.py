"""The monkey on the emulated board and the virtual one at once.

A key that lands within a scan of a timer could fairly go either way. So here each key waits for both boards
to rest, and there is no mashing.
"""

from random import Random

from pocket_garden.chip.pair import Pair
from pocket_garden.monkey import checks
from pocket_garden.monkey.hands import Hands, OutOfPresses
from pocket_garden.monkey.policy import Monkey
from pocket_garden.playback.script import Script, Step
from pocket_garden.virtual import KEYS
from pocket_garden.virtual.driven import HOLD_MS

_ONE_REPEAT_MS = 425  # midway between a held key's first repeat and its second
_MOST_WRITES = 12  # after the erase, in one save
_SPARE_MS, _MS_A_PRESS = 300_000, 3000


class PairedHands(Hands):
    """One press can set off a whole game between bots, so the session also ends when its time is used up."""

    board: Pair

    def __init__(self, board: Pair, script: Script, presses: int) -> None:
        super().__init__(board, script, presses)
        board.chip.runner.on_rest = self._check_time

    def _check_time(self, instructions: int, pixels: int) -> None:
        # By the presses made, not those asked for, so that a shorter run finds the same fault again.
        if self.board.now > _SPARE_MS + _MS_A_PRESS * self.tally.presses:
            raise OutOfPresses

    def tap(self, key: str, rest_ms: int, hold_ms: int = HOLD_MS) -> None:
        super().tap(key, 0, hold_ms)

    def wait(self, ms: int) -> None:
        self.board.wait(ms)
        self.board.settle()
        super().wait(0)

    def tap_with_power_cut(self, key: str, operations: int, chance: Random) -> bool:
        self._count_press()
        self._script.steps += [
            Step(self.board.now, "hold", key),
            Step(self.board.now + HOLD_MS, "release", key),
        ]
        cut = self.board.press_with_power_cut(key, operations, chance)
        if cut:
            self.tally.flash_cuts += 1
            self._script.steps.append(Step(self.board.now, "power"))
        self.wait(0)
        return cut


class PairedMonkey(Monkey):
    _hands: PairedHands
    cut_weight = 4.0  # it has time for few presses

    def _hold(self) -> None:
        self._hands.tap(self._random.choice(KEYS), 0, _ONE_REPEAT_MS)

    def _mash(self) -> None:
        self._hands.tap(self._random.choice(KEYS), 0)

    def _cut_power(self) -> None:
        hands, random = self._hands, self._random
        hands.board.compare_saves()
        if random.random() < 0.3:
            checks.cut_power(hands)
            return
        operations = 0 if random.random() < 0.4 else random.randint(1, _MOST_WRITES)
        for _ in range(6):  # until one of them saves
            if hands.tap_with_power_cut("A", operations, random):
                return
            operations //= 2
