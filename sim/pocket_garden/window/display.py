"""The desktop's window, in physical pixels. A scaled desktop counts in points, each of several pixels."""

import contextlib
import ctypes
import math
import os
import sys
from collections.abc import Iterator
from typing import ClassVar

import pygame

from pocket_garden.errors import UserError
from pocket_garden.window import layout

_SHARE_OF_DESKTOP = 0.86
_PROBE_SIZE = (480, 480)  # whole pixels at any scale that a desktop offers
# Without the first, SDL crashes. Without the second, the window has no title bar on GNOME.
_WAYLAND_LIBRARIES = ("libwayland-egl.so.1", "libdecor-0.so.0")


class Display:
    """`pygame.display.set_mode` cannot ask for physical pixels, so this holds a `pygame.Window`."""

    _current: ClassVar["Display | None"] = None

    def __init__(self, size: tuple[int, int]) -> None:
        self.fullscreen = False
        self._window = pygame.Window("Pocket Garden", size, resizable=True, allow_high_dpi=True)
        self._window.get_surface()  # SDL may remake the window for it, which is best done now
        Display._current = self

    @classmethod
    def current(cls) -> "Display":
        assert cls._current, "needs open_window"
        return cls._current

    @classmethod
    def close(cls) -> None:
        if cls._current:
            cls._current._window.destroy()
        cls._current = None

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    def pixel_at(self, point: tuple[int, int]) -> tuple[float, float]:
        """The mouse reports points."""
        pixels, points = self.surface.size, self._window.size
        return point[0] * pixels[0] / points[0], point[1] * pixels[1] / points[1]

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted:
            self._window.set_fullscreen(desktop=True)  # in any other mode, the monitor would stretch it
        else:
            self._window.set_windowed()
        self.fullscreen = wanted


def open_display(zoom: int | None, fullscreen: bool) -> None:
    no_display = UserError("there is no display to open a window on: use --headless to run without one")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches the finished picture
    try:
        if not _start_on_scaled_wayland():
            pygame.display.init()
        # Left to itself, SDL falls back on a window that nobody can see.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise no_display
        display = Display(_first_size(zoom))
        pygame.key.stop_text_input()  # or an input method swallows the letter keys
    except pygame.error:
        raise no_display from None
    if fullscreen:
        try:
            display.set_fullscreen(True)
        except pygame.error as error:
            raise UserError(f"this desktop refuses full screen ({error}): leave out --fullscreen") from None


def _first_size(zoom: int | None) -> tuple[int, int]:
    """The window's size in points. `zoom` is rounded, so that the picture is enlarged by whole pixels."""
    width, height = layout.SIZE
    density = _pixels_per_point()
    if zoom:
        pixel_zoom = round(zoom * density)
    else:
        desktop = pygame.display.get_desktop_sizes()[0]
        to_pixels = 1 if sys.platform == "win32" else density  # SDL's sizes are pixels on Windows
        pixel_zoom = int(_SHARE_OF_DESKTOP * to_pixels * min(desktop[0] / width, desktop[1] / height))
    point_zoom = max(1, pixel_zoom) / density
    return math.ceil(width * point_zoom), math.ceil(height * point_zoom)


def _pixels_per_point() -> float:
    """SDL reports this only for a window, so a hidden one is opened."""
    probe = pygame.Window(size=_PROBE_SIZE, hidden=True, allow_high_dpi=True)
    try:
        return probe.get_surface().width / probe.size[0]
    finally:
        probe.destroy()


def _start_on_scaled_wayland() -> bool:
    """SDL prefers XWayland, whose windows a scaled desktop stretches. Anywhere else its choice stands."""
    if os.environ.get("SDL_VIDEODRIVER") or not os.environ.get("WAYLAND_DISPLAY"):
        return False
    with contextlib.suppress(pygame.error, OSError), _video_driver("wayland"):
        for library in _WAYLAND_LIBRARIES:
            ctypes.CDLL(library)
        pygame.display.init()
        if _pixels_per_point() > 1:
            return True
    pygame.display.quit()
    return False


@contextlib.contextmanager
def _video_driver(name: str) -> Iterator[None]:
    os.environ["SDL_VIDEODRIVER"] = name
    try:
        yield
    finally:
        del os.environ["SDL_VIDEODRIVER"]
