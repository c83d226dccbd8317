"""Works the keys of a board, keeps the script of it, and checks the board after every move."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from pocket_garden.catalogue import PLAYED, command_name
from pocket_garden.monkey.numbers import touching_numbers
from pocket_garden.playback.script import Script, Step
from pocket_garden.virtual import FirmwareError, Simulator

if TYPE_CHECKING:
    from pocket_garden.chip.pair import Pair
    from pocket_garden.vm import MicroPythonDevice

Board: TypeAlias = "Simulator | MicroPythonDevice | Pair"

GAMES = {f"{key}-scores": command_name(game) for key, game in PLAYED.items()}
"""The screen on which each game ends."""
HANG_MS = 5000
SHOW_SCORES = ("pad-", "large-totals", "finished", "result")

# Checksums, because on MicroPython these expressions take their memory from the firmware's heap.
CRC = "__import__('binascii').crc32"
_RESULTS = f"[{CRC}(app.store.get(key)) for key in ('last', 'history')]"


class OutOfPresses(Exception):
    pass


@dataclass(frozen=True)
class Fault:
    kind: str
    """The same for every instance of one mistake."""
    detail: str
    script: Script
    presses: int


@dataclass
class Tally:
    presses: int = 0
    screens: set[str] = field(default_factory=set)
    games: Counter[str] = field(default_factory=Counter)
    faults: dict[str, Fault] = field(default_factory=dict)
    flash_cuts: int = 0

    def add(self, other: Tally) -> None:
        self.presses += other.presses
        self.flash_cuts += other.flash_cuts
        self.screens |= other.screens
        self.games += other.games
        for kind, fault in other.faults.items():
            if kind not in self.faults or fault.presses < self.faults[kind].presses:
                self.faults[kind] = fault


class Hands:
    """A fault after which the board cannot be trusted raises FirmwareError."""

    def __init__(self, board: Board, script: Script, presses: int) -> None:
        self.board = board
        self.screen = ""
        self.tally = Tally()
        self.began_with_saves = False
        self._script = script
        self._limit = presses
        self._polls = self._polled_at = 0
        self._results: Any = None

    def _count_press(self) -> None:
        if self.tally.presses == self._limit:
            raise OutOfPresses
        self.tally.presses += 1

    def hold(self, key: str) -> None:
        self._count_press()
        self._script.steps.append(Step(self.board.now, "hold", key))
        self.board.down(key)

    def release(self, key: str) -> None:
        self._script.steps.append(Step(self.board.now, "release", key))
        self.board.up(key)

    def tap(self, key: str, rest_ms: int, hold_ms: int = 30) -> None:
        self.hold(key)
        self.board.wait(hold_ms)
        self.release(key)
        self.wait(rest_ms)

    def believed_saved(self) -> dict[str, int]:
        """The checksums of the entries in the firmware's memory, and of its pages."""
        look, journal = self.board.evaluate, "app.store.journal"
        keys = {*look(f"list({journal}.held)"), *look(f"list({journal}.changes)")}
        sums = {key: look(f"{CRC}({journal}.get({key!r}) or b'')") for key in sorted(keys)}
        return sums | {"the pages": look(f"{CRC}({journal}.pages.listing)")}

    def cut_power(self) -> None:
        self._script.steps.append(Step(self.board.now, "power"))
        self.board.power_cycle(settle=False)

    def wait(self, ms: int) -> None:
        board = self.board
        board.wait(ms)
        self._check_alive()
        # Half-done work may look like a fault, and a board that has restarted shows no screen yet.
        deadline = board.now + HANG_MS
        while not board.screen or (isinstance(board, Simulator) and board.machine.program.cpu.busy):
            if board.now > deadline:
                raise FirmwareError(f"hang: after the screen '{self.screen}', the firmware never rests")
            board.wait(10)
        self._look()

    def note_fault(self, kind: str, detail: str) -> None:
        if kind not in self.tally.faults:
            steps = [*self._script.steps, Step(self.board.now, "end")]
            script = Script(self._script.board, self._script.seed, self._script.files, steps)
            self.tally.faults[kind] = Fault(kind, detail, script, self.tally.presses)

    def _check_alive(self) -> None:
        board = self.board
        if board.hardware.polls != self._polls:
            self._polls, self._polled_at = board.hardware.polls, board.now
        elif board.now - self._polled_at > HANG_MS:
            raise FirmwareError(f"hang: after the screen '{self.screen}', the keys are no longer read")

    def _look(self) -> None:
        before, self.screen = self.screen, self.board.screen or ""
        if self.screen != before:
            self.tally.screens.add(self.screen)
            if self.screen in GAMES:
                # Coming back from the review is an arrival too, but not another game.
                results, self._results = self._results, self.board.evaluate(_RESULTS)
                self.tally.games[GAMES[self.screen]] += results != self._results
        if isinstance(self.board, Simulator) and self.screen.startswith(SHOW_SCORES):
            for numbers in touching_numbers(self.board.machine.program.display.root_group):
                kind = f"numbers touch on the screen '{self.screen}'"
                self.note_fault(kind, f"{kind}: {numbers}")
        board = self.board
        is_still = isinstance(board, Simulator) and not board.app._animation  # a die may fly over a text
        for text in board.clipped_text + (board.misfits if isinstance(board, Simulator) and is_still else []):
            complaint = f"clipped text on the screen '{self.screen}': {text!r}"
            self.note_fault(re.sub(r"\d+", "0", complaint), complaint)
