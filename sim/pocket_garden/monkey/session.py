"""A run is cut into sessions, each on a new board with an empty drive, so that a fault's script is short."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pocket_garden.drive.contents import drive_files
from pocket_garden.monkey.hands import Hands, OutOfPresses, Tally
from pocket_garden.monkey.policy import Monkey
from pocket_garden.script import Script
from pocket_garden.virtual import BOARDS, FirmwareError, Simulator

if TYPE_CHECKING:
    from pocket_garden.vm import MicroPythonDevice

SESSION_PRESSES = 5000
_SEED_STEP = 1_000_003  # keeps runs with neighbouring seeds apart, and takes the boards in turn


@dataclass(frozen=True)
class Session:
    seed: int
    presses: int
    firmware: Path
    micropython: bool = False
    power_cuts: bool = False

    def run(self) -> Tally:
        script = Script(list(BOARDS)[self.seed % len(BOARDS)], self.seed)
        with self._switch_on(script.board) as board:
            hands = Hands(board, script, self.presses)
            try:
                Monkey(hands, self.seed, self.power_cuts).run()
            except OutOfPresses:
                pass
            except FirmwareError as error:
                hands.note_fault(_kind(str(error)), str(error).strip())
        return hands.tally

    def _switch_on(self, board: str) -> Simulator | MicroPythonDevice:
        if not self.micropython:
            return Simulator(board, self.seed, firmware=self.firmware, settle=False)
        from pocket_garden.vm import MicroPythonDevice  # not for Windows, where all else here works

        return MicroPythonDevice(board, self.seed, files=drive_files(self.firmware), settle=False)


def plan(seed: int, presses: int, firmware: Path, micropython: bool, power_cuts: bool) -> list[Session]:
    return [
        Session(
            seed + index * _SEED_STEP, min(SESSION_PRESSES, presses - done), firmware, micropython, power_cuts
        )
        for index, done in enumerate(range(0, presses, SESSION_PRESSES))
    ]


def _kind(message: str) -> str:
    """Of a traceback, its last place and its last line less the numbers."""
    places = re.findall(r'File ".*", line \d+', message)
    return " ".join([*places[-1:], re.sub(r"\d+", "0", message.strip().rpartition("\n")[2])])
