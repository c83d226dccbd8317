"""A score sheet as text. Whether an event is legal is for the firmware's rules to say."""

import re
from collections.abc import Iterator

from games.companion.pad.scoring import events, farkle, five_dice
from games.companion.pad.scoring import rules as kinds
from games.companion.pad.scoring.events import BOX, START, event
from games.companion.pad.scoring.presets import PRESETS
from games.companion.pad.scoring.refusals import why_not
from games.companion.pad.scoring.rules import MOST_ROUNDS, MOST_TARGET, Rules, unpack_rules
from games.companion.pad.scoring.sheet import BLANK, MOST_CELL, MOST_ROUND, MOST_TOTAL, SEATS, Sheet
from lib.game import NOBODY, State
from pocket_garden.errors import quoted
from pocket_garden.records.notation import Scoring
from pocket_garden.records.text import Line, MissingLine, either

NAME = "score-sheet"
_MOST_LOG = 9000  # bytes: three times what the device holds. Each correction plays the log again.
_RULES = {rules.name.lower().replace(" game", "").replace(" ", "-"): rules for rules, _, _ in PRESETS}
_BOXES = (
    "ones", "twos", "threes", "fours", "fives", "sixes",
    "three-alike", "four-alike", "full-house", "small-straight", "large-straight", "five-alike", "chance",
)  # fmt: skip
_GOALS = ("highest", "lowest", "zero")
_OPTIONS = {
    "straight-out": (kinds.DARTS, kinds.STRAIGHT_OUT),
    "opening-500": (kinds.FARKLE, kinds.OPENING_500),
}
_HEADERS = ("game", "rules", "players", "teams", "options", "start", "target", "rounds", "best")
_OF_A_SEAT = {"leave": events.LEAVE, "come-back": events.COME_BACK, "moon": events.MOON}
_PLAIN = {"play-on": events.PLAY_ON, "finish": events.FINISH, "join": events.JOIN}
_EVENTS = ("score", "correct", "box", "bank", "round", *_OF_A_SEAT, *_PLAIN)


class Position(State):
    """A sheet, as `replay` looks at any game."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.players = sheet, len(sheet.cells)
        self.actor = NOBODY if sheet.is_over else sheet.due()

    def scores(self) -> list[int]:
        return self.sheet.totals

    def winners(self) -> list[int]:
        return self.sheet.winners


class SheetScoring(Scoring[Position]):
    name, title = NAME, "Score sheet"

    def categories(self, state: Position) -> dict[str, list[int]]:
        sheet = state.sheet
        if sheet.cards:
            boxes = {
                name: [card.points.get(box, 0) for card in sheet.cards]
                for box, name in enumerate(five_dice.NAMES)
            }
            rows = boxes | {"Bonus": [card.bonus() for card in sheet.cards]}
        else:
            seats = range(state.players)
            rows = {
                f"Round {row + 1}": [_counted(sheet, seat, row) for seat in seats]
                for row in range(sheet.rows())
            }
        return ({"Start": sheet.starts} if any(sheet.starts) else {}) | rows

    def due(self, state: Position) -> str:
        return f"seat {state.actor + 1}'s score"

    def rating(self, state: Position) -> str:
        return "" if state.winners() else "Nothing was written, so there is no result."


def _counted(sheet: Sheet, seat: int, row: int) -> int:
    points = sheet.cell(seat, row)
    if points == BLANK or row * SEATS + seat in sheet.void:
        return 0
    return -points if sheet.rules.goal == kinds.DOWN_TO_ZERO else points


def _signed(line: Line, word: str, most: int, what: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,9}", word) or abs(int(word)) > most:
        line.fail(f"{what} must be a whole number from -{most} to {most}, not {quoted(word)}")
    return int(word)


def _read_rules(header: dict[str, Line]) -> Rules:
    line = header["rules"]
    (name,) = line.take(1, either(_RULES))
    line.choice(name, list(_RULES), "the rules")
    rules = unpack_rules(_RULES[name].pack())
    for line in header.values():
        if line.keyword in ("start", "target"):
            value = _signed(line, line.take(1, "one number")[0], MOST_TARGET, f"the {line.keyword}")
            setattr(rules, line.keyword, value)
        elif line.keyword == "rounds" and name not in ("farkle", "five-dice"):
            rules.rounds = line.integer(line.take(1, "one number")[0], 0, MOST_ROUNDS, "the rounds")
        elif line.keyword == "best" and rules.kind == kinds.PLAIN:
            rules.goal = line.choice(line.take(1, either(_GOALS))[0], _GOALS, "the best total")
        elif line.keyword in ("rounds", "best"):
            line.fail(f"{name} takes no '{line.keyword}' line")
        elif line.keyword == "options":
            for word in line.words or line.take(1, either(_OPTIONS)):
                line.choice(word, list(_OPTIONS), "an option")
                if _OPTIONS[word][0] != rules.kind:
                    line.fail(f"{word} is no option of {name}")
                rules.options |= _OPTIONS[word][1]
    if rules.goal == kinds.DOWN_TO_ZERO and rules.start <= rules.is_double_out():
        header.get("start", header["rules"]).fail(
            f"nobody can count down from {rules.start}: give a 'start' line"
        )
    return rules


def _read_header(lines: list[Line], blame: int) -> Sheet:
    header: dict[str, Line] = {}
    for line in lines:
        if header.setdefault(line.keyword, line) is not line:
            line.fail(f"there is a '{line.keyword}' line already, on line {header[line.keyword].number}")
    for keyword, example in (("game", NAME), ("rules", "any"), ("players", "2")):
        if keyword not in header:
            raise MissingLine(f"the header needs a '{keyword}' line, such as '{keyword} {example}'", blame)
    line, teams = header["players"], 0
    people = line.integer(line.take(1, "one number, as in 'players 2'")[0], 1, SEATS, "the players")
    if "teams" in header:
        line = header["teams"]
        teams = line.integer(line.take(1, "one number, as in 'teams 2'")[0], 2, SEATS, "the teams")
        if teams > people:
            line.fail("there are more teams than players")
    return Sheet(_read_rules(header), people, teams)


def _faces(line: Line, word: str) -> list[int]:
    if not re.fullmatch("[1-6]+", word):
        line.fail(f"dice are written as their faces, from 1 to 6, not as {quoted(word)}")
    return [int(face) for face in word]


def _banked(line: Line, rolls: list[str]) -> int:
    left, points = 6, 0
    for roll in rolls:
        faces = _faces(line, roll)
        if len(faces) > left:
            line.fail(f"{roll} cannot be set aside from a roll of {left}")
        if not farkle.worth(faces):
            line.fail(f"every die that is set aside must score, and in {roll} one does not")
        left, points = (left - len(faces)) or 6, points + farkle.worth(faces)
    if points > MOST_CELL:
        line.fail(f"a turn scores at most {MOST_CELL}")
    return points


def _read_event(sheet: Sheet, line: Line) -> tuple[int, int, int, int]:
    def seat(word: str) -> int:
        return line.integer(word, 1, len(sheet.cells), "the seat") - 1

    match line.keyword, line.words:
        case "score", _:
            who, points = line.take(2, "a seat and its points, as in 'score 1 180'")
            return event(events.SCORE, seat(who), _signed(line, points, MOST_CELL, "the points"))
        case "correct", _:
            who, number, points = line.take(3, "a seat, a round and the points, as in 'correct 1 2 140'")
            row = line.integer(number, 0, MOST_CELL, "the round") - 1
            value = _signed(line, points, MOST_TOTAL if row == START else MOST_CELL, "the points")
            return event(events.CORRECT, seat(who), value, row)
        case "box", [who, box, *dice] if len("".join(dice)) == 5:
            kind = BOX + line.choice(box, _BOXES, "the box")
            return event(kind, seat(who), five_dice.number_of(_faces(line, "".join(dice))))
        case "box", _:
            line.fail("'box' takes a seat, a box and five faces, as in 'box 2 full-house 22555'")
        case "bank", [who, *rolls] if rolls and sheet.rules.kind == kinds.FARKLE:
            return event(events.SCORE, seat(who), _banked(line, rolls))
        case "bank", _:
            line.fail("'bank' is for Farkle, and takes a seat and the dice set aside, as in 'bank 1 111 5'")
        case "round", [number, *copied] if copied in ([], ["copied"]):
            kind = events.COPIED_ROUND if copied else events.ROUND
            return event(kind, 0, line.integer(number, 0, MOST_ROUND, "the round"))
        case "round", _:
            line.fail("'round' takes a number, and perhaps the word 'copied'")
        case keyword, _ if keyword in _OF_A_SEAT:
            return event(_OF_A_SEAT[keyword], seat(line.take(1, f"a seat, as in '{keyword} 3'")[0]))
    line.take(0, "no other words")
    return event(_PLAIN[line.keyword], 0, sheet.written * (line.keyword == "play-on"))


def read(lines: list[Line]) -> Position:
    start = next((at for at, line in enumerate(lines) if line.keyword not in _HEADERS), len(lines))
    for line in lines[start : start + 1]:  # it may be a header line, mistyped
        if line.keyword not in _EVENTS:
            line.fail(f"{quoted(line.keyword)} is not a header line or an event (a comment needs a #)")
    sheet = _read_header(lines[:start], lines[start].number if lines[start:] else 0)
    for line in lines[start:]:
        if line.keyword in _HEADERS:
            line.fail(f"'{line.keyword}' is a header line, and must come before the first event")
        line.choice(line.keyword, _EVENTS, "an event of a score sheet")
        written = _read_event(sheet, line)
        if refusal := why_not(sheet, written):
            line.fail(refusal[0].lower() + refusal[1:-1])
        if sheet.size() > _MOST_LOG:
            line.fail("the record is longer than any score sheet")
        sheet.add(written)
    return Position(sheet)


def _header(rules: Rules) -> Iterator[str]:
    alike = [name for name, preset in _RULES.items() if preset.kind == rules.kind]
    name = next((name for name in alike if _RULES[name].name == rules.name), alike[0])
    preset = _RULES[name]
    yield f"rules {name}" + f"  # as {rules.name}" * (rules.name not in ("", preset.name))
    for keyword in ("start", "target", "rounds"):
        if getattr(rules, keyword) != getattr(preset, keyword):
            yield f"{keyword} {getattr(rules, keyword)}"
    if rules.goal != preset.goal:
        yield f"best {_GOALS[rules.goal]}"
    yield from (
        f"options {word}"
        for word, (kind, bit) in _OPTIONS.items()
        if kind == rules.kind and rules.options & bit
    )


def _events(log: list[bytes]) -> Iterator[str]:
    words = {kind: word for word, kind in (_OF_A_SEAT | _PLAIN).items()}
    for kind, seat, value, row in events.unpack(log):
        if kind == events.SCORE:
            yield f"score {seat + 1} {value}"
        elif kind == events.CORRECT:
            yield f"correct {seat + 1} {row + 1} {value}"
        elif kind >= BOX:
            yield f"box {seat + 1} {_BOXES[kind - BOX]} {''.join(map(str, five_dice.faces_of(value)))}"
        elif kind in (events.ROUND, events.COPIED_ROUND):
            yield f"round {value}" + " copied" * (kind == events.COPIED_ROUND)
        elif kind in words:
            yield words[kind] + f" {seat + 1}" * (words[kind] in _OF_A_SEAT)


def to_text(sheet: Sheet, names: list[str]) -> str:
    """Who deals is left out, as it changes no score."""
    people, teams, _ = sheet.set_up
    lines = [
        f"# player {at} is {name}"
        for at, name in enumerate(names[: sheet.people], 1)
        if name != f"Player {at}"
    ]
    lines += [
        f"game {NAME}",
        *_header(sheet.rules),
        f"players {people}",
        *[f"teams {teams}"] * bool(teams),
        "",
    ]
    return "\n".join([*lines, *_events(sheet.log)]).rstrip() + "\n"
