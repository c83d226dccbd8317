"""Plays what the virtual speaker plays, if the desktop has a sound device."""

from array import array

import pygame

from pocket_garden.virtual.hardware import Hardware, Sound

RATE = 44100
_VOLUME = 0.2
_SHORTEST_LOOP = RATE // 20  # many periods, so that rounding the length does not bend the pitch
_SILENCE_AND_GAIN = {"b": (0, 256), "B": (128, 256), "h": (0, 1), "H": (32768, 1)}


def resample(sound: Sound) -> "array[int]":
    """As signed 16-bit mono at RATE, holding each value as the board's converter does."""
    silence, gain = _SILENCE_AND_GAIN[sound.typecode]
    values = [(value - silence) * gain for value in array(sound.typecode, sound.data)[:: sound.channels]]
    length = len(values) * RATE / sound.rate
    if sound.loop and values:
        length *= 1 + _SHORTEST_LOOP // length
    return array("h", (values[at * sound.rate // RATE % len(values)] for at in range(round(length))))


class Speaker:
    def __init__(self, hardware: Hardware) -> None:
        self.muted = False
        self._hardware = hardware
        self._playing: Sound | None = None

    def update(self) -> None:
        hardware = self._hardware
        wanted = hardware.sound if hardware.speaker_on and not self.muted else None
        if wanted is self._playing or not pygame.mixer.get_init():
            return
        self._playing = wanted
        pygame.mixer.stop()
        if wanted and (samples := resample(wanted)):
            sound = pygame.mixer.Sound(buffer=samples.tobytes())
            sound.set_volume(_VOLUME)
            sound.play(loops=-1 if wanted.loop else 0)
