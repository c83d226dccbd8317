"""The virtual board as tests and commands drive it."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from PIL import Image

from pocket_garden.bytecode.source_map import is_built, unpack_source
from pocket_garden.save_layout import SAVE, as_deployed
from pocket_garden.translations.catalogue import catalogues, po_files
from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.driven import FirmwareError
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.profiles import BOARDS, parse_keys
from pocket_garden.virtual.runtime.machine import Machine
from pocket_garden.virtual.screen.fit import misfits
from pocket_garden.virtual.screen.text import clipped_text, visible_text
from pocket_garden.virtual.watched import Watched, check_firmware, drive_folder


class Simulator(Watched):
    """A board that has been switched on and has settled. Use it in a `with` block.

    `drive` is the folder for what the firmware writes: without it, an empty temporary one. `held` names
    the keys that are down at power-on, until `up`. `safe_mode` is a name in `supervisor.SafeModeReason`.
    `settle=False` leaves the clock at zero, before boot.py. `language` is chosen in the drive's settings.
    `echo` is given all console output. Other keywords are `Knobs`.
    """

    def __init__(
        self,
        board: str = "pybadge",
        seed: int = 0,
        drive: Path | str | None = None,
        firmware: Path | str | None = None,
        *,
        held: str = "",
        safe_mode: str | None = None,
        language: str | None = None,
        expect_faults: bool = False,
        settle: bool = True,
        echo: Callable[[str], object] | None = None,
        **knobs: Any,
    ) -> None:
        self.knobs = Knobs(**knobs)
        self.expect_faults = expect_faults
        self.firmware = check_firmware(firmware)
        with ExitStack() as stack:
            if is_built(self.firmware):  # CPython cannot run its bytecode, but the source travels with it
                unpacked = stack.enter_context(drive_folder(None))
                shutil.copytree(self.firmware, unpacked, dirs_exist_ok=True)
                unpack_source(self.firmware, unpacked)
                self.firmware = unpacked
            self.drive = stack.enter_context(drive_folder(drive))
            if language:
                from pocket_garden.saves import set_language  # which imports the firmware

                set_language(self.drive, language, self.firmware)
            profile = BOARDS[board]
            files = Drive(self.firmware, self.drive, profile.drive_bytes, self.knobs)
            if files.ours:  # a faulty one is refused now, and not by a crash when it is chosen
                catalogues(po_files(self.firmware))
            brings_save = (self.firmware / SAVE).is_file()  # which blank files would hide
            if files.ours and not (brings_save or self.knobs.unpacked or self.knobs.full):
                as_deployed(self.drive)
            self.hardware = Hardware(profile, seed, files, self.knobs)
            self.hardware.echo = echo
            self.hardware.held.update(parse_keys(held))
            self.machine = Machine(self.hardware, safe_mode)
            stack.callback(self.machine.power_off)
            if settle:
                self.settle()
            self._cleanup = stack.pop_all()

    def image(self) -> Image.Image:
        self.machine.program.display.draw()
        return self.hardware.panel.image.copy()

    def pixels_sent(self, keys: str) -> list[int]:
        """Press the keys, and count the pixels that each refresh sends to the display."""
        display = self.machine.program.display
        for _ in range(2):  # Blinka forgets a layer's first place only at its second refresh
            display.draw(force=True)
        eager, self.knobs.eager, first = self.knobs.eager, True, len(display.sent)
        try:
            self.press(keys)
        finally:
            self.knobs.eager = eager
        return display.sent[first:]

    def evaluate(self, expression: str) -> Any:
        """An expression in code.py's globals."""
        try:
            return eval(expression, vars(self.machine.program.main))
        except Exception as error:
            raise FirmwareError(f"{expression} raised {error!r}") from error

    @property
    def now(self) -> int:
        """Milliseconds since the simulator started."""
        return self.hardware.clock.now // 1000

    @property
    def app(self) -> Any:
        return getattr(self.machine.program.main, "app", None)

    @property
    def modules(self) -> dict[str, Any]:
        """The firmware's `sys.modules`."""
        return self.machine.program.importer.modules

    @property
    def screen(self) -> str | None:
        name = getattr(getattr(self.app, "screen", None), "name", None)
        return name if isinstance(name, str) else None

    @property
    def text(self) -> list[str]:
        return visible_text(self.machine.program.display.root_group)

    @property
    def clipped_text(self) -> list[str]:
        return clipped_text(self.machine.program.display.root_group)

    @property
    def misfits(self) -> list[str]:
        """Text that runs off its panel, or into other text or a picture."""
        return misfits(self.machine.program.display.root_group)

    @property
    def brightness(self) -> float:
        return self.machine.program.display.brightness

    def _switch_off_and_on(self, safe_mode: str | None) -> None:
        self.machine.power_cycle(safe_mode)

    def _change_key(self, key: str, down: bool) -> None:
        self.machine.set_key(key, down)

    def _advance_to(self, end: int) -> None:
        self.machine.run_until(1000 * end)

    def _is_running(self) -> bool:
        return not self.machine.ended

    def _refreshed_at(self) -> int:
        return self.machine.program.display.refreshed_at // 1000
