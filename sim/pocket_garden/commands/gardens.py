"""List the built-in gardens. Every --garden option takes their names."""

import argparse
import json

from games.flower_shower.garden import Garden
from pocket_garden.records.built_in import NamedGarden, built_in_gardens
from pocket_garden.records.gardens import garden_text

EXAMPLES = ["gardens", "gardens --json"]

_OURS = "All of these are Pocket Garden's own gardens, not the publisher's sheets."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON, with each garden's file")


def run(args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps({"gardens": [_as_json(garden) for garden in built_in_gardens()]}))
    else:
        heading = _row("Garden", "Turns", ("Bronze", "Silver", "Gold"), "Idea")
        rows = [
            _row(garden.name, Garden(garden.data).turns, garden.medals or ("-", "-", "-"), garden.idea)
            for garden in built_in_gardens()
        ]
        print(heading, *rows, _OURS, sep="\n")
    return 0


def _as_json(garden: NamedGarden) -> dict[str, object]:
    text = garden_text(garden.data, f"{garden.name}, one of Pocket Garden's own gardens")
    return {"name": garden.name, "text": text, "medals": garden.medals}


def _row(name: str, turns: object, medals: tuple[object, ...], idea: str) -> str:
    return f"{name:13}{turns:>5}{''.join(f'{medal:>8}' for medal in medals)}  {idea}".rstrip()
