"""What is played for the measurements. A run works on either interpreter."""

import random
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from games import MENU
from pocket_garden.drive.contents import drive_files, module_name
from pocket_garden.monkey.used_drive import RULES, Entries, largest_setup, longest_match, well_used
from pocket_garden.saves import write_save
from workshop.steps import go_home, open_card
from workshop.tour import TOURS

DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
SWITCHES = 50
_MOST_PRESSES = 5000


@dataclass(frozen=True)
class Run:
    walk: Callable[[Any], object]
    saved: Entries = field(default_factory=dict)

    @contextmanager
    def switched_on(self, kind: Callable[..., Any], **options: Any) -> Iterator[Any]:
        """A Simulator or MicroPythonDevice with this run's saves on its drive."""
        with tempfile.TemporaryDirectory(prefix="pocket-garden-") as drive:
            if self.saved:
                write_save(Path(drive), self.saved)
            with kind(drive=drive, **options) as device:
                yield device


def expect(device: Any, keys: str, screen: str) -> None:
    device.press(keys)
    assert screen in (device.screen or ""), f"{keys} led to {device.screen}, not {screen}: {device.text}"


def game_keys(device: Any, extras: bool) -> Iterator[str]:
    """The keys of a whole game, after Continue. `extras` adds hints, menus and help, which take more heap."""
    chance = random.Random(1)
    for count in range(_MOST_PRESSES):
        screen = device.screen or ""
        if screen.endswith("-scores"):
            return
        if screen.endswith(("-play", "-tray", "-discard")):
            yield from chance.choices(DIRECTIONS, k=chance.randrange(3))
        if extras and screen.endswith("-play") and count % 5 == 0:
            yield "SELECT"
        elif extras and screen.endswith("-play") and count % 31 == 1:
            yield "START DOWN A A B START DOWN DOWN A DOWN B"  # the help and the settings, from the game
        else:
            yield "B" if screen.endswith("-sheets") else "A"
    raise AssertionError(f"the game does not end; it is on {device.screen}: {device.text}")


def play_to_the_end(device: Any) -> None:
    device.press("A")
    for keys in game_keys(device, extras=True):
        device.press(keys)


@cache
def screen_modules() -> set[str]:
    return {module_name(path) for path, text in drive_files().items() if re.search(rb"(?m)^SCREEN =", text)}


def load_every_screen(device: Any) -> None:
    """Leaves behind what a visit to each screen would: the names in its code, which are never freed."""
    for module in sorted(screen_modules()):
        device.evaluate(f"app._stack.open(app, {module!r}) and app._stack.close(1)")


def play_an_evening(device: Any) -> None:
    """Every screen and both games without switching off, so that the last game has the least heap left."""
    load_every_screen(device)
    for title in [*(entry[1] for entry in MENU if entry[3]), "Results", "Settings"]:
        open_card(device, title)
        go_home(device)
    for _ in RULES:
        play_to_the_end(device)
        device.press("SELECT")
        go_home(device)


def switch_games(device: Any, times: int = SWITCHES) -> None:
    """Into the set-up, the match and the pause menu of each game in turn, and home again."""
    for count in range(times):
        game, title = (("flower", "Flower"), ("ouch", "Ouch"))[count % 2]
        open_card(device, title)
        expect(device, "A", game)
        expect(device, "START", "pause")
        expect(device, "UP A A", "home")


def whole_game(game: str) -> Run:
    return Run(play_to_the_end, well_used(game, largest_setup(game, bots=False)))


def evening(last_game: str) -> Run:
    saved = well_used(last_game, largest_setup(last_game, bots=True))
    first_game = next(game for game in RULES if game != last_game)
    order = f"{first_game} {last_game}".encode()
    return Run(play_an_evening, saved | {first_game: largest_setup(first_game, bots=True), "recent": order})


def resumed(game: str) -> Run:
    return Run(partial(expect, keys="A", screen=game), well_used(game, longest_match(game)))


def switching() -> Run:
    # People only: a bot would play its match to the end.
    saved = well_used("ouch", largest_setup("ouch", False)) | {"flower": largest_setup("flower", False)}
    return Run(switch_games, saved)


def all_runs() -> dict[str, Run]:
    runs = {f"tour {name}": Run(tour) for name, tour in TOURS.items()}  # type: ignore[arg-type]
    for game in RULES:
        runs[f"{game} with people"] = whole_game(game)
        runs[f"{game} with bots, after all else"] = evening(game)
        runs[f"{game} resumed"] = resumed(game)
    return runs | {"switching": switching()}
