"""The firmware's work, in calls: its CPU time less the stand-ins', over the time of one method call."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pocket_garden.bytecode import build
from pocket_garden.monkey.used_drive import LARGEST_GARDEN
from pocket_garden.virtual import Simulator
from pocket_garden.virtual.profiles import HEIGHT, WIDTH
from pocket_garden.vm import MicroPythonDevice
from pocket_garden.vm.machine import Pass
from pocket_garden.vm.standins.protocol import EVALUATE, EVENT, REFRESH, SYNC
from workshop.bench.kinds import kind_of, look
from workshop.bench.runs import DIRECTIONS, Run, evening, game_keys, resumed, whole_game

REPEATS = 7
LONG_PASS_REPEATS = 40  # a long pass seldom goes undisturbed
_CALIBRATION_CALLS = 2000
_CALIBRATION_ROUNDS = 20

Samples = Iterator[tuple[str, list[Pass]]]
"""What was done, and the passes that it took."""


@dataclass(frozen=True)
class Yardstick:
    call: float
    """Microseconds."""
    standin: float
    """What entering and timing a stand-in costs beyond calling a method written in C."""

    def calls(self, passes: list[Pass]) -> float:
        own = sum(each.cpu - each.in_standins - each.standin_calls * self.standin for each in passes)
        return own / self.call


def calibrate(device: MicroPythonDevice) -> Yardstick:
    source = f"meter.calibrate({_CALIBRATION_CALLS})".encode()
    rounds = [device.machine.order(EVALUATE, len(source), source) for _ in range(_CALIBRATION_ROUNDS)]
    call, standin, in_c = (
        statistics.median(each[loop].first - each[loop].second for each in rounds) / _CALIBRATION_CALLS
        for loop in range(3)
    )
    return Yardstick(call, standin - in_c)


def measure(
    run: Run, samples: Callable[[Any], Samples], repeats: int = 0, **options: Any
) -> dict[str, list[float]]:
    """Plays the run several times. Each sample keeps its best time, which other processes disturbed least."""
    timings: list[list[tuple[str, list[Pass]]]] = []
    yardsticks: list[Yardstick] = []
    for _ in range(repeats or REPEATS):
        with run.switched_on(MicroPythonDevice, timed=True, **options) as device:
            timings.append(list(samples(device)))
            yardsticks.append(calibrate(device))
    yardstick = min(yardsticks, key=lambda each: each.call)
    calls: dict[str, list[float]] = {}
    for tries in zip(*timings, strict=True):
        best = [
            min(same, key=lambda each: each.cpu)
            for same in zip(*(passes for _, passes in tries), strict=True)
        ]
        calls.setdefault(tries[0][0], []).append(yardstick.calls(best))
    return calls


def _answer(device: MicroPythonDevice, key: str) -> list[Pass]:
    """The passes from the one that takes the key to the first that refreshes."""
    passes = device.machine.passes
    passes.clear()
    device.press(key)
    first = next(at for at, each in enumerate(passes) if EVENT in each.kinds)
    last = next(at for at, each in enumerate(passes) if REFRESH in each.kinds and at >= first)
    return passes[first : last + 1]


def is_cursor_move(device: Any, key: str) -> bool:
    return key in DIRECTIONS and device.screen.endswith("-play")


def _moves(device: MicroPythonDevice) -> Samples:
    device.press("A")
    for key in game_keys(device, extras=False):
        cursor = is_cursor_move(device, key)
        passes = _answer(device, key)
        if cursor:
            yield "cursor", passes
        elif any(SYNC in each.kinds for each in passes) and not str(device.screen).endswith("-scores"):
            yield "move", passes


def _boot_and_resume(device: MicroPythonDevice) -> Samples:
    passes = device.machine.passes
    assert device.screen == "home"
    yield "boot", passes[: max(at for at, each in enumerate(passes) if REFRESH in each.kinds) + 1]
    yield "resume", _answer(device, "A")


def _decisions(device: MicroPythonDevice) -> Samples:
    while not device.evaluate("done"):
        device.wait(1000)
    return (("bot", [each]) for each in device.machine.passes if SYNC in each.kinds)


def game_calls(game: str, **options: Any) -> dict[str, list[float]]:
    """Samples of "cursor", "move", "boot" and "resume"."""
    moves = measure(whole_game(game), _moves, **options)
    return moves | measure(resumed(game), _boot_and_resume, LONG_PASS_REPEATS, **options)


def bot_calls(files: dict[str, bytes], heap_kib: float) -> list[float]:
    """`files` is the drive as source."""
    program = (Path(__file__).parent / "bot_games.py").read_text()
    program += f"done = False\nplay_all({LARGEST_GARDEN!r})\ndone = True\nwhile True:\n    time.sleep(1)\n"
    files = build(files | {"code.py": program.encode()}).files
    return measure(Run(lambda _: None), _decisions, files=files, heap_kib=heap_kib)["bot"]


class _Watched(Simulator):
    """Notes the pixels sent for each direction that moves a cursor, on any screen."""

    shares: list[float]

    def press(self, keys: str) -> None:
        for key in keys.split():
            before = look(self, key)
            if key not in DIRECTIONS or self.knobs.eager:
                super().press(key)
            elif (sent := sum(self.pixels_sent(key))) and kind_of(self, key, before) == "cursor":
                self.shares.append(sent / (WIDTH * HEIGHT))


def dirty_shares(game: str) -> list[float]:
    """On the Simulator, whose renderer works out dirty areas as the board's does. Menus count too."""
    with evening(game).switched_on(_Watched) as device:
        device.shares = []
        evening(game).walk(device)
        return list(device.shares)
