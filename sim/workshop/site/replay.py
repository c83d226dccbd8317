"""Takes a walk on the virtual board, and then plays its keys and dice in the browser."""

import hashlib
import json
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from pocket_garden.saves import read_save
from pocket_garden.virtual import Simulator
from pocket_garden.virtual.driven import QUIET_MS
from workshop.bench.runs import game_keys
from workshop.site.browser import KEYBOARD, wait_for_picture
from workshop.steps import go_home, new_game, open_card, seat, set_players
from workshop.tour import companion

SCRIPT = Path(__file__).with_suffix(".js")


@dataclass
class Recording:
    steps: list[tuple[str, object]] = field(default_factory=list)
    screens: list[str] = field(default_factory=list)
    """The screen at each step."""
    dice: list[int] = field(default_factory=list)
    pictures: list[list[int]] = field(default_factory=list)
    """Their digests, each time that the screen has come to rest."""
    saved: dict[str, bytes] = field(default_factory=dict)


class _Recorder(Simulator):
    def __init__(self, recording: Recording, looks: bool) -> None:
        self._recording, self._looks, self._is_settling = recording, looks, False
        self._chance = random.Random(1)
        super().__init__(board_id="web", generator=self._draw)

    def _draw(self, size: int) -> bytes:
        drawn = self._chance.randbytes(size)
        self._recording.dice += drawn
        return drawn

    def _note(self, kind: str, value: object = None) -> None:
        self._recording.steps.append((kind, value))
        self._recording.screens.append(self.screen or "")

    def _set_key(self, key: str, down: bool) -> None:
        self._note("keydown" if down else "keyup", KEYBOARD[key])
        super()._set_key(key, down)

    def wait(self, ms: int) -> None:
        if not self._is_settling:
            self._note("wait", ms)
        super().wait(ms)

    def settle(self) -> None:
        self._is_settling = True
        super().settle()
        self._is_settling = False
        self._note("settle")
        if self._looks:
            self._note("look")
            self._recording.pictures.append(
                list(hashlib.sha1(self.image().convert("RGBA").tobytes()).digest())
            )


def record(walk: Callable[[Any], object], looks: bool = True) -> Recording:
    recording = Recording()
    with _Recorder(recording, looks) as device:
        walk(device)
        recording.saved = read_save(device.drive)
    return recording


def replay(page: Page, url: str, recording: Recording, is_timed: bool = False) -> dict[str, list[Any]]:
    """Its "pictures", and as "answers" each press's step and the real milliseconds until its picture."""
    page.add_init_script(path=SCRIPT)
    page.goto(url)
    wait_for_picture(page)
    # As text, since Playwright is slow with long lists.
    given = json.dumps([recording.steps, recording.dice, QUIET_MS, is_timed])
    play = "(given) => replay(...JSON.parse(given)).then(JSON.stringify)"
    played: dict[str, list[Any]] = json.loads(page.evaluate(play, given))
    return played


def _against_the_best_bot(card: str, review: str) -> Callable[[Any], None]:
    def walk(device: Any) -> None:
        open_card(device, card)
        set_players(device, 2)
        seat(device, 1, "Sage")
        new_game(device)
        for keys in game_keys(device, extras=False):
            device.press(keys)
        device.press(review)
        go_home(device)

    return walk


WALKS: dict[str, Callable[[Any], object]] = {
    "flower": _against_the_best_bot("Flower", review="SELECT A"),
    "ouch": _against_the_best_bot("Ouch!", review=""),
    "sheet": companion.scores,
}
