"""What is played for the measurements. A run works on every stand-in for the board."""

import random
import re
import struct
import tempfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from lib.match import NO_ODDS, TYPED_DICE, new_log, read_setup
from lib.saves.entry import head
from lib.saves.slots import RECORD, SLOTS
from pocket_garden.catalogue import PLAYED
from pocket_garden.drive.contents import drive_files
from pocket_garden.monkey import used_companion
from pocket_garden.monkey.used_drive import (
    RULES,
    Entries,
    full_shelf,
    largest_setup,
    longest_match,
    well_used,
    well_used_by_1_0,
)
from pocket_garden.save_layout import PAGES, SAVE
from pocket_garden.saves import set_language, write_save
from workshop.steps import carry_on, choose, go_home, open_card, press_until
from workshop.tour import TOURS
from workshop.tour.every_screen import visit_every_screen, visit_the_companion

DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
SWITCHES = 50
_MOST_PRESSES = 5000
_FLAGS = {"flower": {"real dice": TYPED_DICE}, "ouch": {"no odds": NO_ODDS}}


@dataclass(frozen=True)
class Run:
    walk: Callable[[Any], object]
    saved: Entries = field(default_factory=dict)
    seed: int = 0
    write: Callable[[Path, Entries], None] = write_save
    unpacked: bool = False  # from a zip, so that no file of the save is made for it
    language: str | None = None

    @contextmanager
    def switched_on(
        self, kind: Callable[..., Any], language: str | None = None, **options: Any
    ) -> Iterator[Any]:
        """A Simulator, MicroPythonDevice or Pair with this run's saves on its drive."""
        with tempfile.TemporaryDirectory(prefix="pocket-garden-") as drive:
            if self.saved:
                self.write(Path(drive), self.saved)
            set_language(Path(drive), language or self.language)
            with kind(drive=drive, **{"seed": self.seed, "unpacked": self.unpacked} | options) as device:
                yield device


def expect(device: Any, keys: str, screen: str) -> None:
    device.press(keys)
    assert screen in (device.screen or ""), f"{keys} led to {device.screen}, not {screen}: {device.text}"


def game_keys(device: Any, extras: bool, seed: int = 1) -> Iterator[str]:
    """The keys of a whole game, once it is open. `extras` adds hints, undo, menus and help."""
    chance = random.Random(seed)
    for count in range(_MOST_PRESSES):
        screen = device.screen or ""
        if screen.endswith("-scores"):
            return
        if screen.endswith(("-play", "-tray", "-discard", "-typed-dice")):
            yield from chance.choices(DIRECTIONS, k=chance.randrange(3))
        if extras and screen.endswith("-play") and count % 5 == 0:
            yield "SELECT"
            if device.screen.endswith("-tray") and count % 2 == 0:
                yield "UP A"  # the hint
        elif extras and screen.endswith("-play") and count % 31 == 1:
            yield "START DOWN A A B START DOWN DOWN A DOWN B"  # the help and the settings, from the game
        elif extras and count % 17 == 3:
            yield "B"
        else:
            yield "B" if screen.endswith("-sheets") else "A"
    raise AssertionError(f"the game does not end; it is on {device.screen}: {device.text}")


def play_on(device: Any, seed: int = 1) -> None:
    for keys in game_keys(device, True, seed):
        device.press(keys)


def play_to_the_end(device: Any) -> None:
    carry_on(device)
    play_on(device)


@cache
def screen_modules() -> set[str]:
    """Those that a route leads to."""
    sources = (text.decode() for path, text in drive_files().items() if path.endswith(".py"))
    routes = r'\broute\(\s*"([\w.]+)\.[A-Z]\w+"'
    return {name for text in sources for name in re.findall(routes, text) if not name.endswith(".rules")}


def with_heap_taken(files: Mapping[str, bytes], taken_kib: int) -> dict[str, bytes]:
    """A built drive that gives up some of its heap before the firmware starts."""
    ballast = f"taken = [bytearray(1004) for _ in range({taken_kib})]\n"  # 1 KiB each, with its two pointers
    return {**files, "code.py": ballast.encode() + files["code.py"]}


def play_an_evening(device: Any, game: str, seed: int) -> None:
    """Every screen and then a whole game, without switching off."""
    visit_every_screen(device)
    open_card(device, PLAYED[game].title)
    choose(device, "New game")
    play_on(device, seed)
    device.press("SELECT")
    go_home(device)


def switch_games(device: Any, times: int = SWITCHES) -> None:
    """Into the set-up, the match and the pause menu of each game in turn, and home again."""
    for count in range(times):
        game = list(PLAYED.values())[count % len(PLAYED)]
        open_card(device, game.title)
        expect(device, "A", game.key)
        expect(device, "START", "pause")
        expect(device, "UP A", "home")


def whole_game(game: str) -> Run:
    return Run(play_to_the_end, well_used(game, largest_setup(game, bots=False)))


def evening(last_game: str, setup: bytes = b"", seed: int = 0) -> Run:
    saved = well_used(last_game, longest_match(last_game))
    saved[f"{last_game}-setup"] = setup or largest_setup(last_game, bots=True)
    return Run(partial(play_an_evening, game=last_game, seed=seed), saved, seed)


def every_option(game: str) -> dict[str, bytes]:
    """Set-ups with the most seats and bots: the largest, then with each flag, then each other option."""
    largest = largest_setup(game, bots=True)
    seats, options, _ = read_setup(largest)
    setups = {"the largest": largest}
    setups |= {name: new_log(seats, options, flag) for name, flag in _FLAGS.get(game, {}).items()}
    others = [other for other in PLAYED[game].options if other != options]
    return setups | {f"option {number}": new_log(seats, other) for number, other in enumerate(others, 1)}


def resumed(game: str) -> Run:
    return Run(partial(expect, keys="A A", screen=game), well_used(game, longest_match(game)))


def paused(game: str) -> Run:
    """The longest match, opened again after the help."""
    return Run(partial(expect, keys="A A START DOWN A B", screen=game), well_used(game, longest_match(game)))


def _write_format_1(drive: Path, entries: Entries) -> None:
    """As release 1.0 left it, with every slot used and no file for the pages."""
    body = b"".join(head(key, len(value)) + value for key, value in sorted(entries.items()))
    image = b"\xff" * RECORD
    for sequence in range(1, SLOTS + 1):
        checked = struct.pack("<HHI", 1, 16 + len(body), sequence) + body
        image += (b"PGSV" + struct.pack("<I", zlib.crc32(checked)) + checked).ljust(2 * RECORD, b"\xff")
    (drive / SAVE).parent.mkdir()
    (drive / SAVE).write_bytes(image)


def migrated() -> Run:
    return Run(
        play_to_the_end,
        well_used_by_1_0("flower", longest_match("flower")),
        write=_write_format_1,
        unpacked=True,
    )


def _find_damage_and_erase(device: Any) -> None:
    expect(device, "A", "home")
    open_card(device, "Results")
    expect(device, "A B", "home")
    open_card(device, "Settings")
    choose(device, "Erase everything")
    device.hold("A")
    assert device.screen == "home"


def damaged() -> Run:
    saved = well_used("ouch", longest_match("ouch"))
    return Run(_find_damage_and_erase, saved | {"people": b"\xff", "people-since": b"\7", "history": b"\7"})


def _write_and_lose_people(drive: Path, entries: Entries) -> None:
    write_save(drive, entries)
    pages = (drive / PAGES).read_bytes()
    (drive / PAGES).write_bytes(pages.replace(entries["people"], bytes(len(entries["people"]))))


def _give_up_and_play_on(device: Any) -> None:
    expect(device, "A", "loss")
    device.hold("A")
    expect(device, "A A", "ouch")


def page_lost() -> Run:
    """The page whose loss takes the most mending."""
    return Run(_give_up_and_play_on, well_used("ouch", longest_match("ouch")), write=_write_and_lose_people)


def from_a_zip() -> Run:
    return Run(partial(expect, keys="A A A B A", screen="flower-play"), unpacked=True)


def _see_what_the_family_has(device: Any) -> None:
    open_card(device, "Results")
    expect(device, "DOWN " * 11 + "UP " * 6 + "RIGHT RIGHT A B SELECT", "names")
    expect(device, "UP A " + "DOWN " * 8 + "B B B", "home")
    expect(device, "SELECT UP LEFT DOWN DOWN DOWN SELECT LEFT A B", "home")
    open_card(device, "Flower")
    choose(device, "The same dice")
    expect(device, "A", "flower-handover")
    play_on(device)
    expect(device, "A", "flower-standings")
    expect(device, "B SELECT A A", "flower-play")
    play_on(device)
    press_until(device, "A", lambda: device.screen == "flower-trail")
    go_home(device)
    open_card(device, "Settings")
    choose(device, "People")
    expect(device, "A A B UP A", "loss")  # an album, and then removing its owner from every career
    device.hold("A")
    assert device.screen == "names"


def family() -> Run:
    """The longest lists, the largest garden as a challenge and on the trail, and removing a person."""
    return Run(_see_what_the_family_has, well_used("ouch", longest_match("ouch")))


def _use_the_shelf(device: Any) -> None:
    expect(device, "A" + " DOWN" * 7 + " A", "flower-")
    go_home(device)
    open_card(device, "Ouch!")
    choose(device, "New game")
    assert device.screen == "loss"
    device.hold("A")
    assert device.screen.startswith("ouch-")


def shelf() -> Run:
    """With as many paused games as there can be: bringing one back, and making room for another."""
    return Run(_use_the_shelf, well_used("ouch", longest_match("ouch")) | full_shelf())


def companion() -> Run:
    return Run(visit_the_companion, well_used("ouch", longest_match("ouch")))


def companion_migrated() -> Run:
    return Run(visit_the_companion, well_used_by_1_0("ouch", longest_match("ouch")), write=_write_format_1)


def _open_old_pads(device: Any) -> None:
    """One that was kept, and then the one in play."""
    open_card(device, "Results")
    expect(device, "DOWN DOWN A SELECT", "pad-history")
    expect(device, "DOWN DOWN A", "ask-number")
    expect(device, "UP A SELECT B", "home")
    open_card(device, "Dice")
    expect(device, "A SELECT A", "pad-scores")
    expect(device, "UP A SELECT", "pad-more")


def companion_of_format_2() -> Run:
    entries = well_used("ouch", longest_match("ouch"))
    return Run(_open_old_pads, used_companion.with_pads_of_format_2(entries))


def switching() -> Run:
    # People only: a bot would play its match to the end.
    saved = well_used("ouch", largest_setup("ouch", False))
    return Run(switch_games, saved | {game: largest_setup(game, False) for game in RULES})


def all_runs(seeds: int = 1, language: str | None = None) -> dict[str, Run]:
    """Each evening has dice of its own. With more `seeds`, it is played that many times."""
    runs = {f"tour {name}": Run(tour) for name, tour in TOURS.items()}  # type: ignore[arg-type]
    for game in RULES:
        runs[f"{game} with people"] = whole_game(game)
        for number, (name, setup) in enumerate(every_option(game).items()):
            for seed in range(number * 100, number * 100 + seeds):
                runs[f"{game} after all else, {name}, seed {seed}"] = evening(game, setup, seed)
        runs[f"{game} resumed"] = resumed(game)
        runs[f"{game} paused"] = paused(game)
    runs |= {"shelf": shelf(), "companion": companion(), "companion migrated": companion_migrated()}
    runs["companion of format 2"] = companion_of_format_2()
    runs |= {"damaged": damaged(), "page lost": page_lost(), "from a zip": from_a_zip()}
    runs |= {"family": family(), "migrated": migrated(), "switching": switching()}
    # Choosing a language would rewrite the saves that are old, damaged or missing on purpose.
    plain = [name for name, run in runs.items() if run.write is write_save and not run.unpacked]
    return runs | {name: replace(runs[name], language=language) for name in plain}
