"""Random set-ups and random games, for the property tests. Every game with a manifest takes part."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from games import pig
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from lib.game import CHANCE, NOBODY
from lib.match import Match, new_log
from pocket_garden.catalogue import PLAYED


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
    )


@st.composite
def any_garden(draw):
    bonuses = draw(st.permutations(range(3)))[: draw(st.integers(1, 3))]
    water = st.integers(1, 52)
    row = st.tuples(st.integers(1, 4), water) | st.tuples(st.just(1), st.integers(5, 9))
    sections = [bytes((bonus, *draw(row), *draw(row), *draw(row))) for bonus in bonuses]
    return b"".join(sections) + bytes(draw(st.just((0, 0)) | st.tuples(water, water)))


# Every bonus is won within a few turns here.
EASY_GARDEN = bytes((0, 1, 6, 1, 7, 1, 8, 1, 1, 5, 1, 7, 1, 9, 2, 1, 6, 1, 7, 1, 8, 20, 36))
GARDENS = st.sampled_from([EASY_GARDEN, HOUSE_A, HOUSE_B]) | any_garden()

# By key in the save: the rules, the number of players, the options.
GAMES = {
    game.key: (
        game.load_rules(),
        st.integers(*game.players),
        GARDENS if game.key == "flower" else st.sampled_from(game.options),
    )
    for game in (*PLAYED.values(), pig.MANIFEST)
}


@st.composite
def new_matches(draw, key):
    rules, players, options = GAMES[key]
    seats = bytes(draw(st.sampled_from([0, 0, 1, 2, 3])) for _ in range(draw(players)))
    return Match(rules, new_log(seats, draw(options), draw(st.integers(0, 7))))


def choose(state, random):
    """Seats often play for points, since purely random play would hardly ever win a bonus."""
    actions = state.actions()
    if state.actor == CHANCE:
        return random.choices(actions, [state.weight(action) for action in actions])[0]
    if random.random() < 0.2:
        return random.choice(actions)

    def appeal(action):
        after = state.copy()
        after.apply(action)
        gain = after.scores()[state.actor] - state.scores()[state.actor]
        return (gain > 0) - (gain < 0) + random.random()

    return max(random.sample(actions, min(len(actions), 14)), key=appeal)


def play_out(match, random):
    """Plays to the end, and yields each action just before it is played."""
    while match.state.actor != NOBODY:
        action = choose(match.state, random)
        yield action
        match.play(action)


def snapshot(value):
    """Everything that a state holds, as plain values that share nothing with it."""
    if isinstance(value, list):
        return [snapshot(item) for item in value]
    if isinstance(value, bytearray):
        return bytes(value)
    if hasattr(value, "__dict__"):
        return {name: snapshot(item) for name, item in vars(value).items()}
    return value
