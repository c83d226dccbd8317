"""What the boards that have a picture share: the virtual one and the emulated one."""

import tempfile
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from pocket_garden.paths import lock_drive
from pocket_garden.virtual.driven import Driven

FRAME_MS = 20


def check_firmware(firmware: Path | str | None) -> Path:
    folder = Path(firmware or FIRMWARE).resolve()
    if not any((folder / name).is_file() for name in ("code.py", "main.py")):
        raise UserError(f"{firmware or FIRMWARE} is not a CIRCUITPY folder: there is no code.py in it")
    return folder


@contextmanager
def drive_folder(drive: Path | str | None) -> Iterator[Path]:
    """That folder, held against other simulators, or else an empty temporary one."""
    if drive is None:
        with tempfile.TemporaryDirectory(prefix="pocket-garden-") as folder:
            yield Path(folder).resolve()
    else:
        with lock_drive(Path(drive).resolve()):
            yield Path(drive).resolve()


class Watched(Driven):
    """A board that the window can show, and that can be filmed and recorded."""

    drive: Path
    on_input: Callable[[str, str], object] | None = None
    """Told of each "hold" and "release" with its key, and of each "power" cycle."""
    on_frame: Callable[[], object] | None = None
    """Called after every FRAME_MS of a wait, and at its end."""

    @abstractmethod
    def image(self) -> Image.Image:
        """The panel's pixels, whatever the backlight."""

    @property
    @abstractmethod
    def brightness(self) -> float: ...

    @abstractmethod
    def _switch_off_and_on(self, safe_mode: str | None) -> None: ...

    @abstractmethod
    def _change_key(self, key: str, down: bool) -> None: ...

    @abstractmethod
    def _advance_to(self, end: int) -> None: ...

    @property
    def ended(self) -> bool:
        """Nothing runs any more, and nothing will until the power is cycled."""
        return not self._is_running()

    @property
    def console(self) -> str:
        return "".join(self.hardware.console)

    def power_cycle(self, *, held: str = "", safe_mode: str | None = None, settle: bool = True) -> None:
        if self.on_input:
            self.on_input("power", "")
        self._switch_off_and_on(safe_mode)
        self.down(held)
        if settle:
            self.settle()

    def _set_key(self, key: str, down: bool) -> None:
        if self.on_input:
            self.on_input("hold" if down else "release", key)
        self._change_key(key, down)

    def _run_until(self, end: int) -> None:
        while self.now < end:
            self._advance_to(min(end, self.now + FRAME_MS) if self.on_frame else end)
            if self.on_frame:
                self.on_frame()
