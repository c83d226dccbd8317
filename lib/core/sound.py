"""Short tunes, played a note at a time from the main loop."""

from __future__ import annotations

from lib.saves.store import SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.saves.store import Store

# Pairs of hertz and milliseconds; 0 Hz is a rest.
CLICK = (1047, 20)
RATTLE = (330, 20, 0, 40, 440, 20, 0, 50, 294, 20, 0, 70, 523, 30)
HAPPY = (659, 60, 784, 60, 1047, 110)
SAD = (392, 80, 311, 130)
OUCH = (1568, 50, 1175, 50, 740, 60, 370, 140)
FANFARE = (523, 100, 659, 100, 784, 100, 1047, 180, 784, 90, 1047, 260)

LINGER_MS = 900  # the amplifier pops as it is switched, so it stays on through a run of clicks


class Sound:
    def __init__(self, tone: Callable[[int, int], None], store: Store) -> None:
        self._tone, self._store = tone, store
        self._tune: tuple[int, ...] = ()
        self._at = self._wait = 0

    def play(self, tune: tuple[int, ...]) -> None:
        if self._store.setting(SOUND):
            self._tune, self._at, self._wait = tune, 0, 0

    def hush(self) -> None:
        """End the note that is sounding. The tune goes on with the next."""
        if self._tune:
            self._tone(0, 1)

    def tick(self, elapsed: int) -> None:
        if not self._tune:
            return
        self._wait -= elapsed
        if self._wait > 0:
            return
        if self._at < len(self._tune):
            self._tone(self._tune[self._at], self._store.setting(SOUND))
            self._wait = self._tune[self._at + 1]
        elif self._at == len(self._tune):
            self._tone(0, 1)
            self._wait = LINGER_MS
        else:
            self._tone(0, 0)
            self._tune = ()
        self._at += 2
