"""Pressing keys and waiting, in the same way on every stand-in, so that their runs can be compared."""

from abc import ABC, abstractmethod
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from pocket_garden import FIRMWARE
from pocket_garden.translations.english import glossary
from pocket_garden.virtual.hardware import Colour, Hardware
from pocket_garden.virtual.profiles import parse_keys

HOLD_MS = 60
LONG_HOLD_MS = 3500
QUIET_MS = 1000
_OWN_SETTLE_LIMIT_MS = 3_600_000  # bots may play out a whole game
_START_UP_LIMIT_MS = 10_000


class FirmwareError(Exception):
    """The firmware printed a traceback, or never came to rest."""


class Driven(ABC):
    """A board on a virtual clock. With `expect_faults`, tracebacks collect in `faults` and raise nothing."""

    hardware: Hardware
    expect_faults: bool
    firmware: Path = FIRMWARE
    quiet_ms = QUIET_MS
    foreign_limit_ms = 3000
    _cleanup: ExitStack
    _faults_seen = 0

    @property
    @abstractmethod
    def now(self) -> int:
        """Milliseconds since the board was made."""

    @property
    @abstractmethod
    def screen(self) -> str | None: ...

    @property
    @abstractmethod
    def text(self) -> list[str]: ...

    @abstractmethod
    def _set_key(self, key: str, down: bool) -> None: ...

    @abstractmethod
    def _run_until(self, end: int) -> None: ...

    @abstractmethod
    def _is_running(self) -> bool: ...

    @abstractmethod
    def _refreshed_at(self) -> int: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def down(self, key: str) -> None:
        """No time passes: the firmware sees the key at the next `wait`."""
        for name in parse_keys(key):
            self._set_key(name, True)

    def up(self, key: str) -> None:
        for name in parse_keys(key):
            self._set_key(name, False)

    def press(self, keys: str) -> None:
        for key in parse_keys(keys):
            self._wait_for_poll(0, _START_UP_LIMIT_MS)
            polls = self.hardware.polls
            self.down(key)
            self.wait(HOLD_MS)
            self._wait_for_poll(polls, QUIET_MS)
            self.up(key)
            self.settle()

    def hold(self, key: str, ms: int = LONG_HOLD_MS) -> None:
        """By default, for long enough to agree to a loss."""
        self.down(key)
        self.wait(ms)
        self.up(key)
        self.settle()

    def wait(self, ms: int) -> None:
        self._run_until(self.now + ms)
        fresh, self._faults_seen = self.faults[self._faults_seen :], len(self.faults)
        if fresh and not self.expect_faults:
            raise FirmwareError("".join(fresh))

    def settle(self) -> None:
        """Wait until the screen has not been refreshed for `quiet_ms`."""
        start = self.now
        while (rest := max(start, self._refreshed_at()) + self.quiet_ms) > self.now:
            if self._is_foreign() and self.now - start >= self.foreign_limit_ms:
                return  # other people's programs may animate for ever
            if self.now - start >= _OWN_SETTLE_LIMIT_MS:
                raise FirmwareError(f"the screen '{self.screen}' never stops refreshing")
            self.wait(rest - self.now)

    def in_english(self, *texts: str) -> list[str]:
        """These texts, and all the English that they may stand for."""
        return [reading for text in texts for reading in glossary(self.firmware).readings(text)]

    @property
    def english(self) -> list[str]:
        """To look for words in `text` whatever the language."""
        return self.in_english(*self.text)

    @property
    def pixels(self) -> list[Colour]:
        """The NeoPixels."""
        return list(self.hardware.leds)

    @property
    def tones(self) -> list[int]:
        """The pitch in hertz of every looped sample so far. A test may clear it."""
        return self.hardware.tones

    @property
    def faults(self) -> list[str]:
        return self.hardware.faults

    def _is_foreign(self) -> bool:
        return self.screen is None

    def _wait_for_poll(self, polls: int, limit_ms: int) -> None:
        """A program that is still starting, or that looks at its keys seldom, must not miss a press."""
        end = self.now + limit_ms
        while self.hardware.polls == polls and self.now < end and self._is_running():
            self.wait(10)
