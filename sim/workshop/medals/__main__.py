"""Measure gardens' medals with the bots, and refuse a garden that is unfit for the trail (docs/trail.md)."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from multiprocessing import Pool

from games.flower_shower.garden import Garden
from pocket_garden import FIRMWARE
from pocket_garden.cli import numbers, start_worker
from pocket_garden.errors import UserError
from pocket_garden.records.built_in import NamedGarden, built_in_gardens, find_garden
from workshop.medals.measure import Measurement, measure

TRAIL_FILE = FIRMWARE / "games/flower_shower/trail/gardens.txt"


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        gardens = [find_garden(word) for word in args.gardens]
    except UserError as error:
        parser.error(str(error))
    gardens = gardens or [garden for garden in built_in_gardens() if garden.medals]
    if (args.write or args.check) and not all(garden.medals for garden in gardens):
        parser.error("--write and --check are only for the trail's gardens")
    print("| Garden | Turns | Medals | Reached, % |\n|---|---|---|---|")
    medals, complaints = {}, []
    for garden, found in zip(gardens, _measure_all(gardens, args), strict=True):
        medals[garden.name] = _spaced(found.medals)
        shares = " ".join(f"{100 * share:.1f}" for share in found.shares)
        print(
            f"| {garden.name} | {Garden(garden.data).turns} | {medals[garden.name]} | {shares} |", flush=True
        )
        complaints += [f"{garden.name} is refused: {fault}" for fault in found.faults]
        if args.check and found.medals != garden.medals:
            complaints.append(f"{garden.name} has other medals in {TRAIL_FILE.name}")
    if complaints:
        print(*complaints, sep="\n", file=sys.stderr)
        return 1
    if args.write:
        _rewrite(medals)
        print(f"wrote {TRAIL_FILE}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m workshop.medals", description=__doc__)
    add = parser.add_argument
    add("gardens", nargs="*", metavar="NAME|FILE", help="default: the whole trail")
    add(
        "--games",
        type=numbers.count_to(1_000_000),
        default=2000,
        help="for each bot and seed (default: 2000)",
    )
    add(
        "--seed", type=numbers.seed, default=1, help="chooses the medals; the next verifies them (default: 1)"
    )
    add("--jobs", type=numbers.count_to(64), default=1, help="processes to use; the result is the same")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--write", action="store_true", help="put the medals into gardens.txt, unless a garden is refused")
    add("--check", action="store_true", help="fail if gardens.txt has other medals")
    return parser


def _measure_all(gardens: Sequence[NamedGarden], args: argparse.Namespace) -> Iterator[Measurement]:
    work, layouts = partial(measure, seed=args.seed, games=args.games), [garden.data for garden in gardens]
    if args.jobs == 1:
        yield from map(work, layouts)
    else:
        with Pool(args.jobs, start_worker) as pool:
            yield from pool.imap(work, layouts)


def _spaced(medals: Sequence[int]) -> str:
    return " ".join(map(str, medals))


def _rewrite(medals: Mapping[str, str]) -> None:
    """Only the last field of these gardens' lines."""
    lines = TRAIL_FILE.read_text("ascii").splitlines()
    for at, line in enumerate(lines):
        if (name := line.partition("|")[0].strip()) in medals:
            lines[at] = f"{line.rpartition('|')[0]}| {medals[name]}"
    TRAIL_FILE.write_text("\n".join([*lines, ""]), "ascii", newline="\n")


if __name__ == "__main__":
    sys.exit(main())
