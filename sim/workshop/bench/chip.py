"""Instructions, pixels and spare heap, on unmodified CircuitPython on the emulated board."""

import math
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from typing import Any, NamedTuple

from pocket_garden.chip import Image
from pocket_garden.chip.pair import Pair
from pocket_garden.chip.python_stack import PythonStack
from pocket_garden.virtual import FirmwareError
from pocket_garden.virtual.profiles import HEIGHT, WIDTH, parse_keys
from workshop.bench.kinds import kind_of, look
from workshop.bench.runs import Run, with_heap_taken

_MILLION = 1e6
_MOST_SPARE_KIB = 80
_MOVING_MS = 250  # pictures that follow each other faster than this are seen as movement


class Sample(NamedTuple):
    kind: str
    """"boot", "open", "cursor", "move" or "other"; then "frame" for a picture within a movement, and "timer"
    for any other that follows by itself; "unseen" for a key's longest stretch of work that draws nothing."""
    instructions: int
    pixels: int
    what: str
    stack_bytes: int = 0


class TimedPair(Pair):
    """Notes what each key costs the chip, until its picture. The virtual board says what it did."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, settle=False, **options)
        self._stretches: list[tuple[int, int]] = []
        self._drawn_at: list[int] = []
        self.chip.runner.on_rest = self._note
        self.settle()
        self.samples = [Sample("boot", *self._until_picture(last=True), "power to home")]

    def _note(self, work: int, pixels: int) -> None:
        self._stretches.append((work, pixels))
        if pixels:
            self._drawn_at.append(self.chip.runner.active_at)

    def press(self, keys: str) -> None:
        for key in parse_keys(keys):
            before, boots = look(self.virtual, key), self.virtual.machine.boots
            self._stretches.clear()
            self._drawn_at.clear()
            stack = PythonStack(self.chip.circuit.chip.core.ram)
            super().press(key)
            if self.virtual.machine.boots != boots or not any(pixels for _, pixels in self._stretches):
                continue
            what, kind = f"{key} on {before.name}, to {self.screen}", kind_of(self.virtual, key, before)
            self.samples.append(Sample(kind, *self._until_picture(before.asks_for_hint), what))
            unseen = max((work for work, pixels in self._stretches if not pixels), default=0)
            drawn = [each for each in self._stretches if each[1]]
            for at, (earlier, now) in enumerate(pairwise(self._drawn_at), 1):
                kind = "frame" if now - earlier < _MOVING_MS else "timer"
                self.samples.append(Sample(kind, *drawn[at], f"picture {at + 1} after {what}"))
            self.samples.append(Sample("unseen", unseen, 0, f"after {what}", stack.most_bytes()))

    def _until_picture(self, last: bool) -> tuple[int, int]:
        drawn = [at for at, (_, pixels) in enumerate(self._stretches) if pixels]
        stretches = self._stretches[: drawn[-1 if last else 0] + 1]
        return sum(work for work, _ in stretches), sum(pixels for _, pixels in stretches)


def _sample(uf2: Image, files: Mapping[str, bytes], run: Run) -> list[Sample]:
    with run.switched_on(partial(TimedPair, uf2), files=files) as pair:
        run.walk(pair)
        return list(pair.samples)


def sample_all(uf2: Image, files: Mapping[str, bytes], runs: Iterable[Run]) -> list[list[Sample]]:
    with Pool() as pool:
        return pool.map(partial(_sample, uf2, files), runs, 1)


def speed(uf2: Image, files: Mapping[str, bytes], runs: Mapping[str, Run]) -> dict[str, tuple[float, str]]:
    """Each figure, with the key that set it."""
    by_run = dict(zip(runs, sample_all(uf2, files, runs.values()), strict=True))
    resumes = [
        max(samples[1:], key=lambda each: each.instructions)
        for name, samples in by_run.items()
        if name.endswith(" resumed")
    ]
    rest = [each for samples in by_run.values() for each in samples]

    def of(*kinds: str) -> list[Sample]:
        return sorted((each for each in rest if each.kind in kinds), key=lambda each: each.instructions)

    moves = of("move")
    worst = {
        "boot_minsn": of("boot")[-1],
        "open_minsn": of("open", "other", "timer")[-1],
        "resume_minsn": max(resumes, key=lambda each: each.instructions),
        "cursor_minsn": of("cursor")[-1],
        "frame_minsn": of("frame")[-1],
        "unseen_minsn": of("unseen")[-1],
        "move_minsn": moves[math.ceil(0.99 * len(moves)) - 1],
    }
    widest = max(of("open", "move", "other", "timer", "frame"), key=lambda each: each.pixels)
    figures = {key: (round(each.instructions / _MILLION, 1), each.what) for key, each in worst.items()}
    deepest = max(rest, key=lambda each: each.stack_bytes)
    figures["stack_bytes"] = deepest.stack_bytes, deepest.what
    return figures | {"screens_sent": (round(widest.pixels / (WIDTH * HEIGHT), 2), widest.what)}


def failure(uf2: Image, files: Mapping[str, bytes], taken_kib: int, run: Run) -> str:
    """What goes wrong in a run with this much of the heap taken away, if anything does."""
    try:
        with run.switched_on(partial(Pair, uf2), files=with_heap_taken(files, taken_kib)) as pair:
            run.walk(pair)
    except FirmwareError as error:
        return str(error)
    return ""


def spare(uf2: Image, files: Mapping[str, bytes], runs: Mapping[str, Run], start_kib: int) -> tuple[int, str]:
    """The most heap, from `start_kib` down, that every run does without; and the last failure on the way."""
    taken, last = min(start_kib, _MOST_SPARE_KIB), ""
    order = list(runs)
    while taken >= 0:
        with Pool() as pool:
            errors = pool.imap(partial(failure, uf2, files, taken), [runs[name] for name in order])
            name, error = next(
                ((name, error) for name, error in zip(order, errors, strict=True) if error), ("", "")
            )
        if not error:
            return taken, last
        last = f"{name}, with {taken} KiB taken:\n{error}"
        order.sort(key=lambda each: each != name)  # it is the likeliest to fail again
        taken -= 2
    raise FirmwareError(last)
