"""The part of `export` that writes a save's own gardens as garden files."""

import sys
from collections.abc import Mapping
from pathlib import Path

from pocket_garden.files import write_beside
from pocket_garden.records.gardens import garden_text
from pocket_garden.saves import GARDENS


def export_gardens(entries: Mapping[str, bytes]) -> int:
    """Returns 1 if a garden is damaged. The files end in .garden, so that `replay *.txt` skips them."""
    status = 0
    for key, name in GARDENS.items():
        if not entries.get(key):
            continue
        try:
            text = garden_text(entries[key], f"{name}, a garden for Flower Shower")
        except ValueError as error:
            print(f"pocket-garden: the garden {name} is damaged: {error}", file=sys.stderr)
            status = 1
        else:
            file, is_new = write_beside(Path(f"{name.lower().replace(' ', '-')}.garden"), text.encode())
            print(f"Wrote {file}." if is_new else f"{file} holds this garden already.")
    return status
