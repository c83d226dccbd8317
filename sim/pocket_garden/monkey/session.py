"""A run is cut into sessions, each on a new board.

Short ones on an empty drive give a fault a short script. Long ones on a well-used drive find what only builds
up over hours, such as a heap in pieces.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pocket_garden.drive.contents import shipped_files
from pocket_garden.monkey.hands import Board, Hands, OutOfPresses, Tally
from pocket_garden.monkey.policy import Monkey
from pocket_garden.monkey.tapping import TappingHands, TappingMonkey
from pocket_garden.monkey.used_drive import RULES, largest_setup, well_used
from pocket_garden.playback.script import Script, drive_contents
from pocket_garden.saves import set_language, write_save
from pocket_garden.virtual import BOARDS, FirmwareError, Simulator

if TYPE_CHECKING:
    from pocket_garden.chip import Image

SESSION_PRESSES = 5000
LONG_SESSION_PRESSES = 50_000
_SEED_STEP = 1_000_003  # keeps runs with neighbouring seeds apart, and takes the boards in turn


@dataclass(frozen=True)
class Session:
    seed: int
    presses: int
    firmware: Path
    micropython: bool = False
    power_cuts: bool = False
    used: bool = False
    uf2: Image | None = None
    taps_only: bool = False
    language: str | None = None

    def run(self) -> Tally:
        name = list(BOARDS)[self.seed % len(BOARDS)]
        script = Script(self.uf2.board(name) if self.uf2 else name, self.seed)
        with tempfile.TemporaryDirectory(prefix="pocket-garden-") as drive:
            if self.used:
                game = list(RULES)[self.seed % len(RULES)]
                write_save(Path(drive), well_used(game, largest_setup(game, bots=True)))
            set_language(Path(drive), self.language, self.firmware)
            script.files = drive_contents(Path(drive), ours=True)
            with self._switch_on(script.board, drive) as board:
                return self._play(board, script)

    def _play(self, board: Board, script: Script) -> Tally:
        kind_of_hands: Callable[..., Hands] = Hands
        kind_of_monkey = Monkey
        if self.uf2:
            from pocket_garden.monkey.paired import PairedHands, PairedMonkey

            kind_of_hands, kind_of_monkey = PairedHands, PairedMonkey
        elif self.taps_only:
            kind_of_hands, kind_of_monkey = TappingHands, TappingMonkey
        hands = kind_of_hands(board, script, self.presses)
        hands.began_with_saves = self.used
        try:
            kind_of_monkey(hands, self.seed, self.power_cuts).run()
        except OutOfPresses:
            pass
        except FirmwareError as error:
            hands.note_fault(_kind(str(error)), str(error).strip())
        return hands.tally

    def _switch_on(self, board: str, drive: str) -> Board:
        if self.uf2:
            from pocket_garden.chip.pair import Pair

            return Pair(self.uf2, board, self.seed, drive, self.firmware, settle=False)
        if not self.micropython:
            return Simulator(board, self.seed, drive, self.firmware, settle=False)
        from pocket_garden.vm import MicroPythonDevice  # not for Windows, where all else here works

        return MicroPythonDevice(board, self.seed, drive, files=shipped_files(self.firmware), settle=False)


def plan(
    seed: int,
    presses: int,
    firmware: Path,
    micropython: bool,
    power_cuts: bool,
    used: bool = False,
    uf2: Image | None = None,
    taps_only: bool = False,
) -> list[Session]:
    """The two kinds of session take turns, unless `used` asks for the long kind alone."""
    first = Session(seed, 0, firmware, micropython, power_cuts, uf2=uf2, taps_only=taps_only)
    sessions: list[Session] = []
    while presses:
        index = len(sessions)
        long = used or index % 2 == 1
        share = min(presses, LONG_SESSION_PRESSES if long else SESSION_PRESSES)
        sessions.append(replace(first, seed=seed + index * _SEED_STEP, presses=share, used=long))
        presses -= share
    return sessions


def _kind(message: str) -> str:
    """Of a traceback, its last place and its last line less the numbers."""
    places = re.findall(r'File ".*", line \d+', message)
    return " ".join([*places[-1:], re.sub(r"\d+", "0", message.strip().rpartition("\n")[2])])
