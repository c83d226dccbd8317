"""The emulated board as tests and commands drive it."""

import functools
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import PIL.Image

from pocket_garden import FIRMWARE
from pocket_garden.bytecode.source_map import read_map
from pocket_garden.chip import volume
from pocket_garden.chip.circuit import Circuit
from pocket_garden.chip.folder import DriveFolder, files_in, with_libraries
from pocket_garden.chip.image import Image
from pocket_garden.chip.runner import Runner
from pocket_garden.chip.samd51 import system
from pocket_garden.drive.contents import is_checkout, shipped_files
from pocket_garden.drive.manifest import MANIFEST
from pocket_garden.errors import UserError
from pocket_garden.save_layout import SAVE, as_deployed
from pocket_garden.virtual import BOARDS, Knobs
from pocket_garden.virtual.drive import OUR_LICENCE, Drive
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.profiles import parse_keys
from pocket_garden.virtual.watched import Watched, check_firmware, drive_folder

_FORMATTING_MS = 1200
_COPY_OUT_EVERY_MS = 1000


@functools.lru_cache(maxsize=4)
def _formatted(image: Image, with_boot_py: bool) -> bytes:
    """A blank flash, once the image has started on it. A change to boot_out.txt costs a start one second."""
    profile = BOARDS[image.board_id]
    hardware = Hardware(profile, 0, Drive(FIRMWARE, FIRMWARE, 0, Knobs()), Knobs())
    circuit = Circuit(image.rom, hardware)
    runner = Runner(circuit, hardware, must_sleep=False)
    runner.run_until(_FORMATTING_MS)
    if hardware.faults or not circuit.flash.programs:
        cause = "".join(hardware.faults[:1]).strip().rpartition("\n")[2] or "it does not format its drive"
        raise UserError(f"CircuitPython {image.version} does not start on the emulated board: {cause}")
    if with_boot_py:
        volume.write_files(circuit.flash.cells, {"boot.py": b""})
        runner.reset(system.POR)
        runner.run_until(3 * _FORMATTING_MS)
    return bytes(circuit.flash.cells)


class EmulatedBoard(Watched):
    """A board that has been switched on and has settled. Use it in a `with` block.

    The arguments are the Simulator's. `board` gives way to the image's own, and `files` replaces the built
    drive. Only what a person could see is known: `screen` is None, and `text` is empty. With
    `real_start`, CircuitPython's own waits at power-on are on the clock, as they are for a person.
    """

    # A refresh that changes nothing sends nothing, so the quiet must outlast a bot's longest pause.
    quiet_ms = 3000
    foreign_limit_ms = 5000

    def __init__(
        self,
        uf2: Image,
        board: str = "pybadge",
        seed: int = 0,
        drive: Path | str | None = None,
        firmware: Path | str | None = None,
        *,
        files: Mapping[str, bytes] | None = None,
        held: str = "",
        real_start: bool = False,
        expect_faults: bool = False,
        settle: bool = True,
        echo: Callable[[str], object] | None = None,
        **knobs: Any,
    ) -> None:
        self.knobs, self.expect_faults = Knobs(**knobs), expect_faults
        source = check_firmware(firmware)
        self._ours = files is not None or is_checkout(source) or (source / MANIFEST).is_file()
        self._files = files or (
            shipped_files(source) if is_checkout(source) else with_libraries(files_in(source))
        )
        self._uf2, self._keeps_drive = uf2, drive is not None
        self._folder: DriveFolder | None = None
        self._now = self._copied_at = self._copied_operations = 0
        with ExitStack() as stack:
            self.drive = stack.enter_context(drive_folder(drive))
            if OUR_LICENCE in self._files and not (SAVE in self._files or self.knobs.unpacked):
                as_deployed(self.drive)
            profile = BOARDS[uf2.board(board)]
            self.hardware = Hardware(profile, seed, Drive(source, self.drive, 0, self.knobs), self.knobs)
            self.hardware.echo = echo
            self.hardware.held.update(parse_keys(held))
            self.circuit = Circuit(uf2.rom, self.hardware)
            self.runner = Runner(self.circuit, self.hardware, must_sleep=self._ours)
            self.runner.real_start = real_start
            self.runner.console.translate = read_map(self._files).translate
            stack.callback(self._copy_out)
            if settle:
                self.settle()
            self._cleanup = stack.pop_all()

    def files(self) -> dict[str, bytes]:
        """What the flash holds now. Raises DamagedVolume if that is no file system."""
        return volume.read_files(self.circuit.flash.cells)

    def image(self) -> PIL.Image.Image:
        return self.circuit.image()

    @property
    def now(self) -> int:
        return self._now

    @property
    def screen(self) -> None:
        return None

    @property
    def text(self) -> list[str]:
        return []

    @property
    def brightness(self) -> float:
        return self.circuit.backlight()

    def _switch_off_and_on(self, safe_mode: str | None) -> None:
        if safe_mode == "HARD_FAULT":
            self.circuit.chip.core.hard_fault()
        elif safe_mode in (None, "BROWNOUT"):
            self.runner.reset(system.BODVDD if safe_mode else system.POR)
        else:
            raise ValueError("only a brown-out or a hard fault can put the emulated board in safe mode")

    def _change_key(self, key: str, down: bool) -> None:
        (self.hardware.held.add if down else self.hardware.held.discard)(key)

    def _advance_to(self, end: int) -> None:
        flash = self.circuit.flash
        if self._folder is None:  # only now, since the folder may be filled until the clock starts
            flash.cells[:] = _formatted(self._uf2, "boot.py" in self._files)
            self._folder = DriveFolder(self.drive, self._files, flash.cells, self.circuit.chip.core.rom)
            self.runner.reset(system.POR)
        self.runner.run_until(end)
        self._now = end
        if flash.operations != self._copied_operations and end - self._copied_at >= _COPY_OUT_EVERY_MS:
            self._copy_out()

    def _copy_out(self) -> None:
        self._copied_at, self._copied_operations = self._now, self.circuit.flash.operations
        if self._folder and self._keeps_drive:
            self._folder.update()

    def _is_foreign(self) -> bool:
        return not self._ours

    def _is_running(self) -> bool:
        return not (self.runner.crashed or self.runner.console.program_ended)

    def _refreshed_at(self) -> int:
        return self.now if self.runner.may_be_hanging() else self.runner.active_at
