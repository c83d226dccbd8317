"""The results and the companion's games as tables. Each function raises ValueError for a damaged game."""

from collections.abc import Callable

from games import MENU
from games.companion.cards.game import Tally
from games.companion.pad.pad import Pad
from games.companion.pad.scoring.rules import DOWN_TO_ZERO
from games.companion.pad.scoring.sheet import BLANK, SEATS, Sheet
from games.companion.paper.game import Paper
from games.flower_shower.ending.scoring import CATEGORIES
from games.ouch.cards import COLOURS
from lib.people.cast import Cast, remarks, title_of
from lib.results.hints import asked_in_result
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
        asked = asked_in_result(store, result)
        for seat, (name, _) in enumerate(cast.of(result)):
            won = "yes" if seat in result.winners and len(result.who) > 1 else ""
            words = [word for word in remarks(result) if word != "hints" or seat in asked]
            rows.append([*game, seat + 1, name, result.scores[seat], won, ", ".join(words)])
    return rows and [["Number", "Game", "Played", "Seat", "Name", "Score", "Winner", "Remarks"], *rows]


def _head(first: str, names: list[str], players: int) -> list[str | int]:
    return [first, *[names[seat] if seat < len(names) else f"Player {seat + 1}" for seat in range(players)]]


def _cell(sheet: Sheet, seat: int, row: int) -> str | int:
    points, place = sheet.cell(seat, row), row * SEATS + seat
    if place not in sheet.void:
        return "" if points == BLANK else points
    is_bust = sheet.void[place] and sheet.rules.goal == DOWN_TO_ZERO
    return f"bust ({points})" if is_bust else f"not counted ({points})"


def _pad(saved: list[bytes], names: list[str]) -> Rows:
    """Nothing for a pad on which dice have only been rolled. Seats that have left are listed too."""
    pad = Pad(*saved)
    if not pad.has_begun:
        return []
    sheet, seats = pad.sheet, range(len(pad.sheet.cells))
    people = _head("", names, pad.players)[1:]
    rows: Rows = [
        ["Round", *[" & ".join(map(str, people[seat :: len(seats)])) for seat in seats]],
        ["Start", *sheet.starts],
    ]
    rows += [
        [sheet.round_of(row), *[_cell(sheet, seat, row) for seat in seats]] for row in range(sheet.rows())
    ]
    if sheet.cards:
        rows.append(["Bonus", *[card.bonus() for card in sheet.cards]])
    return [*rows, ["Total", *sheet.totals]]


def _paper(saved: list[bytes], names: list[str]) -> Rows:
    game = Paper(saved[0])
    rows: Rows = [[*_head("Line", names, game.players), "Dark die"]]
    for turn, _, (dark, *lights) in game.turns():
        rows.append([f"Turn {turn}", *[dark + light for light in lights], dark])
    for at, category in enumerate(CATEGORIES):
        rows.append([category, *[column[at] for column in game.columns()], ""])
    return [*rows, ["Total", *game.totals(), ""]]


def _cards(saved: list[bytes], names: list[str]) -> Rows:
    game = Tally(saved[0])
    rows = [_head("Line", names, game.players)]
    for at, colour in enumerate(_COLOURS):
        rows.append([f"{colour} flowers", *game.flowers[at::COLOURS]])
    for at, kind in enumerate(_POINTS):
        rows.append([f"Points for {kind.lower()}", *[points[at] for points in game.points()]])
    return [*rows, ["Total", *game.totals()]]


# By the mode's key: the start of its files' names, and what makes a table from a game and its names.
MODES: dict[str, tuple[str, Callable[[list[bytes], list[str]], Rows]]] = {
    "pad": ("dice-and-scores", _pad),
    "paper": ("flowers-on-paper", _paper),
    "cards": ("ouch-with-cards", _cards),
}
