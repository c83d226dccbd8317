"""Plays a record through the firmware's rules."""

import os
from dataclasses import dataclass
from typing import Any

from lib.game import NOBODY, State
from lib.match import HUMAN, new_log
from pocket_garden.errors import quoted
from pocket_garden.records import score_sheet
from pocket_garden.records.games import NOTATIONS
from pocket_garden.records.notation import Notation, Scoring
from pocket_garden.records.text import Line, MissingLine, RecordError, either, lines_of, read_bytes

_GAMES = {notation.name: notation for notation in NOTATIONS.values()}
_NAMES = [*_GAMES, score_sheet.NAME]
_COMMON = ("game", "players")
_HEADERS = {*_COMMON, *(keyword for game in _GAMES.values() for keyword in game.headers)}
_EVENTS = {keyword for game in _GAMES.values() for keyword in game.events}


@dataclass(frozen=True)
class Record:
    """Where a record's events lead, and the same events as a log: a `lib.match` one, or a score sheet's."""

    notation: Scoring[Any]
    state: State
    log: bytes

    @property
    def over(self) -> bool:
        return self.state.actor == NOBODY


def read_record(path: str | os.PathLike[str]) -> Record:
    """Raises RecordError, which names the file and the line."""
    try:
        return parse_record(read_bytes(path))
    except RecordError as error:
        error.file = os.fspath(path)
        raise


def parse_record(data: bytes) -> Record:
    lines = list(lines_of(data))
    if not lines:
        raise RecordError("the file holds no record")
    if any(line.keyword == "game" and line.words == [score_sheet.NAME] for line in lines):
        position = score_sheet.read(lines)
        return Record(score_sheet.SheetScoring(), position, b"".join(position.sheet.log))
    start = next((at for at, line in enumerate(lines) if line.keyword not in _HEADERS), len(lines))
    events = lines[start:]
    try:
        notation, players, options = _read_header(lines[:start], blame=events[0].number if events else 0)
    except MissingLine:
        if events:
            _check_known(events[0])  # it may be the missing line, mistyped
        raise
    state = notation.rules(players, options)
    actions = bytes(action for line in events for action in _play(notation, state, line))
    return Record(notation, state, new_log(bytes([HUMAN] * players), options) + actions)


def _check_known(line: Line) -> None:
    if line.keyword not in _EVENTS:
        line.fail(f"{quoted(line.keyword)} is not a header line or an event (a comment needs a #)")


def _read_header(header: list[Line], blame: int) -> tuple[Notation[Any], int, bytes]:
    first: dict[str, Line] = {}
    for line in header:
        if first.setdefault(line.keyword, line) is not line and line.keyword != "section":
            line.fail(f"there is a '{line.keyword}' line already, on line {first[line.keyword].number}")
    if "game" not in first:
        raise MissingLine(f"the header needs a 'game' line: {either(_NAMES)}", blame)
    (name,) = first["game"].take(1, either(_NAMES))
    first["game"].choice(name, _NAMES, "the game")
    notation = _GAMES[name]
    own = [line for line in header if line.keyword not in _COMMON]
    for line in own:
        if line.keyword not in notation.headers:
            line.fail(f"a record of {notation.title} has no '{line.keyword}' line")
    if "players" not in first:
        raise MissingLine("the header needs a 'players' line, such as 'players 2'", blame)
    (count,) = first["players"].take(1, "one number, as in 'players 2'")
    least, most = notation.seats[0], notation.seats[-1]
    players = first["players"].integer(count, least, most, f"the players of {notation.title}")
    return notation, players, notation.fit_to_seats(notation.read_options(own, blame), own, players)


def _play(notation: Notation[Any], state: State, line: Line) -> list[int]:
    if state.actor == NOBODY:
        line.fail("the game is over, but the record goes on")
    if line.keyword in _HEADERS:
        line.fail(f"'{line.keyword}' is a header line, and must come before the first event")
    line.choice(line.keyword, list(notation.events), f"an event of {notation.title}")
    actions = notation.events[line.keyword](state, line)
    for action in actions:
        try:
            state.apply(action)
        except ValueError:
            line.fail(notation.why_not(state, action))
    return actions
