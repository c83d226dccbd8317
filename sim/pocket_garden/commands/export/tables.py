"""The part of `export` that writes the results and the companion's games as CSV."""

import sys
from collections.abc import Iterator
from pathlib import Path

from games.companion.old_formats.pad_1 import upgrade
from games.companion.pad import is_format_1
from games.companion.parts.kept import KEPT, NUMBER_BYTES, kept_game, kept_key
from lib.people.cast import Cast
from lib.people.roster import MOST_SEATS
from lib.people.seating import Seating
from lib.results.history import History
from lib.saves.store import Store
from pocket_garden.files import write_beside
from pocket_garden.records.companion import MODES, Rows, results_table
from pocket_garden.records.spreadsheet import to_csv
from pocket_garden.saves import store_to_read


def export_tables(drive: Path) -> None:
    """Into the working folder. What is damaged is reported and left out."""
    with store_to_read(drive) as store:
        _write("results", results_table(store))
        for mode, (stem, to_table) in MODES.items():
            for which, key, names in _games(store, mode):
                try:
                    _write(f"{stem}-{which}", to_table(store, key, _saved(store, mode, key), names))
                except ValueError:
                    _warn(f"{stem}-{which}.csv was not written, because that game is damaged")
        if store.found_damage:
            _warn("some results, names or rounds are damaged, and were left out of the CSV files")


def _games(store: Store, mode: str) -> Iterator[tuple[str, str, list[str]]]:
    """What tells each game's file from the others, the key of its entry, and its people's names."""
    if store.get(mode):
        yield "unfinished", mode, Seating(store, bytes(MOST_SEATS), mode).names
    history = History(store)
    count = history.counts.get(mode, 0)
    for number in range(max(0, count - KEPT), count):
        result = history.get(mode, number)
        if result and kept_game(store, mode, number):
            yield str(result.serial + 1), kept_key(mode, number), [name for name, _ in Cast(store).of(result)]


def _saved(store: Store, mode: str, key: str) -> bytes:
    if key == "pad" and is_format_1(store.get(key)):
        upgrade(store)
    return bytes(store.get(key))[0 if key == mode else NUMBER_BYTES :]


def _write(stem: str, table: Rows) -> None:
    if table:
        file, is_new = write_beside(Path(stem + ".csv"), to_csv(table))
        print(f"Wrote {file}." if is_new else f"{file} holds this table already.")


def _warn(text: str) -> None:
    print(f"pocket-garden: {text}", file=sys.stderr)
