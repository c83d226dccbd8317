"""The screen alone, and sharpness on scaled desktops, which a stand-in for SDL's window imitates."""

import ctypes
import os
import sys

import pygame
import pytest
from PIL import Image

from pocket_garden.cli import main
from pocket_garden.playback.pictures import enlarge
from pocket_garden.playback.player import Player
from pocket_garden.virtual import Simulator
from pocket_garden.window import Window, layout, open_window
from pocket_garden.window.display import Display
from pocket_garden.window.fullscreen_layout import arrange

UNTIL_THE_HELP_HAS_GONE = 5000
CHEQUERS_AND_ONE_LIGHT = """
    import board, displayio, neopixel, time
    bitmap, palette = displayio.Bitmap(160, 128, 2), displayio.Palette(2)
    palette[0], palette[1] = 0x0000FF, 0xFFFFFF
    for y in range(128):
        for x in range(y % 2, 160, 2):
            bitmap[x, y] = 1
    board.DISPLAY.root_group = displayio.Group()
    board.DISPLAY.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    board.DISPLAY.brightness = 1
    neopixel.NeoPixel(board.NEOPIXEL, 5)[0] = 0xFF0000
    while True:
        time.sleep(1)
"""


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def desktop(monkeypatch):
    """Sets up a desktop of so many points, with so many pixels to each."""
    real_window = pygame.Window

    def set_up(points, density):
        class ScaledWindow:
            def __init__(self, title="", size=None, allow_high_dpi=False, **flags):
                self.size = self._windowed_size = size
                self._density = density if allow_high_dpi else 1
                self._surface = pygame.Surface((1, 1))
                real = real_window(size=(1, 1))
                real.get_surface()  # gives `convert` its format
                self.flip, self.destroy = real.flip, real.destroy

            def get_surface(self):
                pixels = tuple(round(side * self._density) for side in self.size)
                if self._surface.size != pixels:
                    self._surface = pygame.Surface(pixels)
                return self._surface

            def set_fullscreen(self, desktop):
                self.size = points

            def set_windowed(self):
                self.size = self._windowed_size

        reported = [round(side * density) for side in points] if sys.platform == "win32" else points
        monkeypatch.setattr(pygame, "Window", ScaledWindow)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [reported])
        return ScaledWindow

    return set_up


def send(window, kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))
    window.step(50)


def tap(window, scancode, mod=0):
    send(window, pygame.KEYDOWN, scancode=scancode, mod=mod)
    send(window, pygame.KEYUP, scancode=scancode)


def shown():
    surface = Display.current().surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def shows_exactly(board, zoom, corner):
    expected = enlarge(board.image().convert("RGB"), zoom)
    x, y = corner
    return shown().crop((x, y, x + expected.width, y + expected.height)).tobytes() == expected.tobytes()


@pytest.mark.parametrize(
    ("size", "zoom"),
    [
        ((1920, 1080), 8),
        ((1366, 768), 6),
        ((1024, 768), 6),
        ((3840, 2160), 16),
        ((1080, 1920), 6),
        ((1001, 777), 6),
        ((1280, 1024), 7),  # 8 would leave the lights no room
        ((320, 240), 1),
    ],
)
@pytest.mark.parametrize("leds", [1, 5])
def test_the_screen_is_as_large_as_leaves_room_for_the_lights(size, zoom, leds):
    places, display = arrange(size, leds), pygame.Rect((0, 0), size)
    assert places.screen.size == (160 * zoom, 128 * zoom) and display.contains(places.screen)
    lights = [pygame.Rect(centre, (0, 0)).inflate([8 * places.led_zoom] * 2) for centre in places.leds]
    assert len(set(places.leds)) == leds
    assert all(display.contains(light) and not light.colliderect(places.screen) for light in lights)


@pytest.mark.parametrize(
    ("points", "density", "window_zoom", "full_zoom"),
    [((1366, 768), 1, 3, 6), ((1536, 864), 1.25, 4, 8), ((911, 513), 1.5, 3, 6), ((1280, 720), 2, 5, 11)],
)
def test_every_pixel_of_a_chequered_screen_is_the_same_size(
    desktop, run, points, density, window_zoom, full_zoom
):
    desktop(points, density)
    with open_window(None):
        board = run(CHEQUERS_AND_ONE_LIGHT)
        window = Window(board, Player(board, []))
        handheld = shown()
        assert len(board.image().getcolors()) == 2
        assert shows_exactly(board, window_zoom, layout.SCREEN.corners(window_zoom)[:2])

        tap(window, pygame.KSCAN_F11)
        window.step(UNTIL_THE_HELP_HAS_GONE)
        places = arrange(shown().size, 5)
        assert shows_exactly(board, full_zoom, places.screen.topleft)
        assert [shown().getpixel(centre)[0] > 200 for centre in places.leds] == [True] + 4 * [False]

        tap(window, pygame.KSCAN_F11)
        assert shown() == handheld


@pytest.mark.parametrize(("density", "zoom"), [(1, 2), (1.5, 3), (2, 4)])
def test_scale_counts_in_points_and_clicks_find_their_buttons(desktop, density, zoom):
    desktop((1280, 720), density)
    with open_window(2), Simulator() as board:
        window = Window(board, Player(board, []))
        assert shown().size == (336 * zoom, 212 * zoom)
        for key, box in layout.BUTTONS.items():
            send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=(box.x * 2, box.y * 2))
            assert board.hardware.held == {key}


def test_full_screen_has_no_buttons_to_click_but_keeps_the_keys(tmp_path):
    with open_window(2), Simulator() as board:
        window = Window(board, Player(board, []))
        tap(window, pygame.KSCAN_F11)
        for x in range(0, shown().width, 16):
            for y in range(0, shown().height, 16):
                pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y)))
        inputs = []
        board.on_input = lambda *what: inputs.append(what)
        window.step(10)
        assert not inputs
        tap(window, pygame.KSCAN_X)
        tap(window, pygame.KSCAN_F5)
        send(window, pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_B)
        assert inputs == [("hold", "A"), ("release", "A"), ("power", ""), ("hold", "B")]
        window.step(UNTIL_THE_HELP_HAS_GONE)
        tap(window, pygame.KSCAN_F2)
        assert window.footer() == ("Saved pocket-garden-1.png", True)
        assert (tmp_path / "pocket-garden-1.png").is_file()


@pytest.mark.parametrize("key", [pygame.KSCAN_F11, pygame.KSCAN_F])
def test_escape_leaves_full_screen_before_it_switches_off(key):
    with open_window(1), Simulator() as board:
        window = Window(board, Player(board, []))
        assert "F or F11  full screen" in window.footer()[0]
        tap(window, key, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
        assert shown().size == layout.SIZE
        tap(window, key)
        assert shown().size == pygame.display.get_desktop_sizes()[0]
        tap(window, pygame.KSCAN_ESCAPE)
        assert shown().size == layout.SIZE and not window.closed
        tap(window, pygame.KSCAN_ESCAPE)
        assert window.closed


def test_the_way_back_shows_at_first_and_whenever_it_is_looked_for():
    with open_window(1, fullscreen=True), Simulator() as board:
        window = Window(board, Player(board, []))
        for look_for_it in (
            lambda: window.step(10),
            lambda: send(window, pygame.MOUSEMOTION, pos=(5, 5)),
            lambda: tap(window, pygame.KSCAN_Q),
        ):
            look_for_it()
            assert "Esc, F or F11  leave full screen" in window.footer()[0]
            assert any(shown().getpixel((-1, 0))) and pygame.mouse.get_visible()
            window.step(UNTIL_THE_HELP_HAS_GONE)
            tap(window, pygame.KSCAN_DOWN)
            assert not any(shown().getpixel((-1, 0))) and not pygame.mouse.get_visible()
        tap(window, pygame.KSCAN_ESCAPE)
        assert pygame.mouse.get_visible()


def test_a_stopped_program_does_not_hide_the_way_back(run):
    with open_window(1, fullscreen=True):
        board = run("pass")
        window = Window(board, Player(board, []))
        window.step(UNTIL_THE_HELP_HAS_GONE)
        assert window.footer()[0].endswith("F5 starts it again.  Esc leaves full screen.")


def test_the_flag_starts_in_full_screen_and_scale_sizes_the_window_behind_it(monkeypatch):
    sizes = []

    def leave(window):
        sizes.append(shown().size)
        tap(window, pygame.KSCAN_ESCAPE)
        sizes.append(shown().size)

    monkeypatch.setattr(Window, "run", leave)
    assert main(["--fullscreen", "--scale", "1"]) == 0
    assert sizes == [(1024, 768), layout.SIZE]


@pytest.mark.parametrize("words", [["--headless"], ["--gif", "run.gif"]])
def test_the_flag_is_refused_without_a_window(words, capsys):
    assert main(["play", "--fullscreen", *words]) == 1
    assert f"--fullscreen needs a window, and {words[0]} opens none" in capsys.readouterr().err


def test_a_desktop_that_refuses_full_screen(desktop, capsys):
    def refuse(window, desktop):
        raise pygame.error("not here")

    desktop((640, 480), 1).set_fullscreen = refuse
    assert main(["--fullscreen"]) == 1
    assert "refuses full screen (not here)" in capsys.readouterr().err
    with open_window(1), Simulator() as board:
        window = Window(board, Player(board, []))
        tap(window, pygame.KSCAN_F11)
        assert window.footer() == ("The desktop refused: not here", True) and not Display.current().fullscreen


@pytest.mark.parametrize(
    ("density", "has_libraries", "drivers"),
    [(2, True, ["wayland"]), (1, True, ["wayland", None]), (2, False, [None])],
)
def test_wayland_is_preferred_only_where_it_is_sharper(desktop, monkeypatch, density, has_libraries, drivers):
    asked, init = [], pygame.display.init

    def init_dummy():
        if not pygame.display.get_init():
            asked.append(os.environ.get("SDL_VIDEODRIVER"))
        with monkeypatch.context() as patch:
            patch.setenv("SDL_VIDEODRIVER", "dummy")
            init()

    def load(library):
        if not has_libraries:
            raise OSError(library)

    desktop((640, 480), density)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("WAYLAND_DISPLAY", "imitated")
    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setattr(pygame.display, "init", init_dummy)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "imitated")
    with open_window(1):
        assert asked == drivers and "SDL_VIDEODRIVER" not in os.environ
