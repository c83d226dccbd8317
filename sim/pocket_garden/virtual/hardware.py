"""The physical state of the board: what outlives any one program."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.profiles import Profile
from pocket_garden.virtual.runtime.cpu import Clock
from pocket_garden.virtual.screen.display import Panel

Colour = tuple[int, int, int]

_TICKS_MASK = (1 << 29) - 1
_JOYSTICK = {"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")}
_BATTERY_PIN = "A6"
_MID_SCALE = 32768
_KEPT = 10_000  # tones, and writes to the console


@dataclass(frozen=True, eq=False)
class Sound:
    """What the speaker's pin is sending."""

    data: bytes
    typecode: str
    channels: int
    rate: int
    loop: bool


def _keep(history: list[Any], item: object) -> None:
    history.append(item)
    if len(history) > 2 * _KEPT:
        del history[:-_KEPT]


class Hardware:
    def __init__(self, profile: Profile, seed: int, drive: Drive, knobs: Knobs) -> None:
        self.profile = profile
        self.drive = drive
        self.knobs = knobs
        self.clock = Clock()
        self.panel = Panel()
        self.held: set[str] = set()
        self.polls = 0
        """How often a program has looked at the keys."""
        self.tones: list[int] = []
        self.faults: list[str] = []
        self.console: list[str] = []
        self.echo: Callable[[str], object] | None = None
        self.software_seeds = random.Random(f"software {seed}")
        self.seed_dice(seed)
        self.reset()

    def seed_dice(self, seed: int) -> None:
        self._generator = random.Random(seed)

    def reset(self) -> None:
        self.started_at = self.clock.now
        self.leds: list[Colour] = [(0, 0, 0)] * self.profile.leds
        self.sound: Sound | None = None
        self.speaker_on = False
        self.drive.writable = False
        self.panel.clear()

    def write_console(self, text: str) -> None:
        _keep(self.console, text)
        if self.echo:
            self.echo(text)

    def note_tone(self, hertz: int) -> None:
        _keep(self.tones, hertz)

    def ticks_ms(self) -> int:
        return (self.knobs.ticks_start + (self.clock.now - self.started_at) // 1000) & _TICKS_MASK

    def urandom(self, size: int) -> bytes:
        generator = self.knobs.generator
        if callable(generator):
            return generator(size)
        if generator == "absent":
            raise NotImplementedError("No hardware random available")
        if generator == "stuck":
            return bytes(size)
        # A byte at a time, so that the stream does not depend on the sizes asked for.
        return bytes([self._generator.getrandbits(8) for _ in range(size)])

    def analog(self, pin: str) -> int:
        if pin in self.knobs.analog:
            return self.knobs.analog[pin]
        if pin in _JOYSTICK:
            low, high = _JOYSTICK[pin]
            return (_MID_SCALE, 65535, 0)[(high in self.held) - (low in self.held)]
        if pin == _BATTERY_PIN:
            return min(65535, round(self.knobs.battery / 6.6 * 65535))
        return _MID_SCALE
