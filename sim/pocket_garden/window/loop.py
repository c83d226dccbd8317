"""Opens the window, and keeps the virtual clock in step with the real one."""

import contextlib
import os
import sys
from collections.abc import Iterator

import pygame

from pocket_garden.paths import claim_name
from pocket_garden.playback.pictures import save_screenshot
from pocket_garden.playback.player import Player
from pocket_garden.virtual.watched import Watched
from pocket_garden.window.controls import KEYBOARD, Controls, key_names, letter_at
from pocket_garden.window.display import Display, open_display
from pocket_garden.window.fullscreen_view import FullscreenView
from pocket_garden.window.speaker import RATE, Speaker
from pocket_garden.window.view import View

_FRAMES_A_SECOND = 100
_LONGEST_STEP_MS = 100  # after a longer stall, the board has simply been paused
_KEY_STEP_MS = 20  # so that a polled joystick sees even the shortest tap
_NOTICE_MS = 2500
_HELP_MS = 4000
_SCREENSHOT_SCALE = 4
_SHORTCUT_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


@contextlib.contextmanager
def open_window(zoom: int | None, fullscreen: bool = False) -> Iterator[None]:
    try:
        with _hushed():
            open_display(zoom, fullscreen)
            with contextlib.suppress(pygame.error, NotImplementedError):
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        yield
    finally:
        Display.close()
        pygame.quit()


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """The system's sound and display libraries write their failed attempts straight to stderr."""
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def _is_fullscreen_key(event: pygame.event.Event) -> bool:
    """F11, or plain F for Macs, which keep both F11 and Ctrl-Cmd-F for themselves."""
    if event.type != pygame.KEYDOWN or getattr(event, "mod", 0) & _SHORTCUT_KEYS:
        return False
    return event.scancode in (pygame.KSCAN_F11, pygame.KSCAN_F)


class Window:
    """Needs `open_window`. While a script plays, the board's keys are the script's alone."""

    def __init__(self, simulator: Watched, player: Player) -> None:
        self.closed = False
        self._simulator = simulator
        self._player = player
        self._display = Display.current()
        self._handheld_view = View(simulator, key_names())
        self._fullscreen_view = FullscreenView(simulator)
        self._fullscreen_keys = f"{letter_at(pygame.KSCAN_F, 'F')} or F11"
        self._controls = Controls(lambda position: self._view.button_at(position))
        self._speaker = Speaker(simulator.hardware)
        self._time = simulator.now
        self._notice = ("", 0)
        self._help_until = self._time + _HELP_MS
        self._draw()

    def run(self) -> None:
        clock = pygame.time.Clock()
        while not self.closed:
            self.step(min(clock.tick(_FRAMES_A_SECOND), _LONGEST_STEP_MS))

    def step(self, elapsed_ms: int) -> None:
        self._time += elapsed_ms
        self._player.wait(self._time - self._simulator.now)
        for event in pygame.event.get():
            self._handle(event)
            self._pass_on_keys()
        self._speaker.update()
        self._draw()

    def footer(self) -> tuple[str, bool]:
        """The line under the handheld or on top of the full screen, and whether to highlight it."""
        notice, until = self._notice
        if self._time < until:
            return notice, True
        if self._simulator.ended:
            way_back = "  Esc leaves full screen." if self._display.fullscreen else ""
            return f"The program has stopped.  F5 starts it again.{way_back}", True
        if self._help_is_hidden:
            return "", False
        parts = ["Playing the script"] if self._player.steps else []
        parts += ["F2  screenshot", "F5  power cycle", "F8  unmute" if self._speaker.muted else "F8  mute"]
        if self._display.fullscreen:
            parts += [f"Esc, {self._fullscreen_keys}  leave full screen"]
        else:
            parts += [f"{self._fullscreen_keys}  full screen", "Esc  switch off"]
        return "        ".join(parts), False

    @property
    def _view(self) -> View | FullscreenView:
        return self._fullscreen_view if self._display.fullscreen else self._handheld_view

    @property
    def _help_is_hidden(self) -> bool:
        return self._display.fullscreen and self._time >= self._help_until

    def _draw(self) -> None:
        if pygame.mouse.get_visible() == self._help_is_hidden:
            pygame.mouse.set_visible(not self._help_is_hidden)
        self._view.draw(*self.footer())

    def _handle(self, event: pygame.event.Event) -> None:
        scancode = event.scancode if event.type == pygame.KEYDOWN else None
        # Whoever reaches for the mouse or tries another key may be looking for the way out.
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) or scancode not in (None, *KEYBOARD):
            self._help_until = self._time + _HELP_MS
        if _is_fullscreen_key(event) or (scancode == pygame.KSCAN_ESCAPE and self._display.fullscreen):
            self._toggle_fullscreen()
        elif event.type == pygame.QUIT or scancode == pygame.KSCAN_ESCAPE:
            self.closed = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._view.forget()
        elif scancode == pygame.KSCAN_F2:
            self._notice = (self._screenshot(), self._time + _NOTICE_MS)
        elif scancode == pygame.KSCAN_F5 and not self._player.steps:
            self._simulator.power_cycle(settle=False)
        elif scancode == pygame.KSCAN_F8:
            self._speaker.muted = not self._speaker.muted
        else:
            self._controls.handle(event)

    def _toggle_fullscreen(self) -> None:
        try:
            self._display.set_fullscreen(not self._display.fullscreen)
        except pygame.error as error:
            self._notice = (f"The desktop refused: {error}", self._time + _NOTICE_MS)
        self._view.forget()

    def _pass_on_keys(self) -> None:
        simulator, wanted = self._simulator, self._controls.held
        changed = [] if self._player.steps else sorted(wanted ^ simulator.hardware.held)
        for key in changed:
            (simulator.down if key in wanted else simulator.up)(key)
        if changed:
            simulator.wait(_KEY_STEP_MS)

    def _screenshot(self) -> str:
        try:
            file = claim_name("pocket-garden", ".png")
            save_screenshot(self._simulator, file, _SCREENSHOT_SCALE)
        except OSError as error:
            return f"The screenshot was not saved: {error.strerror}"
        print(f"saved {file.resolve()}", file=sys.stderr)
        return f"Saved {file}"
