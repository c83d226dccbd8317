"""Play game records through the firmware's own rules and print their scores."""

import argparse
import glob
import json
import sys

from pocket_garden.records import Record, RecordError, read_record
from pocket_garden.records.table import scoring_table

EXAMPLES = ["replay last-game.txt", "replay --json monday.txt tuesday.txt"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    status, gap = 0, ""
    for file in (file for name in args.files for file in _expand(name)):
        try:
            record = read_record(file)
        except RecordError as error:
            status = 1
            print(error, file=sys.stderr)
            if args.json:
                print(json.dumps({"error": error.cause, "line": error.line}), flush=True)
            continue
        if args.json:
            print(json.dumps(_summary(record)), flush=True)
        else:
            encoding = sys.stdout.encoding or "utf-8"
            name = file.encode(encoding, "replace").decode(encoding)
            print(f"{gap}{name}\n{scoring_table(record)}", flush=True)
            gap = "\n"
    return status


def _expand(name: str) -> list[str]:
    """Windows' shells leave `*.txt` to the program."""
    return (sorted(glob.glob(name)) if sys.platform == "win32" and "*" in name else []) or [name]


def _summary(record: Record) -> dict[str, object]:
    return {
        "game": record.notation.name,
        "over": record.over,
        "scores": record.state.scores(),
        "winners": [seat + 1 for seat in record.state.winners()],
    }
