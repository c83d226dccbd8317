"""The virtual board as tests and commands drive it."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from PIL import Image

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from pocket_garden.paths import lock_drive
from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.driven import Driven, FirmwareError
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.machine import Machine
from pocket_garden.virtual.profiles import BOARDS, parse_keys
from pocket_garden.virtual.text import clipped_text, visible_text

FRAME_MS = 20


class Simulator(Driven):
    """A board that has been switched on and has settled. Use it in a `with` block.

    `drive` is the folder for what the firmware writes: without it, an empty temporary one. `held` names
    the keys that are down at power-on, until `up`. `safe_mode` is a name in `supervisor.SafeModeReason`.
    `settle=False` leaves the clock at zero, before boot.py.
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
        expect_faults: bool = False,
        settle: bool = True,
        echo: Callable[[str], object] | None = None,
        **knobs: Any,
    ) -> None:
        self.knobs = Knobs(**knobs)
        self.expect_faults = expect_faults
        self.firmware = Path(firmware or FIRMWARE).resolve()
        if not any((self.firmware / name).is_file() for name in ("code.py", "main.py")):
            raise UserError(f"{firmware or FIRMWARE} is not a CIRCUITPY folder: there is no code.py in it")
        self.on_input: Callable[[str, str], object] | None = None
        """Told of each "hold" and "release" with its key, and of each "power" cycle."""
        self.on_frame: Callable[[], object] | None = None
        """Called after every FRAME_MS of a wait, and at its end."""
        with ExitStack() as stack:
            if drive is None:
                self.drive = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pocket-garden-")))
            else:
                self.drive = Path(drive).resolve()
                stack.enter_context(lock_drive(self.drive))
            profile = BOARDS[board]
            files = Drive(self.firmware, self.drive, profile.drive_bytes, self.knobs)
            self.hardware = Hardware(profile, seed, files, self.knobs)
            self.hardware.echo = echo
            self.hardware.held.update(parse_keys(held))
            self.machine = Machine(self.hardware, safe_mode)
            stack.callback(self.machine.power_off)
            if settle:
                self.settle()
            self._cleanup = stack.pop_all()

    def power_cycle(self, *, held: str = "", safe_mode: str | None = None, settle: bool = True) -> None:
        if self.on_input:
            self.on_input("power", "")
        self.machine.power_cycle(safe_mode)
        self.down(held)
        if settle:
            self.settle()

    def image(self) -> Image.Image:
        """The panel's pixels, whatever the backlight."""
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
    def brightness(self) -> float:
        return self.machine.program.display.brightness

    @property
    def console(self) -> str:
        return "".join(self.hardware.console)

    def _set_key(self, key: str, down: bool) -> None:
        if self.on_input:
            self.on_input("hold" if down else "release", key)
        self.machine.set_key(key, down)

    def _run_until(self, end: int) -> None:
        while self.now < end:
            self.machine.run_until(1000 * (min(end, self.now + FRAME_MS) if self.on_frame else end))
            if self.on_frame:
                self.on_frame()

    def _is_running(self) -> bool:
        return not self.machine.ended

    def _refreshed_at(self) -> int:
        return self.machine.program.display.refreshed_at // 1000
