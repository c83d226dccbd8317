"""Measure the firmware's memory and speed, and write build/bench.json.

It runs on MicroPython and in Chromium, and also on the emulated board if POCKET_GARDEN_UF2 names an image.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path

from pocket_garden import FIRMWARE
from pocket_garden.cli import language
from pocket_garden.drive.contents import shipped_files
from pocket_garden.errors import UserError
from pocket_garden.monkey.used_drive import RULES
from pocket_garden.vm import HEAP_KIB, find_interpreter
from workshop import cuts
from workshop.bench import breakdown, heap, pixels
from workshop.bench.runs import all_runs

BUDGETS = {
    "min_heap_kib": (HEAP_KIB, HEAP_KIB),
    "leak_bytes": (256, 0),
    "idle_alloc_bytes": (0, 0),
    "cursor_dirty_share": (0.20, 0.08),
    "power_cuts": (100_000, 100_000),
    "failed_cuts": (0, 0),
    "stack_bytes": (1536, 1536),  # all that CircuitPython 9 has
    "spare_kib": (8, 8),
    "boot_minsn": (34, 22),
    "open_minsn": (28, 15),
    "resume_minsn": (28, 15),
    "cursor_minsn": (2, 1),
    "move_minsn": (15, 5),
    "frame_minsn": (4, 2),
    "screens_sent": (1.3, 1.0),
    "web_kb": (600, 600),
    "web_start_ms": (2000, 2000),
    "web_key_ms": (50, 50),
    "web_idle_cpu_share": (0.01, 0.01),
}
"""What each figure must stay within, and what it aims for."""

AT_LEAST = {"spare_kib", "power_cuts"}
HEAP_SEEDS = 3
_ON_THE_CHIP = ("chip-speed", "spare")

REPORT = FIRMWARE / "build" / "bench.json"


def measure_heap(files: dict[str, bytes], code: str | None) -> dict[str, float]:
    print("Trying every run in ever smaller heaps. This takes some minutes.", flush=True)
    smallest, failure = heap.smallest_heap(all_runs(HEAP_SEEDS, code), files=files)
    print(f"The first failure on the way down is {failure}")
    return {
        "min_heap_kib": smallest,
        "leak_bytes": heap.leak(files=files, heap_kib=max(HEAP_KIB, smallest)),
        "idle_alloc_bytes": heap.idle_allocation(files=files),
    }


def measure_pixels() -> dict[str, float]:
    """That of the game which sends more."""
    shares = [statistics.median(pixels.dirty_shares(game)) for game in RULES]
    return {"cursor_dirty_share": round(max(shares), 3)}


def measure_chip(
    files: dict[str, bytes], code: str | None, only: str | None, spare_from: int
) -> dict[str, float]:
    from pocket_garden.chip import read_image  # an optional extra
    from workshop.bench import chip

    uf2, runs = read_image(Path(os.environ["POCKET_GARDEN_UF2"])), all_runs(language=code)
    print(f"Playing every run on CircuitPython {uf2.version}. This takes a while.", flush=True)
    figures: dict[str, float] = {}
    if only != "spare":
        for key, (figures[key], what) in chip.speed(uf2, files, runs).items():
            print(f"{key}: {figures[key]}, {what}", flush=True)
    if only != "chip-speed":
        figures["spare_kib"], failure = chip.spare(uf2, files, runs, spare_from)
        print(
            f"The last failure on the way down is {failure}"
            if failure
            else "Nothing failed: try --spare-from"
        )
    return figures


def _is_over(key: str, value: float) -> bool:
    return value < BUDGETS[key][0] if key in AT_LEAST else value > BUDGETS[key][0]


def show_breakdown() -> None:
    print(f"{'screen':40}{'bytes in use':>12}")
    for name, size in sorted(breakdown.screens(all_runs()).items(), key=lambda item: -item[1]):
        print(f"{name!s:40}{size:12,}")
    print("\nA heap that is enough for each run, in KiB:", flush=True)
    for name, kib in heap.needs(all_runs(), files=shipped_files()).items():
        print(f"  {kib:4}  {name}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m workshop.bench", description=__doc__)
    parser.add_argument(
        "--only",
        choices=("heap", "pixels", "cuts", "web", *_ON_THE_CHIP),
        help="measure one part; write no file",
    )
    parser.add_argument("--spare-from", type=int, default=60, metavar="KIB", help="where that search starts")
    parser.add_argument("--where", action="store_true", help="show where the heap goes instead")
    language.add_option(parser, "for the runs on MicroPython and on the emulated board")
    args = parser.parse_args()
    if find_interpreter().bits != 32:
        print("This MicroPython is a 64-bit one: its heap is scaled, so those figures are estimates.")
    if args.where:
        show_breakdown()
        return 0
    files = shipped_files()  # once, so that editing during a run cannot mix two versions
    has_image = bool(os.environ.get("POCKET_GARDEN_UF2"))
    if args.only in _ON_THE_CHIP and not has_image:
        raise UserError(f"--only {args.only} needs a CircuitPython image: set POCKET_GARDEN_UF2")
    figures = measure_heap(files, args.language) if args.only in (None, "heap") else {}
    if args.only in (None, "pixels"):
        figures |= measure_pixels()
    if args.only in (None, "cuts"):
        figures |= cuts.benchmark()
    if args.only in (None, "web"):
        from workshop.bench import web  # only this part needs Playwright

        figures |= web.measure()
    if has_image and args.only in (None, *_ON_THE_CHIP):
        figures |= measure_chip(files, args.language, args.only, args.spare_from)
    figures = {key: figures[key] for key in BUDGETS if key in figures}
    print(f"\n{'':20}{'now':>10}{'must':>10}{'aim':>10}")
    for key, value in figures.items():
        must, aim = BUDGETS[key]
        print(f"{key:20}{value:10,}{must:10,}{aim:10,}{'  OVER' if _is_over(key, value) else ''}")
    if not args.only:
        REPORT.parent.mkdir(exist_ok=True)
        REPORT.write_text(json.dumps(figures, indent=2) + "\n")
    return int(any(_is_over(key, value) for key, value in figures.items()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(str(error))
