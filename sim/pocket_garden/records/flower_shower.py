"""Flower Shower as text."""

import re
from collections.abc import Iterator, Sequence

from games.flower_shower import rules
from games.flower_shower.ending import scoring
from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, ORANGE
from games.flower_shower.houses import HOUSE_A, HOUSE_B, IGNORE, NUDGE, REROLL
from games.flower_shower.rules import FACE, MAX_PLAYERS, FlowerShower
from lib.game import CHANCE
from pocket_garden.errors import quoted
from pocket_garden.records.built_in import built_in_gardens
from pocket_garden.records.gardens import BONUS_NAMES, garden_lines, parse_garden
from pocket_garden.records.notation import Notation
from pocket_garden.records.text import Line, MissingLine

_HOUSE = {HOUSE_A: "A", HOUSE_B: "B"}
_LINES = {row: f"{row // 3 + 1}.{row % 3 + 1}" for row in range(CLOVER)}
_LINES |= {CLOVER: "clover", CACTI: "cacti", ORANGE: "orange", BLUE: "blue", CROSS: "cross"}
_IGNORES = {rules.IGNORE_LIGHT: "ignore light", rules.IGNORE_DARK: "ignore dark"}
_NUDGES = {rules.PLUS_ONE: "+1", rules.MINUS_ONE: "-1"}
_REROLLS = {
    rules.REROLL_LIGHT: "reroll light",
    rules.REROLL_DARK: "reroll dark",
    rules.BONUS_REROLL: "bonus-reroll",
}
_NUMBERS = {name: number for names in (_LINES, _IGNORES, _NUDGES) for number, name in names.items()}


def _face(line: Line, word: str) -> int:
    return FACE + line.integer(word, 1, 6, "a die's face")


def _roll(state: FlowerShower, line: Line) -> list[int]:
    dice = 1 + state.players
    faces = line.take(dice, f"{dice} faces here: the dark die, then each seat's light die")
    return [_face(line, face) for face in faces]


def _reroll(state: FlowerShower, line: Line) -> list[int]:
    die, face = line.take(2, "light or dark and the new face, as in 'reroll dark 5'")
    dark = line.choice(die, ("light", "dark"), "the die")
    return [rules.REROLL_DARK if dark else rules.REROLL_LIGHT, _face(line, face)]


def _bonus_reroll(state: FlowerShower, line: Line) -> list[int]:
    (face,) = line.take(1, "the new face of the light die, as in 'bonus-reroll 6'")
    return [rules.BONUS_REROLL, _face(line, face)]


def _write(state: FlowerShower, line: Line) -> list[int]:
    place, *bonuses = re.findall(r"ignore \S+|\S+", " ".join(line.words)) or [""]
    if place not in _LINES.values():
        found = f", not {quoted(place)}" if place else ""
        line.fail(f"'write' takes section.row (1.1 to 3.3), clover, cacti, orange, blue or cross{found}")
    for bonus in bonuses:
        line.choice(bonus, [*_IGNORES.values(), *_NUDGES.values()], "a bonus")
    for kind, names in ((IGNORE, _IGNORES), (NUDGE, _NUDGES)):
        if sum(bonus in names.values() for bonus in bonuses) > 1:
            line.fail(f"a write can use the {BONUS_NAMES[kind]} bonus only once")
    return [sum(_NUMBERS[part] for part in [place, *bonuses])]


def _why_no_reroll(state: FlowerShower) -> str:
    if state.seat != state.active:
        return f"only the active seat may reroll, and seat {state.active + 1} has written already"
    if not state.rerolls:
        return f"all {rules.SOLO_REROLLS} rerolls of the solo game are used"
    return "a die has been rerolled in this turn already"


def _why_no_bonus(state: FlowerShower, bonus: int) -> str:
    seat, name, sheet = f"seat {state.seat + 1}", BONUS_NAMES[bonus], state.sheets[state.seat]
    if not sheet.won >> bonus & 1:
        return f"{seat} has not won the {name} bonus"
    if not sheet.in_hand >> bonus & 1:
        return f"{seat} has used its {name} bonus already"
    return f"{seat} is the active seat, and only passive seats may use a bonus"


def _why_no_write(state: FlowerShower, action: int) -> str:
    line, ignore, _ = rules.split_write(action)
    if not state.garden.droplets[line]:
        return f"this garden has no section {line // 3 + 1}" if line < CLOVER else "this garden has no stalks"
    if not state.sheets[state.seat].is_open(line):
        return f"seat {state.seat + 1} has no empty droplet left in {_LINES[line]}"
    return _why_no_bonus(state, IGNORE if ignore and not state.may_spend(IGNORE) else NUDGE)


class FlowerShowerNotation(Notation[FlowerShower]):
    name = "flower-shower"
    title = "Flower Shower"
    rules = FlowerShower
    seats = range(1, MAX_PLAYERS + 1)
    headers = ("garden", "section", "stalks")
    events = {"roll": _roll, "reroll": _reroll, "bonus-reroll": _bonus_reroll, "write": _write}  # noqa: RUF012

    def read_options(self, header: Sequence[Line], blame: int) -> bytes:
        garden = next((line for line in header if line.keyword == "garden"), None)
        if garden is None:
            raise MissingLine("the header needs a 'garden' line: A, B or own", blame)
        own = [line for line in header if line is not garden]
        (name,) = garden.take(1, "A, B or own")
        if name == "own":
            return parse_garden(own, garden.number)
        data = list(_HOUSE)[garden.choice(name.upper(), [*_HOUSE.values(), "own"], "the garden")]
        if own:
            own[0].fail(f"'{own[0].keyword}' belongs with 'garden own', not with garden {name.upper()}")
        return data

    def why_not(self, state: FlowerShower, action: int) -> str:
        if state.actor == CHANCE:
            return f"turn {state.turn + 1} must start with a roll"
        if action > FACE:
            return f"seat {state.seat + 1} must write before the next roll"
        if action == rules.BONUS_REROLL:
            return _why_no_bonus(state, REROLL)
        return _why_no_reroll(state) if action in _REROLLS else _why_no_write(state, action)

    def write(self, state: FlowerShower, actions: bytes) -> Iterator[str]:
        yield f"garden {_HOUSE.get(state.garden.data, 'own')}"
        if state.garden.data not in _HOUSE:
            yield from (f"# {each.name}" for each in built_in_gardens() if each.data == state.garden.data)
            yield from garden_lines(state.garden)
        event: list[str] = []
        for action in actions:
            if action > FACE:
                if not event:
                    yield ""
                    yield f"# turn {state.turn + 1}, seat {state.active + 1} active"
                event = [*(event or ["roll"]), str(action - FACE)]
            elif action in _REROLLS:
                event = [_REROLLS[action]]
            else:
                line, ignore, nudge = rules.split_write(action)
                event = ["write", _LINES[line], _IGNORES.get(ignore, ""), _NUDGES.get(nudge, "")]
            state.apply(action)
            if state.actor != CHANCE or event[0] == "write":
                yield " ".join(filter(None, event))
                event = []
        if event:
            yield f"# stopped with a die still to land: {' '.join(event)}"

    def categories(self, state: FlowerShower) -> dict[str, list[int]]:
        by_seat = [scoring.by_category(sheet.points) for sheet in state.sheets]
        names = scoring.CATEGORIES if state.garden.droplets[CROSS] else scoring.CATEGORIES[:-1]
        return {name: [points[at] for points in by_seat] for at, name in enumerate(names)}

    def due(self, state: FlowerShower) -> str:
        event = "the roll" if state.actor == CHANCE else f"seat {state.seat + 1}'s write"
        return f"{event} in turn {state.turn + 1} of {state.garden.turns}"

    def rating(self, state: FlowerShower) -> str:
        rank, title = scoring.rating(state.scores()[0])
        return f"Rating {rank} of 5: {title}" if state.players == 1 else ""
