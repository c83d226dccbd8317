"""Regenerate a bot's table, or train the per-line yardstick on one garden (docs/bots.md)."""

import argparse
from statistics import fmean

from pocket_garden import FIRMWARE
from pocket_garden.arena import garden_named, standard_error
from pocket_garden.errors import UserError
from workshop.train import flower, ouch, per_line
from workshop.train.jit import COMPILED

_GAMES = {"flower-shower": 1_500_000, "ouch": 1_000_000, "per-line": 300_000}
_TABLES = {
    "flower-shower": (flower.train, "games/flower_shower/bot/values.bin"),
    "ouch": (ouch.train, "games/ouch/bot/chances.bin"),
}
_TRIALS = 20_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m workshop.train", description=__doc__)
    parser.add_argument("learner", choices=_GAMES)
    parser.add_argument(
        "--games", type=int, help="how many to learn from (default: as for the shipped tables)"
    )
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--garden", default="A", metavar="NAME|FILE", help="for per-line")
    args = parser.parse_args()
    games = _GAMES[args.learner] if args.games is None else args.games
    if games < 1 or args.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")
    if not COMPILED:
        parser.error("this would take days without Numba: pip install --editable '.[train]'")
    if args.learner in _TABLES:
        train, path = _TABLES[args.learner]
        (FIRMWARE / path).write_bytes(train(args.seed, games))
        print(f"wrote {path}")
        return
    try:
        garden = garden_named(args.garden)
    except UserError as error:
        parser.error(str(error))
    scores = per_line.train_and_score(garden, args.seed, games, _TRIALS)
    print(f"mean score {fmean(scores):.2f} +/- {standard_error(scores):.2f} over {_TRIALS} games")


if __name__ == "__main__":
    main()
