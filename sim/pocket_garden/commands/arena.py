"""Let the firmware's own bots play each other, taking turns to start, and print how they did."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import trange

from games.ouch.rules import MOST_GLOVES
from pocket_garden.arena import GAMES, Result, garden_named, play, standard_error
from pocket_garden.catalogue import PLAYED
from pocket_garden.cli.numbers import seed
from pocket_garden.errors import UserError, quoted
from pocket_garden.files import write_beside
from pocket_garden.records import to_record

EXAMPLES = [
    "arena flower-shower --seats best --games 200 --garden B",
    "arena flower-shower --seats steady --garden dry-spell",
    "arena flower-shower --seats best,steady,easy --garden my-garden.txt --records games",
    "arena ouch --seats best,fewest --games 2000 --seed 7 --json",
]
MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    parser.add_argument(
        "--seats",
        default="best,steady",
        metavar="LIST",
        help="for each seat easy, steady, best, random or, in Ouch!, fewest (default: %(default)s)",
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many (default: %(default)s)")
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="S", help="for the dice (default: %(default)s)"
    )
    parser.add_argument("--gloves", metavar="LIST", help="in Ouch!, 0 to 3 for each seat, as in 0,2")
    parser.add_argument("--garden", metavar="NAME|FILE", help="Flower Shower's garden (default: House A)")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write a record of each game here")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> int:
    game, options = GAMES[args.game], _options(args)
    seats = [name.strip().lower() for name in args.seats.split(",")]
    for name in seats:
        if name not in game.players:
            raise UserError(f"{args.game} has no bot {quoted(name)}: choose from {', '.join(game.players)}")
    try:
        game.rules(len(seats), options)
    except ValueError as error:
        raise UserError(f"{error}, but --seats names {len(seats)}") from None
    gloves = _gloves(args, len(seats))
    if not 1 <= args.games <= MOST_GAMES:
        raise UserError(f"--games must be at least 1 and at most {MOST_GAMES:,}")
    if args.records:
        if args.records.exists() and not args.records.is_dir():
            raise UserError(f"{args.records} is a file, and --records needs a folder")
        args.records.mkdir(parents=True, exist_ok=True)
        if not os.access(args.records, os.W_OK):
            raise UserError(f"cannot write records: the folder {args.records} is read-only")
    scores: list[Sequence[float]] = []
    shares: list[Sequence[float]] = []
    with trange(args.games, unit="game", leave=False, disable=not sys.stderr.isatty()) as numbers:
        for number in numbers:
            result = play(game, options, seats, args.seed, number, gloves)
            scores.append(result.scores)
            shares.append(result.shares)
            if args.records:
                name = "-".join([args.game, *seats, f"seed{args.seed}", f"{number + 1:05}"])
                _write_record(args.records, name, game.key, result)
    summary: dict[str, Any] = {"game": args.game, "seats": seats, "games": args.games, "seed": args.seed}
    for figure, rows in (("mean_score", scores), ("win_share", shares)):
        columns = list(zip(*rows, strict=True))
        summary[f"{figure}s"] = [fmean(column) for column in columns]
        summary[f"{figure}_errors"] = [standard_error(column) for column in columns]
    print(json.dumps(summary) if args.json else _table(summary))
    return 0


def _options(args: argparse.Namespace) -> bytes:
    if args.game != "flower-shower":
        if args.garden is not None:
            raise UserError("--garden is only for flower-shower")
        return PLAYED[GAMES[args.game].key].options[0]
    return garden_named("A" if args.garden is None else args.garden)


def _gloves(args: argparse.Namespace, seats: int) -> list[int]:
    if args.gloves is None:
        return []
    if args.game != "ouch":
        raise UserError("--gloves is only for ouch")
    counts = [count.strip() for count in args.gloves.split(",")]
    if len(counts) != seats or not set(counts) <= set(map(str, range(MOST_GLOVES + 1))):
        raise UserError(
            f"--gloves takes 0 to {MOST_GLOVES} for each of the {seats} seats, with commas between"
        )
    return [int(count) for count in counts]


def _write_record(folder: Path, name: str, key: str, result: Result) -> None:
    """Never overwrites a different record of the same name, such as one from another garden."""
    text = f"# arena: {', '.join(result.order)}\n{to_record(key, result.log)}".encode()
    write_beside(folder / f"{name}.txt", text)


def _table(summary: dict[str, Any]) -> str:
    def cell(figure: str, seat: int, style: str) -> str:
        error = summary[f"{figure}_errors"][seat]
        return f"{summary[f'{figure}s'][seat]:>7{style}}" + ("" if error is None else f" +/- {error:{style}}")

    rows = [f"{'seat':8}{'mean score':>12}{'wins':>13}"]
    for seat, name in enumerate(summary["seats"]):
        rows.append(f"{name:8}{cell('mean_score', seat, '.1f'):19}{cell('win_share', seat, '.1%')}")
    return "\n".join(
        [*rows, f"Games: {summary['games']}. Seed: {summary['seed']}. +/- is one standard error."]
    )
