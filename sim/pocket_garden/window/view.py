"""Puts the handheld, its screen and its lights in the window."""

from collections.abc import Mapping

import pygame

from pocket_garden.virtual.watched import Watched
from pocket_garden.window import layout, shell, surfaces
from pocket_garden.window.display import Display


class View:
    def __init__(self, simulator: Watched, key_names: Mapping[str, str]) -> None:
        self._simulator = simulator
        self._key_names = key_names
        self._zoom = 0
        self._origin = (0, 0)
        self._shown: object = None

    def button_at(self, position: tuple[int, int]) -> str | None:
        if not self._zoom:  # not drawn yet
            return None
        x, y = Display.current().pixel_at(position)
        return layout.button_at((x - self._origin[0]) / self._zoom, (y - self._origin[1]) / self._zoom)

    def forget(self) -> None:
        """Draw everything next time: the window's contents were lost."""
        self._shown = None

    def draw(self, footer: str, urgent: bool) -> None:
        window, simulator = Display.current().surface, self._simulator
        screen, held = simulator.image(), set(simulator.hardware.held)
        state = (window.size, screen, simulator.pixels, simulator.brightness, held, footer)
        if state == self._shown:
            return
        self._shown = state
        self._fit(window.size)
        zoom, picture = self._zoom, self._at_rest.copy()
        for key in held:
            margin = 0 if key in ("UP", "DOWN", "LEFT", "RIGHT") else 2
            area = self._rect(layout.BUTTONS[key].grown(margin))
            picture.blit(self._pressed, area, area)
        picture.blit(surfaces.lit_screen(screen, simulator.brightness, zoom), self._rect(layout.SCREEN))
        for colour, box in zip(simulator.pixels, layout.led_boxes(len(simulator.pixels)), strict=True):
            if any(colour):
                glow = surfaces.glow(zoom, colour)
                picture.blit(glow, glow.get_rect(center=self._rect(box).center))
        line = surfaces.footer(zoom, footer, urgent)
        picture.blit(line, line.get_rect(centery=layout.FOOTER_Y * zoom))
        window.fill(shell.TABLE)
        window.blit(picture, self._origin)
        Display.current().flip()

    def _fit(self, size: tuple[int, int]) -> None:
        width, height = layout.SIZE
        zoom = max(1, min(size[0] // width, size[1] // height))
        self._origin = ((size[0] - width * zoom) // 2, (size[1] - height * zoom) // 2)
        if zoom != self._zoom:
            self._zoom = zoom
            profile = self._simulator.hardware.profile
            pictures = shell.paint_handheld(zoom, profile.title, profile.leds, self._key_names)
            self._at_rest, self._pressed = (surfaces.from_image(picture).convert() for picture in pictures)

    def _rect(self, box: layout.Box) -> pygame.Rect:
        left, top, right, bottom = box.corners(self._zoom)
        return pygame.Rect(left, top, right - left, bottom - top)
