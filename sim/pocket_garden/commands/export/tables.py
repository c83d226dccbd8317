"""The part of `export` that writes the tables, and score sheets as records."""

import sys
from collections.abc import Iterator
from pathlib import Path

from games import MENU
from games.companion.old_formats.pads import upgrade
from games.companion.pad.pad import Pad
from games.companion.parts.storing import KEPT, kept_game, read_game
from lib.manifest import Manifest
from lib.people.cast import Cast
from lib.people.roster import MOST_SEATS
from lib.people.seating import Seating
from lib.results.history import History
from lib.saves.store import Store
from pocket_garden.files import write_beside
from pocket_garden.records import score_sheet
from pocket_garden.records.companion import MODES, Rows, results_table
from pocket_garden.records.spreadsheet import to_csv
from pocket_garden.records.workbook import to_workbook
from pocket_garden.saves import store_to_read

WORKBOOK = "pocket-garden.xlsx"


def export_tables(drive: Path) -> None:
    """Into the working folder. What is damaged is reported and left out."""
    with store_to_read(drive) as store:
        tables = {"results": results_table(store)}
        _write("results", tables["results"])
        list(upgrade(store))
        if "pad" in store.found_damage:
            _warn(f"{MODES['pad'][0]}-unfinished.csv was not written, because that game is damaged")
        for game in (game for game in MENU if game.key in MODES):
            stem, to_table = MODES[game.key]
            for which, saved, names in _games(store, game):
                try:
                    table = to_table(saved, names)
                except ValueError:
                    _warn(f"{stem}-{which}.csv was not written, because that game is damaged")
                    continue
                _write(f"{stem}-{which}", table)
                tables[f"{stem}-{which}"] = table
                if table and game.key == "pad":
                    _write_record(
                        f"{score_sheet.NAME}-{which}", score_sheet.to_text(Pad(*saved).sheet, names)
                    )
        if filled := {name: table for name, table in tables.items() if table}:
            file, is_new = write_beside(Path(WORKBOOK), to_workbook(filled))
            print(f"Wrote {file}." if is_new else f"{file} holds these tables already.")
        if store.found_damage:
            _warn("some results, names or rounds are damaged, and were left out of the tables")


def _games(store: Store, game: Manifest) -> Iterator[tuple[str, list[bytes], list[str]]]:
    """What tells each game's files from the others', its save, and its people's names."""
    if saved := read_game(store, game.entry):
        yield "unfinished", saved, Seating(store, bytes(MOST_SEATS), game.key).names
    history = History(store)
    count = history.counts.get(game.key, 0)
    for number in range(max(0, count - KEPT), count):
        if (result := history.get(game.key, number)) and (saved := kept_game(store, game, number)):
            yield str(result.serial + 1), saved, [name for name, _ in Cast(store).of(result)]


def _write_record(stem: str, text: str) -> None:
    file, is_new = write_beside(Path(stem + ".txt"), text.encode())
    print(f"Wrote {file}." if is_new else f"{file} holds this game already.")


def _write(stem: str, table: Rows) -> None:
    if table:
        file, is_new = write_beside(Path(stem + ".csv"), to_csv(table))
        print(f"Wrote {file}." if is_new else f"{file} holds this table already.")


def _warn(text: str) -> None:
    print(f"pocket-garden: {text}", file=sys.stderr)
