"""The `pocket-garden` command: picks a subcommand and turns every failure into one line."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from lib import VERSION
from pocket_garden.errors import UserError

COMMANDS = {
    "play": "run the firmware on a virtual board (the default)",
    "replay": "score game records",
    "export": "write saved games as records",
    "build": "write the contents of the CIRCUITPY drive",
    "deploy": "install or update the firmware on a board",
    "trace": "lead a traceback from a board back to the source",
    "arena": "let the bots play each other",
    "monkey": "hunt for faults with random key presses",
}


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def _overview() -> Parser:
    listing = "\n".join(f"  {name:8}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="pocket-garden",
        usage="pocket-garden [COMMAND] [OPTIONS]",
        description=f"Flower Shower and Ouch! for the PyBadge and PyGamer.\n\ncommands:\n{listing}",
        epilog="examples:\n  pocket-garden\n  pocket-garden deploy\n  pocket-garden replay --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pocket-garden {VERSION}")
    return parser


def _run(words: list[str]) -> int:
    if words and words[0] in ("-h", "--help", "--version"):
        _overview().parse_args(words[:1])
    name = "play" if not words or words[0].startswith("-") else words.pop(0)
    if name not in COMMANDS:
        _overview().error(f"unknown command '{name}': choose from {', '.join(COMMANDS)}")
    # Imported only now, so that `replay` does not wait for a window library.
    command = importlib.import_module(f"pocket_garden.commands.{name}")
    parser = Parser(
        prog=f"pocket-garden {name}",
        description=command.__doc__,
        epilog="examples:\n" + "\n".join(f"  pocket-garden {line}" for line in command.EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(words)))


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may not suit the console
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has left (`| head`); Python's own last flush would complain too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except UserError as error:
        message, status = str(error), 1
    except OSError as error:
        message, status = f"{error.filename}: {error.strerror}" if error.filename else str(error), 1
    except KeyboardInterrupt:
        message, status = "interrupted", 130
    print(f"pocket-garden: {message}", file=sys.stderr)
    return status
