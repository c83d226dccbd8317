"""Run the firmware on a virtual board."""

import argparse
import json
import sys
from pathlib import Path

from pocket_garden.errors import UserError
from pocket_garden.virtual import BOARDS, Simulator

EXAMPLES = ['play --headless --seed 1 --keys "A DOWN A" --screenshot shot.png --json']


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", choices=BOARDS, default="pybadge")
    parser.add_argument("--headless", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keys", default="")
    parser.add_argument("--screenshot", type=Path)
    parser.add_argument("--drive", type=Path)
    parser.add_argument("--firmware", type=Path)
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    if not args.headless:
        raise UserError("use --headless")
    with Simulator(
        args.board, args.seed, args.drive, args.firmware, expect_faults=True, echo=sys.stderr.write
    ) as board:
        board.press(args.keys)
        if args.screenshot:
            board.image().save(args.screenshot)
        if args.json:
            print(json.dumps({"screen": board.screen, "text": board.text, "pixels": board.pixels}))
        return 1 if board.faults else 0
