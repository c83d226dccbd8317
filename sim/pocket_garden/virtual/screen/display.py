"""The screen: a panel that keeps the pixels sent to it, and `board.DISPLAY`, which draws only on demand."""

import struct
from typing import Any

from PIL import Image

from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.profiles import HEIGHT, WIDTH
from pocket_garden.virtual.runtime.cpu import Cpu
from pocket_garden.virtual.screen.blinka import busdisplay, fourwire
from pocket_garden.virtual.screen.terminal import Terminal

_SET_COLUMNS, _SET_ROWS, _WRITE = 0x2A, 0x2B, 0x2C
_REFRESH_US = 14_000
_REFRESHES_BETWEEN_TIDYING = 256


class Panel(fourwire.FourWire):  # type: ignore[misc]
    """The far end of the display's bus."""

    def __init__(self) -> None:
        self.received = 0
        self._command = 0
        self._window = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}
        self.clear()

    def clear(self) -> None:
        self.image = Image.new("RGB", (WIDTH, HEIGHT))

    def _send(self, is_data: int, chip_select: int, data: bytes) -> None:
        if not is_data:
            self._command = data[0]
        elif self._command == _WRITE:
            (left, right), (top, bottom) = self._window[_SET_COLUMNS], self._window[_SET_ROWS]
            size = (right - left + 1, bottom - top + 1)
            self.image.paste(Image.frombytes("RGB", size, data, "raw", "BGR;16"), (left, top))
            self.received += size[0] * size[1]
        else:
            self._window[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    _begin_transaction = _end_transaction = _free


class _Renderer(busdisplay.BusDisplay):  # type: ignore[misc]
    def __new__(cls, *args: Any, **options: Any) -> Any:
        # Blinka would enter it in a list that has room for one, and tests run boards side by side.
        return object.__new__(cls)

    def _get_refresh_areas(self) -> Any:
        # Blinka notes where a layer was drawn only if it has asked the layer for its changes, which a full
        # refresh skips. A layer that moved next would leave its pixels behind.
        if self._core.full_refresh and self.root_group is not None:
            self.root_group._get_refresh_areas([])
        return super()._get_refresh_areas()


class Display:
    """`refresh()` only notes that a frame is due: drawing takes far longer than all else in a press."""

    def __init__(self, panel: Panel, cpu: Cpu, knobs: Knobs) -> None:
        self.auto_refresh = True
        self.refreshed_at = cpu.clock.now
        self.refreshes = 0
        self.sent: list[int] = []
        """The pixels sent by each refresh that was drawn at once."""
        self.terminal = Terminal()
        self._panel = panel
        self._cpu = cpu
        self._knobs = knobs
        self._due = True
        self._renderer = _Renderer(panel, b"", width=WIDTH, height=HEIGHT, reverse_bytes_in_word=False)
        self.root_group = self.terminal.group

    @property
    def width(self) -> int:
        return int(self._renderer.width)

    @property
    def height(self) -> int:
        return int(self._renderer.height)

    @property
    def root_group(self) -> Any:
        return self._renderer.root_group

    @root_group.setter
    def root_group(self, group: Any) -> None:
        self._renderer.root_group = group

    @property
    def brightness(self) -> float:
        return float(self._renderer.brightness)

    @brightness.setter
    def brightness(self, level: float) -> None:
        self._renderer.brightness = level

    @property
    def rotation(self) -> int:
        return int(self._renderer.rotation)

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        self._renderer.rotation = degrees
        self._renderer._core.full_refresh = True

    def show(self, group: Any) -> None:
        self._renderer.show(group)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        clock = self._cpu.clock
        if target_frames_per_second and not self.auto_refresh:
            frame = max(1, 1000 // target_frames_per_second)
            self._cpu.sleep((frame - (clock.now - self.refreshed_at) // 1000 % frame) / 1000)
        self.refreshed_at = clock.now
        self.refreshes += 1
        self._due = True
        if self._knobs.eager:
            before = self._panel.received
            self.draw()
            self.sent.append(self._panel.received - before)
        elif self.refreshes % _REFRESHES_BETWEEN_TIDYING == 0 and self.root_group is not None:
            # Shapes queue their dirty areas without limit until they are drawn.
            self.root_group._prepare_full_refresh()
            self._renderer._core.full_refresh = True
        self._cpu.spend(_REFRESH_US)
        return True

    def draw(self, force: bool = False) -> None:
        """Bring the panel up to date, if the board would have by now."""
        if force or self._due or self.auto_refresh:
            self._due = False
            self._renderer._refresh_display()
