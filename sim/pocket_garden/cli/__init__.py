"""The `pocket-garden` command: picks a subcommand and turns every failure into one line."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from pocket_garden.cli.console import escaped_output
from pocket_garden.cli.firmware_packages import prefer_firmware
from pocket_garden.errors import UserError

COMMANDS = {
    "play": "run the firmware on a virtual board (the default)",
    "replay": "score game records",
    "export": "write saved games as records, and own gardens as garden files",
    "gardens": "list the built-in gardens",
    "sheet": "write Flower Shower sheets to print, as a PDF",
    "build": "write the contents of the CIRCUITPY drive",
    "deploy": "install or update the firmware on a board",
    "trace": "lead a traceback from a board back to the source",
    "arena": "let the bots play each other",
    "monkey": "hunt for faults with random key presses",
}


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def format_help(self) -> str:
        self.color = False  # Python 3.14 would colour it, and the codes would be shown as escapes
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def _overview() -> Parser:
    from lib import VERSION  # not before prefer_firmware

    listing = "\n".join(f"  {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="pocket-garden",
        usage="pocket-garden [COMMAND] [OPTIONS]",
        description=f"Flower Shower and Ouch! for the PyBadge and PyGamer.\n\ncommands:\n{listing}",
        epilog="examples:\n  pocket-garden\n  pocket-garden deploy\n  pocket-garden help replay",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pocket-garden {VERSION}")
    return parser


def _run(words: list[str]) -> int:
    prefer_firmware()
    if words[:1] == ["help"]:
        words = [word for word in words[1:2] if word != "help" and not word.startswith("-")] + ["--help"]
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


def start_worker() -> None:
    """For the processes that a command starts. Ctrl-C is the parent's to report."""
    prefer_firmware()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits SDL's handler, and would outlive its pool


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may not suit the console
    with escaped_output():
        return _run_and_report(list(sys.argv[1:] if argv is None else argv))


def _run_and_report(words: list[str]) -> int:
    try:
        status = _run(words)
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
