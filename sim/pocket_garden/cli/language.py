"""The option --language."""

import argparse

from pocket_garden.translations.catalogue import language_codes


def add_option(parser: argparse.ArgumentParser, summary: str) -> None:
    """An edited copy of the firmware may have other languages, so `check_language` checks the value."""
    parser.add_argument("--language", type=str.lower, metavar="|".join(language_codes()), help=summary)
