"""Run the firmware on a virtual or an emulated board, in a window or headless."""

import argparse
import hashlib
import json
import os
import secrets
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from pocket_garden import FIRMWARE, paths
from pocket_garden.cli import language, numbers
from pocket_garden.cli.outputs import Outputs
from pocket_garden.drive import restore
from pocket_garden.errors import UserError
from pocket_garden.playback.pictures import Film, save_screenshot
from pocket_garden.playback.player import Player, recording
from pocket_garden.playback.script import Script, may_carry, read_script
from pocket_garden.save_layout import SAVE_FILES
from pocket_garden.saves import place_gardens, set_language
from pocket_garden.virtual import BOARDS, FirmwareError, Simulator
from pocket_garden.virtual.profiles import parse_keys
from pocket_garden.virtual.watched import Watched

EXAMPLES = [
    "play --board pygamer",
    "play --fullscreen --language es",
    'play --headless --seed 1 --keys "A DOWN A" --screenshot shot.png --json',
    "play --record bug.txt",
    "play --script bug.txt --gif bug.gif",
    "play --garden my-pad.txt",
    "play --restore pocket-garden-save.zip",
    "play --firmware my-circuitpy",
    "play --uf2 adafruit-circuitpython-pybadge-en_US-10.2.1.uf2",
]
MOST_GIF_STEPS = 20_000
_GIF_SCALE = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def path(name: str, summary: str, kind: str = "FILE") -> None:
        parser.add_argument(name, type=Path, metavar=kind, help=summary)

    add = parser.add_argument
    add("--board", choices=BOARDS, help="the board to imitate (default: pybadge)")
    add("--headless", action="store_true", help="open no window, and run as fast as possible")
    add("--fullscreen", action="store_true", help="start with only the screen and lights (F or F11 toggles)")
    add(
        "--seed", type=numbers.seed, metavar="N", help="fix the dice (default: 0 if headless, or else random)"
    )
    add("--keys", default="", help="keys to press first: A B START SELECT UP DOWN LEFT RIGHT")
    add("--json", action="store_true", help="at the end, print the screen's name and text, and the LEDs")
    path("--screenshot", "at the end, save the screen as a PNG")
    path("--drive", "keep saves here (default: your data folder, or nowhere if headless)", "DIR")
    add("--garden", type=Path, action="append", default=[], metavar="NAME|FILE", help="add an own garden")
    add("--restore", metavar="SAVE", help="replace the save by a zip from the browser, a folder or a backup")
    language.add_option(parser, "choose this language, as in Settings")
    path("--record", "write this run as a script")
    path("--script", "play a script back, on a drive of its own")
    path("--gif", "save the run as an animation (implies --headless)")
    add("--scale", type=int, choices=range(1, 9), metavar="1-8", help="enlarge the window, screenshot or GIF")
    path("--firmware", "run this CIRCUITPY folder instead of Pocket Garden", "DIR")
    path("--uf2", "run this CircuitPython image (.uf2 or .bin) on an emulated chip")


def run(args: argparse.Namespace) -> int:
    headless = bool(args.headless or args.gif)
    if headless and args.fullscreen:
        option = "--headless" if args.headless else "--gif"
        raise UserError(f"--fullscreen needs a window, and {option} opens none: leave out one of them")
    script = _script(args, headless)
    _check(args, script)
    drive = args.drive or (None if headless or args.script else _usual_drive(args.firmware))
    outputs = _outputs(args, drive)
    restored = restore.named(args.restore) if args.restore else None
    switch_on = _emulated(args, script) if args.uf2 else Simulator
    with ExitStack() as stack:
        simulator = stack.enter_context(
            switch_on(
                script.board,
                script.seed,
                drive,
                args.firmware,
                expect_faults=True,
                settle=False,
                echo=sys.stderr.write,
            )
        )
        if not headless:
            from pocket_garden.window import Window, open_window  # pygame is slow to import

            stack.enter_context(open_window(args.scale, args.fullscreen))
        _unpack(script, simulator)
        if restored:
            print(restore.to_simulator(restored, simulator.drive), file=sys.stderr)
        gardens = place_gardens(simulator.drive, args.garden)
        outputs.make_way([args.record, args.gif, args.screenshot])
        set_language(simulator.drive, args.language, args.firmware or FIRMWARE)
        gardens.write(simulator.drive)
        for message in gardens.report:
            print(message, file=sys.stderr)
        if args.record:
            stack.enter_context(recording(simulator, script.board, script.seed, args.record))
        film = Film(simulator) if args.gif else None
        player = Player(simulator, script.steps)
        try:
            if headless or args.keys:
                player.finish()
                simulator.press(args.keys)
        except FirmwareError as error:
            raise UserError(str(error)) from None
        if not headless:
            Window(simulator, player).run()
        outputs.make_way([args.gif, args.screenshot])
        if film:
            film.save(args.gif, args.scale or _GIF_SCALE)
        if args.screenshot:
            save_screenshot(simulator, args.screenshot, args.scale or 1)
        if args.json:
            print(
                json.dumps({"screen": simulator.screen, "text": simulator.text, "pixels": simulator.pixels})
            )
    if headless:
        # A recording of a drive holds saves that may since have changed, and so be their only copy.
        outputs.note_repeatable([args.gif, args.screenshot, None if drive else args.record])
    return 1 if simulator.faults else 0


def _script(args: argparse.Namespace, headless: bool) -> Script:
    """What to play back, if anything, with the board and seed that the options ask for."""
    script = read_script(args.script) if args.script else Script(seed=0 if headless else secrets.randbits(63))
    script.board = args.board or script.board
    script.seed = script.seed if args.seed is None else args.seed
    return script


def _emulated(args: argparse.Namespace, script: Script) -> Callable[..., Watched]:
    from pocket_garden.chip import EmulatedBoard, read_image  # an optional extra

    image = read_image(args.uf2)
    script.board = image.board(script.board)
    if args.board not in (None, script.board):
        raise UserError(f"{args.uf2} is CircuitPython for the {image.board_id}, not for --board {args.board}")
    return partial(EmulatedBoard, image)


def _check(args: argparse.Namespace, script: Script) -> None:
    """Refuse now what would otherwise fail only after the run."""
    steps = len(script.steps) + 2 * len(parse_keys(args.keys))
    if args.gif and steps > MOST_GIF_STEPS:
        raise UserError(f"a GIF shows at most {MOST_GIF_STEPS:,} steps, and this run has {steps:,}")
    for folder in filter(None, (args.drive, args.firmware)):
        with suppress(FileNotFoundError):
            folder.stat()  # reports a loop of links
    if args.restore and (args.script or args.firmware):
        raise UserError("--restore is for Pocket Garden's own drive: leave out --script and --firmware")
    if script.files and args.drive:
        raise UserError(f"{args.script} brings its own saves, which would overwrite yours: leave out --drive")


def _outputs(args: argparse.Namespace, drive: Path | None) -> Outputs:
    named = {"--record": args.record, "--gif": args.gif, "--screenshot": args.screenshot}
    files = {option: file for option, file in named.items() if file}
    firmware = (args.firmware or FIRMWARE).resolve()
    inputs = {args.script: "the script being played", args.uf2: "the image being run"}
    inputs |= dict.fromkeys(args.garden, "a garden being added")
    if drive:
        inputs |= {drive: "the drive"} | {drive / save: "the save" for save in SAVE_FILES}
        inputs |= {(drive / save).parent: "the folder of the save" for save in SAVE_FILES}
    for file in files.values():
        if file.suffix.lower() in (".py", ".mpy") and Path(os.path.realpath(file)).is_relative_to(firmware):
            inputs[file] = "code of the firmware being run"
    return Outputs(files, {file: role for file, role in inputs.items() if file})


def _unpack(script: Script, simulator: Watched) -> None:
    """Only the saves: recordings made by release 1.0 hold everything that was on the drive."""
    drive = simulator.hardware.drive
    script.files = {path: data for path, data in script.files.items() if may_carry(path, drive.ours)}
    script.unpack(simulator.drive)
    drive.adopt(script.files)


def _usual_drive(firmware: Path | None) -> Path:
    """Each other program has a drive of its own, so that it cannot touch Pocket Garden's saves."""
    if firmware is None:
        return paths.default_drive()
    folder = firmware.resolve()
    return paths.data_dir() / "drives" / f"{folder.name}-{hashlib.sha256(bytes(folder)).hexdigest()[:8]}"
