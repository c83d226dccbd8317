"""Ouch! as text."""

from collections.abc import Iterator, Sequence

from games.ouch import rules
from games.ouch.cards import KINDS, RED
from games.ouch.rules import DEAL, DISCARD, FLIP, MAX_PLAYERS, MIN_PLAYERS, PASS, PICK, Ouch
from pocket_garden.records.notation import Notation
from pocket_garden.records.text import Line

# In the order of their numbers in games.ouch.
_COLOURS = ("red", "blue", "purple", "white")
_KINDS = ("1", "2", "3", "snake", "fennec")
_EDGES = ("top", "right", "bottom", "left")
_ANIMALS = {"snake": rules.WITH_SNAKE, "fennec": rules.WITH_FENNEC}
_OPTIONS = {"gentle": rules.GENTLE, "fennec-risk": rules.FENNEC_RISK}


def _deal(state: Ouch, line: Line) -> list[int]:
    colour, flowers = line.take(2, "a colour and a number of flowers, as in 'deal blue 2'")
    first = DEAL + line.choice(colour, _COLOURS, "the colour") * 3
    return [first + line.integer(flowers, 1, 3, "a face's flowers") - 1]


def _pick(state: Ouch, line: Line) -> list[int]:
    place, edge = line.take(2, "a place and an edge, as in 'pick 3 top'")
    first = PICK + (line.integer(place, 1, rules.PLACES, "the place") - 1) * 4
    return [first + line.choice(edge, _EDGES, "the edge")]


def _flip(state: Ouch, line: Line) -> list[int]:
    edges = list(line.words)
    animal = _ANIMALS[edges.pop()] if edges and edges[-1] in _ANIMALS else 0
    if not edges or any(edge in _ANIMALS for edge in edges):
        line.fail("'flip' takes the thorny edges, then at most one animal, as in 'flip top left right snake'")
    thorns = {1 << line.choice(edge, _EDGES, "a thorny edge") for edge in edges}
    if len(thorns) < len(edges):
        line.fail("the same edge is named twice")
    return [FLIP + sum(thorns) + animal]


def _discard(state: Ouch, line: Line) -> list[int]:
    colour, kind = line.take(2, "a colour, then 1, 2, 3, snake or fennec, as in 'discard red 2'")
    first = DISCARD + line.choice(colour, _COLOURS, "the colour") * KINDS
    return [first + line.choice(kind, _KINDS, "the card")]


def _pass(state: Ouch, line: Line) -> list[int]:
    line.take(0, "no other words")
    return [PASS]


def _face_name(face: int) -> str:
    return f"{_COLOURS[face // 3]} {face % 3 + 1}"


def _card_name(card: int) -> str:
    return f"{_COLOURS[card // KINDS]} {_KINDS[card % KINDS]}"


def _back(flip: int) -> tuple[list[str], list[str]]:
    """A flip's thorny edges, and its animal if it has one."""
    edges = [edge for bit, edge in enumerate(_EDGES) if flip >> bit & 1]
    return edges, [name for name, part in _ANIMALS.items() if (flip - FLIP) & part]


def _event(action: int) -> str:
    if action >= DEAL:
        return f"deal {_face_name(action - DEAL)}"
    if action >= FLIP:
        edges, animal = _back(action)
        return " ".join(["flip", *edges, *animal])
    if action == PASS:
        return "pass"
    if action >= DISCARD:
        return f"discard {_card_name(action - DISCARD)}"
    place, edge = divmod(action - PICK, 4)
    return f"pick {place + 1} {_EDGES[edge]}"


def _why_no_flip(state: Ouch, flip: int) -> str:
    face = state.table[state.place]
    name, flowers = _face_name(face), face % 3 + 1
    edges, animal = _back(flip)
    if len(edges) != flowers:
        return f"a {name} has {flowers} thorny edge{'s' * (flowers > 1)}, not {len(edges)}"
    if animal and flowers < 3:
        return f"only a card with 3 flowers can hide an animal, and this is a {name}"
    card = f"{_COLOURS[face // 3]} {animal[0]}" if animal else f"plain {name}"
    return f"every {card} in the deck has been flipped already"


class OuchNotation(Notation[Ouch]):
    name = "ouch"
    title = "Ouch!"
    rules = Ouch
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    headers = ("rules", "gloves")
    events = {"deal": _deal, "pick": _pick, "flip": _flip, "discard": _discard, "pass": _pass}  # noqa: RUF012

    def read_options(self, header: Sequence[Line], blame: int) -> bytes:
        options = 0
        for line in (line for line in header if line.keyword == "rules"):
            if not line.words or len(set(line.words)) < len(line.words):
                line.fail("'rules' takes gentle, fennec-risk or both")
            for word in line.words:
                line.choice(word, list(_OPTIONS), "a rule")
                options |= _OPTIONS[word]
        return bytes([options])

    def fit_to_seats(self, options: bytes, header: Sequence[Line], players: int) -> bytes:
        for line in (line for line in header if line.keyword == "gloves"):
            example = " ".join(["gloves", *"02000"[:players]])
            counts = line.take(players, f"a number for each of the {players} seats, as in '{example}'")
            gloves = [line.integer(count, 0, rules.MOST_GLOVES, "a seat's gloves") for count in counts]
            return rules.with_gloves(options[0], gloves)
        return options

    def why_not(self, state: Ouch, action: int) -> str:
        match state.phase, _event(action).split()[0]:
            case rules.DEALING, "deal":
                if state.options & rules.GENTLE and (action - DEAL) // 3 == RED:
                    return "a gentle game has no red cards"
                return f"the deck has no {_face_name(action - DEAL)} left"
            case rules.FLIPPING, "flip":
                return _why_no_flip(state, action)
            case rules.DISCARDING, "discard":
                return f"seat {state.seat + 1} holds no {_card_name(action - DISCARD)}"
            case rules.PICKING, "pass":
                return f"seat {state.seat + 1} must pick: only a fennec's extra flip can be passed"
            case _, keyword:
                return f"'{keyword}' cannot come here: the game waits for {self.due(state)}"

    def write(self, state: Ouch, actions: bytes) -> Iterator[str]:
        if state.options:
            yield " ".join(["rules", *(name for name, bit in _OPTIONS.items() if state.options & bit)])
        if any(state.gloves):
            yield " ".join(["gloves", *map(str, state.gloves)])
        yield ""
        for action in actions:
            if state.phase == rules.PICKING:
                yield ""
                yield f"{_event(action):16}# seat {state.seat + 1}"
            else:
                yield _event(action)
            state.apply(action)

    def categories(self, state: Ouch) -> dict[str, list[int]]:
        table = state.score_table()
        return {
            name: [row[at] for row in table] for at, name in enumerate(("Flowers", "Bouquets", "Most red"))
        }

    def due(self, state: Ouch) -> str:
        if state.phase == rules.DEALING:
            return f"a deal into place {state.table.index(rules.EMPTY) + 1}"
        event = {rules.FLIPPING: "flip", rules.DISCARDING: "discard"}.get(state.phase, "pick")
        return f"seat {state.seat + 1}'s {event}"
