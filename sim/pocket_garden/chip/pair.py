"""The emulated board beside the virtual one: both get every key, and at rest they must show the same."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import ImageChops

from pocket_garden.chip.board import EmulatedBoard
from pocket_garden.chip.folder import files_in
from pocket_garden.chip.image import Image
from pocket_garden.chip.volume import DamagedVolume
from pocket_garden.drive.board.finder import BOOT_OUT
from pocket_garden.save_layout import SAVE, SAVE_FILES
from pocket_garden.saves import read_save
from pocket_garden.virtual import FirmwareError, Simulator
from pocket_garden.virtual.driven import HOLD_MS, Driven

_READINGS = {"self-test": (0, 31, 160, 80)}
"""Where a screen shows measurements of the board itself."""
_STEP_MS = 20


class Pair(Driven):
    """Driven like a Simulator, whose arguments it takes, and which answers what the chip cannot tell.

    The two clocks differ by a key scan, so only what follows a `settle` is compared.
    """

    def __init__(
        self,
        uf2: Image,
        board: str = "pybadge",
        seed: int = 0,
        drive: Path | str | None = None,
        firmware: Path | str | None = None,
        *,
        files: Mapping[str, bytes] | None = None,
        settle: bool = True,
        unpacked: bool = False,
    ) -> None:
        self.expect_faults = False
        with ExitStack() as stack:
            self.virtual = stack.enter_context(
                Simulator(uf2.board(board), seed, drive, firmware, settle=False, unpacked=unpacked)
            )
            self.chip = stack.enter_context(
                EmulatedBoard(uf2, board, seed, None, firmware, files=files, settle=False, unpacked=unpacked)
            )
            _put_save(self.chip.drive, files_in(self.virtual.drive, lambda path: path in SAVE_FILES))
            self.hardware = self.virtual.hardware
            if settle:
                self.settle()
            self._cleanup = stack.pop_all()

    @property
    def now(self) -> int:
        return self.virtual.now

    @property
    def screen(self) -> str | None:
        return self.virtual.screen

    @property
    def text(self) -> list[str]:
        return self.virtual.text

    @property
    def clipped_text(self) -> list[str]:
        return self.virtual.clipped_text

    def evaluate(self, expression: str) -> Any:
        return self.virtual.evaluate(expression)

    def power_cycle(self, *, settle: bool = True) -> None:
        for board in (self.virtual, self.chip):
            board.power_cycle(settle=False)
        if settle:
            self.settle()

    def settle(self) -> None:
        super().settle()
        if self._difference():  # the chip may only be behind, in one of a bot's pauses
            self.wait(self.chip.quiet_ms)
            super().settle()
            if difference := self._difference():
                raise FirmwareError(f"the emulated board differs on the screen '{self.screen}': {difference}")

    def compare_saves(self) -> None:
        if _entries(self.chip.files()) != read_save(self.virtual.drive):
            raise FirmwareError(f"the emulated board's save differs on the screen '{self.screen}'")

    def press_with_power_cut(self, key: str, operations: int, chance: Random) -> bool:
        """Cut the chip's power inside an erase or a write, if the key leads to that many. Returns whether.

        Only the save being written may be lost. Afterwards both boards start from what the flash holds.
        """
        flash, runner = self.chip.circuit.flash, self.chip.runner
        files, cuts, started = self.chip.files(), runner.power_cuts, self.now
        safe, done = _entries(files), flash.operations
        made = [safe]
        flash.cut_power_in(operations, chance)
        self.down(key)
        while runner.power_cuts == cuts and self.now < started + HOLD_MS + self.quiet_ms // 2:
            if flash.operations != done:
                safe, done = _entries(self.chip.files()), flash.operations
            self.wait(_STEP_MS)
            made.append(read_save(self.virtual.drive))
            if self.now >= started + HOLD_MS:
                self.up(key)
        self.up(key)
        flash.keep_power()
        if runner.power_cuts == cuts:
            return False
        save = self._check_survivors(files, made[made.index(safe) :] if safe in made else [safe, made[-1]])
        self.power_cycle(settle=False)
        _put_save(self.virtual.drive, save)
        seed = chance.getrandbits(32)  # the chip may have drawn fewer bytes
        for board in (self.virtual, self.chip):
            board.hardware.seed_dice(seed)
        return True

    def _check_survivors(self, before: dict[str, bytes], allowed: list[dict[str, bytes]]) -> dict[str, bytes]:
        try:
            after = self.chip.files()
        except DamagedVolume as error:
            raise FirmwareError(f"a power cut inside a save ruined the drive: {error}") from None
        if changed := sorted({path for path, _ in before.items() ^ after.items()} - {*SAVE_FILES, BOOT_OUT}):
            raise FirmwareError(f"a power cut inside a save changed other files, such as {changed[0]}")
        if SAVE not in after or _entries(after) not in allowed:
            raise FirmwareError("a power cut inside a save lost more than that save")
        return after

    def _difference(self) -> str:
        changed = ImageChops.difference(self.virtual.image(), self.chip.image())
        changed.paste((0, 0, 0), _READINGS.get(self.screen or "", (0, 0, 0, 0)))
        if box := changed.getbbox():
            return f"its picture, within {box}"
        return f"its lights, {self.chip.pixels}" if self.chip.pixels != self.virtual.pixels else ""

    def _set_key(self, key: str, down: bool) -> None:
        for board in (self.virtual, self.chip):
            board._set_key(key, down)

    def _run_until(self, end: int) -> None:
        self.virtual.wait(end - self.virtual.now)
        try:
            self.chip.wait(end - self.chip.now)
        except FirmwareError as error:
            raise FirmwareError(f"on the emulated board:\n{error}") from None
        if self.chip.runner.restarts > self.virtual.machine.restarts:
            raise FirmwareError(f"the emulated board restarted unasked on the screen '{self.screen}'")

    def _is_running(self) -> bool:
        return not self.virtual.ended

    def _refreshed_at(self) -> int:
        return max(self.virtual._refreshed_at(), self.chip._refreshed_at())


def _put_save(drive: Path, files: dict[str, bytes]) -> None:
    for path in SAVE_FILES.keys() & files:
        (drive / path).parent.mkdir(exist_ok=True)
        (drive / path).write_bytes(files[path])


def _entries(files: dict[str, bytes]) -> dict[str, bytes]:
    with TemporaryDirectory() as drive:
        _put_save(Path(drive), files)
        return read_save(Path(drive))
