"""The pictures that both views are made of, as pygame's surfaces."""

import functools
import math

import pygame
from PIL import Image

from pocket_garden.virtual.hardware import Colour
from pocket_garden.window import shell


def from_image(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")


def lit_screen(image: Image.Image, brightness: float, zoom: int) -> pygame.Surface:
    """Only ever enlarged by a whole number, so that its pixels stay square and sharp."""
    lit = from_image(image).convert()
    # The eye adapts to a backlight, so only its lowest levels look much darker.
    level = math.sqrt(1 - (1 - brightness) ** 2)
    lit.fill([round(255 * level)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale_by(lit, zoom)


@functools.lru_cache(maxsize=256)
def glow(zoom: int, colour: Colour) -> pygame.Surface:
    return from_image(shell.paint_glow(zoom, colour))


@functools.lru_cache(maxsize=8)
def footer(zoom: int, text: str, urgent: bool) -> pygame.Surface:
    return from_image(shell.paint_footer(zoom, text, urgent))
