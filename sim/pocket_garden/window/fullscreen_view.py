"""Fills the display with the screen and the lights alone."""

import pygame

from pocket_garden.virtual.watched import Watched
from pocket_garden.window import layout, shell, surfaces
from pocket_garden.window.display import Display
from pocket_garden.window.fullscreen_layout import arrange

_UNLIT, _UNLIT_RADIUS = "#22263a", 2.8


class FullscreenView:
    def __init__(self, simulator: Watched) -> None:
        self._simulator = simulator
        self._shown: object = None

    def button_at(self, position: tuple[int, int]) -> None:
        """It shows no buttons."""

    def forget(self) -> None:
        """Draw everything next time: the window's contents were lost."""
        self._shown = None

    def draw(self, footer: str, urgent: bool) -> None:
        display, simulator = Display.current(), self._simulator
        window, screen = display.surface, simulator.image()
        state = (window.size, screen, simulator.pixels, simulator.brightness, footer)
        if state == self._shown:
            return
        self._shown = state
        places = arrange(window.size, len(simulator.pixels))
        window.fill("black")
        for colour, centre in zip(simulator.pixels, places.leds, strict=True):
            pygame.draw.circle(window, _UNLIT, centre, _UNLIT_RADIUS * places.led_zoom)
            if any(colour):
                glow = surfaces.glow(places.led_zoom, colour)
                window.blit(glow, glow.get_rect(center=centre))
        # After the lights, whose glow would tint it.
        window.blit(surfaces.lit_screen(screen, simulator.brightness, places.zoom), places.screen)
        if footer:
            line = surfaces.footer(max(1, window.width // layout.SIZE[0]), footer, urgent)
            window.fill(shell.TABLE, (0, 0, window.width, line.height))
            window.blit(line, line.get_rect(centerx=window.width // 2))
        display.flip()
