"""The results and the companion's games as tables. Each function raises ValueError for a damaged game."""

from collections.abc import Callable

from games import MENU
from games.companion.cards.game import Tally
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.score_pad import ScorePad
from games.companion.pad.scoring.sheet import BLANK, OPENING
from games.companion.paper.game import Paper
from games.flower_shower.ending.scoring import CATEGORIES
from games.ouch.cards import COLOURS
from lib.people.cast import Cast, remarks, title_of
from lib.results.history import History
from lib.saves.store import Store

Rows = list[list[str | int]]
_COLOURS = ("Red", "Blue", "Purple", "White")
_POINTS = ("Flowers", "Bouquets", "Most red")


def results_table(store: Store) -> Rows:
    """A row for each seat of each result, the oldest first; nothing if there are none."""
    cast, rows = Cast(store), Rows()
    for result in reversed(list(History(store).latest_first())):
        game: list[str | int] = [result.serial + 1, title_of(result, MENU), result.label]
        for seat, (name, _) in enumerate(cast.of(result)):
            won = "yes" if seat in result.winners and len(result.who) > 1 else ""
            rows.append([*game, seat + 1, name, result.scores[seat], won, ", ".join(remarks(result))])
    return rows and [["Number", "Game", "Played", "Seat", "Name", "Score", "Winner", "Remarks"], *rows]


def _head(first: str, names: list[str], players: int) -> list[str | int]:
    return [first, *[names[seat] if seat < len(names) else f"Player {seat + 1}" for seat in range(players)]]


def _pad(store: Store, key: str, saved: bytes, names: list[str]) -> Rows:
    """Nothing for a pad on which dice have only been rolled. Seats that have left are listed too."""
    pad = ScorePad(saved)
    if not pad.has_begun:
        return []
    book = Book(pad.sheet)
    book.add_leaves(store, key, pad)
    seats = range(pad.sheet.columns)
    rows: Rows = [_head("Round", names, len(seats)), ["Start", *book.row(OPENING)[1 : 1 + len(seats)]]]
    for at in range(len(book)):
        number, *cells = book.row(at)
        row: list[str | int] = [number]
        for seat in seats:
            row.append(
                f"bust ({cells[seat]})"
                if book.is_bust(at, seat)
                else ""
                if cells[seat] == BLANK
                else cells[seat]
            )
        rows.append(row)
    return [*rows, ["Total", *pad.sheet.totals[: len(seats)]]]


def _paper(store: Store, key: str, saved: bytes, names: list[str]) -> Rows:
    game = Paper(saved)
    rows: Rows = [[*_head("Line", names, game.players), "Dark die"]]
    for turn, _, (dark, *lights) in game.turns():
        rows.append([f"Turn {turn}", *[dark + light for light in lights], dark])
    for at, category in enumerate(CATEGORIES):
        rows.append([category, *[column[at] for column in game.columns()], ""])
    return [*rows, ["Total", *game.totals(), ""]]


def _cards(store: Store, key: str, saved: bytes, names: list[str]) -> Rows:
    game = Tally(saved)
    rows = [_head("Line", names, game.players)]
    for at, colour in enumerate(_COLOURS):
        rows.append([f"{colour} flowers", *game.flowers[at::COLOURS]])
    for at, kind in enumerate(_POINTS):
        rows.append([f"Points for {kind.lower()}", *[points[at] for points in game.points()]])
    return [*rows, ["Total", *game.totals()]]


# By the mode's key: the start of its files' names, and what makes a table from an entry's key and value.
MODES: dict[str, tuple[str, Callable[[Store, str, bytes, list[str]], Rows]]] = {
    "pad": ("dice-and-scores", _pad),
    "paper": ("flowers-on-paper", _paper),
    "cards": ("ouch-with-cards", _cards),
}
