"""Draws every screen: `build/gallery.png`, the same in grey, and in each language with the longest names.

With --update it also rewrites what is committed: the hashes that the tests compare, and docs/images.
"""

import argparse
import hashlib
import json
import os
import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from games.flower_shower.bot.outlook import Outlook
from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.rules import FACE
from games.flower_shower.trail.gardens import trail_garden
from lib.match import EASY, HUMAN, new_log
from pocket_garden import FIRMWARE
from pocket_garden.monkey.used_drive import well_used
from pocket_garden.playback.pictures import Film, enlarge
from pocket_garden.playback.player import Player
from pocket_garden.save_layout import PAGES, SAVE
from pocket_garden.saves import write_save
from pocket_garden.translations.catalogue import language_codes
from pocket_garden.virtual import Simulator
from pocket_garden.window.display import Display
from pocket_garden.window.loop import Window, open_window
from workshop.bench.runs import Run
from workshop.proofreading import Proofreader, with_longest_names
from workshop.steps import go_home, open_card, press_until
from workshop.tour import TOURS

SEED = 1
FILM_SEED = 5  # its three flips are not all pricks
HASHES = FIRMWARE / "tests" / "screens" / "hashes.json"
IMAGES = FIRMWARE / "docs" / "images"
_COLUMNS, _SCALE, _CAPTION = 8, 2, 16

Shot = Callable[[str, Simulator], None]
SwitchOn = Callable[..., Simulator]


def _no_memory(elapsed: int) -> int:
    raise MemoryError


def _mishaps(shot: Shot, switch_on: SwitchOn) -> None:
    """The screens that keys alone do not lead to."""
    with switch_on(expect_faults=True) as device:
        device.app.keys.poll = _no_memory
        device.settle()
        device.app.keys.poll = _no_memory  # on the board that has restarted
        device.settle()
        shot("out-of-memory", device)
    with switch_on(missing=["neopixel"]) as device:
        shot("missing-library", device)
    with switch_on(board_id="adafruit_feather_m4") as device:
        shot("wrong-board", device)
    with switch_on(held="SELECT") as device:
        shot("let-go", device)
    with switch_on(safe_mode="BROWNOUT", battery=3.3) as device:
        shot("charge-me", device)
    with switch_on(safe_mode="HARD_FAULT") as device:
        device.power_cycle(safe_mode="HARD_FAULT")
        shot("keeps-crashing", device)
    with switch_on(seed=SEED, full=True, battery=3.4) as device:
        shot("drive-full", device)
        device.press("A A A B A")
        shot("signs", device)
        device.knobs.generator = "stuck"
        device.press("SELECT A")
        shot("generator", device)
    with switch_on(unpacked=True) as device:
        shot("new-files", device)
        device.down("A")
        device.wait(200)
        shot("new-files-working", device)
    with tempfile.TemporaryDirectory() as drive:
        write_save(Path(drive), well_used("flower", b"damaged"))
        with switch_on(drive=drive, expect_faults=True, missing=["lib.screens.settings"]) as device:
            open_card(device, "Results")
            shot("results-full", device)
            device.press("B")
            open_card(device, "Settings")
            shot("crash", device)
            device.press("A A A")
            shot("damaged-match", device)
        write_save(Path(drive), {"recent": b"\xff"})
        with switch_on(drive=drive) as device:
            shot("damaged-entry", device)
        Path(drive, PAGES).unlink()
        with switch_on(drive=drive) as device:
            shot("damaged-pages", device)
        Path(drive, SAVE).write_bytes(b"damaged")
        with switch_on(drive=drive) as device:
            shot("damaged-save", device)
            device.press("B")
            shot("damaged-kept", device)


WALKS = ("mishaps", *TOURS)


def walk(name: str, shot: Shot, switch_on: SwitchOn = Simulator) -> None:
    if name == "mishaps":
        _mishaps(shot, switch_on)
        return
    with switch_on(seed=SEED) as device:
        TOURS[name](device, lambda picture: shot(picture, device))


def fingerprint(picture: Image.Image) -> str:
    return hashlib.sha256(picture.convert("RGB").tobytes()).hexdigest()[:16]


def contact_sheet(pictures: dict[str, Image.Image]) -> Image.Image:
    width, height = 160 * _SCALE + 8, 128 * _SCALE + _CAPTION + 4
    sheet = Image.new("RGB", (_COLUMNS * width, -(-len(pictures) // _COLUMNS) * height), "#444444")
    for at, (name, picture) in enumerate(pictures.items()):
        x, y = at % _COLUMNS * width + 4, at // _COLUMNS * height
        ImageDraw.Draw(sheet).text((x, y + 3), name, fill="white")
        sheet.paste(enlarge(picture, _SCALE), (x, y + _CAPTION))
    return sheet


def _water_sensibly(device: Simulator, writes: int) -> None:
    """Roll or take the device, and put each number where the best bot would."""
    for _ in range(writes):
        press_until(device, "A", lambda: device.screen == "flower-play")
        state = device.app.screen.match.state
        outlook = Outlook(state)
        list(outlook.study())
        lines = [line for line in state.garden.lines if state.sheets[state.seat].is_open(line)]
        at = lines.index(max(lines, key=outlook.value))
        device.press(min("DOWN " * at, "UP " * (len(lines) - at), key=lambda keys: keys.count(" ")) + "A")


def _last_turns_of_a_medal() -> bytes:
    """A log of the trail's first garden, with two turns to go."""
    writes = ((11, CLOVER), (3, CACTI), (7, 1), (9, CLOVER), (4, CACTI), (4, 0), (2, CACTI))
    turns = (bytes((FACE + number // 2, FACE + number - number // 2, line)) for number, line in writes)
    return new_log(bytes(1), trail_garden(0).data) + b"".join(turns) + bytes((FACE + 4, FACE + 5))


def film_of_play(file: Path) -> None:
    """Three flips of Ouch!, and then the end of a garden on the trail."""
    ouch = new_log(bytes((HUMAN, HUMAN, EASY)), b"\0")
    saved = {"name1": b"Ada", "name2": b"Ben", "ouch": ouch, "flower": _last_turns_of_a_medal()}
    saved |= {"recent": b"ouch flower", "ouch-tips": bytes(range(20)), "flower-tips": bytes(range(20))}
    with Run(print, saved, FILM_SEED).switched_on(Simulator) as device:
        device.quiet_ms = 850  # just longer than the pauses within a movement
        film = Film(device)
        device.press("A RIGHT A LEFT A A DOWN A DOWN A")
        press_until(device, "A", lambda: device.screen == "ouch-play")
        with film.paused():
            go_home(device)
            open_card(device, "Flower")
            device.press("A")
        _water_sensibly(device, 2)
        press_until(device, "A", lambda: device.screen == "flower-trail")
        film.save(file, _SCALE)


def photo_of_window(file: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with open_window(_SCALE), Simulator(seed=SEED) as device:
        device.press("A A B")
        _water_sensibly(device, 27)
        device.press("A")
        Window(device, Player(device, [])).step(20)
        pygame.image.save(Display.current().surface, file)


def pictures_in_docs() -> set[str]:
    pages = [FIRMWARE / "README.md", *(FIRMWARE / "docs").glob("*.md")]
    return {name for page in pages for name in re.findall(r"images/([\w-]+)\.png", page.read_text("utf-8"))}


def _update(walks: dict[str, dict[str, Image.Image]], pictures: dict[str, Image.Image]) -> None:
    hashes = {
        name: {shot: fingerprint(image) for shot, image in shots.items()} for name, shots in walks.items()
    }
    HASHES.write_text(json.dumps(hashes, indent=2) + "\n", "utf-8")
    IMAGES.mkdir(exist_ok=True)
    for stale in IMAGES.glob("*.png"):
        if stale.stem != "phone":  # a screenshot of the site, which takes a browser
            stale.unlink()
    for name in pictures_in_docs() - {"window", "phone"}:
        enlarge(pictures[name], _SCALE).quantize().save(IMAGES / f"{name}.png", optimize=True)
    photo_of_window(IMAGES / "window.png")
    film_of_play(IMAGES / "play.gif")


def take_pictures(name: str) -> dict[str, Image.Image]:
    """A walk's pictures by name. Text that is cut off is an error."""
    pictures = {}

    def shot(picture: str, device: Simulator) -> None:
        if device.clipped_text:
            raise AssertionError(f"{picture} cuts off {device.clipped_text}")
        pictures[picture] = device.image()

    walk(name, shot)
    return pictures


def draw_language(code: str, walks: list[str], firmware: Path, file: Path) -> dict[str, str]:
    """Returns what the proofreader has found."""
    found: dict[str, str] = {}
    pictures: dict[str, Image.Image] = {}
    for name in walks:
        switch_on = partial(Proofreader, found, firmware, code)
        walk(name, lambda picture, device: pictures.update({picture: device.image()}), switch_on)
    contact_sheet(pictures).save(file)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--update", action="store_true", help="accept the English pictures as the right ones")
    add("--only", nargs="+", choices=WALKS, default=WALKS, metavar="WALK", help="of: %(choices)s")
    arguments = parser.parse_args()
    walks = {name: take_pictures(name) for name in arguments.only}
    pictures = {name: image for shots in walks.values() for name, image in shots.items()}
    build = FIRMWARE / "build"
    build.mkdir(exist_ok=True)
    sheet = contact_sheet(pictures)
    sheet.save(build / "gallery.png")
    sheet.convert("L").save(build / "gallery-grey.png")
    if arguments.update:
        _update(walks, pictures)
    print(f"{len(pictures)} screens in build/gallery.png and build/gallery-grey.png")
    with tempfile.TemporaryDirectory() as folder:
        firmware = with_longest_names(Path(folder))
        for code in language_codes():
            found = draw_language(code, arguments.only, firmware, build / f"gallery-{code}.png")
            print(f"With the longest names in build/gallery-{code}.png")
            for complaint, screen in found.items():
                print(f"  {screen}: {complaint}")


if __name__ == "__main__":
    main()
