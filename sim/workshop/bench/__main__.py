"""Measure the firmware's memory and speed on MicroPython, print a table, and write build/bench.json."""

import argparse
import json
import math
import statistics
import sys

from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import drive_files
from pocket_garden.errors import UserError
from pocket_garden.monkey.used_drive import RULES
from pocket_garden.vm import HEAP_KIB, find_interpreter
from workshop.bench import breakdown, heap, speed
from workshop.bench.runs import all_runs

BUDGETS = {
    "min_heap_kib": (HEAP_KIB, 112),
    "leak_bytes": (256, 0),
    "idle_alloc_bytes": (0, 0),
    "cursor_calls": (1500, 500),
    "move_calls": (6000, 2000),
    "cursor_dirty_share": (0.20, 0.08),
    "boot_calls": (150_000, 90_000),
    "resume_calls": (150_000, 90_000),
    "bot_calls": (30_000, 10_000),
}
"""What each figure must stay within, and what it aims for."""

REPORT = FIRMWARE / "build" / "bench.json"


def measure_heap(files: dict[str, bytes]) -> dict[str, float]:
    print("Trying every run in ever smaller heaps. This takes some minutes.", flush=True)
    smallest, failure = heap.smallest_heap(all_runs(), files=files)
    print(f"The first failure on the way down is {failure}")
    return {
        "min_heap_kib": smallest,
        "leak_bytes": heap.leak(files=files, heap_kib=max(HEAP_KIB, smallest)),
        "idle_alloc_bytes": heap.idle_allocation(files=files),
    }


def _percentile_99(samples: list[float]) -> int:
    return round(sorted(samples)[math.ceil(0.99 * len(samples)) - 1])


def measure_speed(files: dict[str, bytes], heap_kib: float) -> dict[str, float]:
    """Each figure is that of the slower game."""
    figures: dict[str, float] = {}
    for game in RULES:
        calls = speed.game_calls(game, files=files, heap_kib=heap_kib)
        found = {f"{kind}_calls": _percentile_99(samples) for kind, samples in calls.items()}
        share = round(statistics.median(speed.dirty_shares(game)), 3)
        for kind, samples in calls.items():
            middle = statistics.median(samples)
            print(
                f"{game} {kind}: {len(samples)} samples, median {middle:,.0f}, 99% {found[kind + '_calls']:,}"
            )
        print(f"{game} dirty share: {share}")
        for key, value in (*found.items(), ("cursor_dirty_share", share)):
            figures[key] = max(value, figures.get(key, value))
    return figures | {"bot_calls": round(max(speed.bot_calls(files, heap_kib)))}


def show_breakdown() -> None:
    print(f"{'module':40}{'bytes kept':>12}{'calls to load':>15}")
    for name, (size, calls) in sorted(breakdown.modules().items()):
        print(f"{name:40}{size:12,}{calls:15,}")
    print(f"\n{'screen':40}{'bytes in use':>12}")
    for name, size in sorted(breakdown.screens(all_runs()).items(), key=lambda item: -item[1]):
        print(f"{name!s:40}{size:12,}")
    for game in RULES:
        for kind, lines in breakdown.functions(game).items():
            print(f"\n{game}, {kind}: share of the lines run")
            for name, count in lines.most_common(8):
                print(f"  {count / lines.total():4.0%}  {name}")
    print("\nA heap that is enough for each run, in KiB:", flush=True)
    for name, kib in heap.needs(all_runs(), files=drive_files()).items():
        print(f"  {kib:4}  {name}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m workshop.bench", description=__doc__)
    parser.add_argument("--only", choices=("heap", "speed"), help="measure one half, and write no file")
    parser.add_argument("--where", action="store_true", help="show where the heap and the calls go instead")
    parser.add_argument("--heap", type=int, default=HEAP_KIB, metavar="KIB", help="the heap for timed runs")
    args = parser.parse_args()
    if find_interpreter().bits != 32:
        print("This MicroPython is a 64-bit one: its heap is scaled, so those figures are estimates.")
    if args.where:
        show_breakdown()
        return 0
    files = drive_files()  # once, so that editing during a run cannot mix two versions
    figures = {} if args.only == "speed" else measure_heap(files)
    if args.only != "heap":
        figures |= measure_speed(files, max(args.heap, figures.get("min_heap_kib", 0)))
    figures = {key: figures[key] for key in BUDGETS if key in figures}
    print(f"\n{'':20}{'now':>10}{'must':>10}{'aim':>10}")
    for key, value in figures.items():
        must, aim = BUDGETS[key]
        print(f"{key:20}{value:10,}{must:10,}{aim:10,}{'  OVER' if value > must else ''}")
    if not args.only:
        REPORT.parent.mkdir(exist_ok=True)
        REPORT.write_text(json.dumps(figures, indent=2) + "\n")
    return int(any(value > BUDGETS[key][0] for key, value in figures.items()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(str(error))
