"""The trainer's rules and network against the firmware's. They run as plain Python here, as without Numba."""

import importlib
import sys
from array import array
from random import Random
from statistics import fmean
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot_play import decisions
from games.flower_shower.bot import features
from games.flower_shower.bot.outlook import Outlook
from games.flower_shower.garden import Garden
from games.flower_shower.houses import HOUSE_B
from games.flower_shower.rules import FACE, LINE_MASK, REROLL_LIGHT, FlowerShower
from games.ouch import rules
from games.ouch.bot import judge
from games.ouch.bot.outlook import give, view_of
from lib.game import CHANCE
from pocket_garden import FIRMWARE
from random_play import EASY_GARDEN, new_matches, play_out, seeded

with mock.patch.dict(sys.modules, numba=None):
    NAMES = ("cactus", "flower", "gardens", "network", "ouch", "per_line", "sheet", "turn")
    train = SimpleNamespace(**{name: importlib.import_module(f"workshop.train.{name}") for name in NAMES})

TABLE = np.fromfile(FIRMWARE / "games/flower_shower/bot/values.bin", "<i2").reshape(features.ENTRIES, -1)


def follow(state, sheets, action):
    """Give the trainer's sheets an action that the firmware is about to take."""
    if state.actor == CHANCE:
        return
    sheet, spent = sheets[state.seat], state.copy()
    spent.apply(action)
    sheet[train.sheet.HAND] &= spent.sheets[state.seat].in_hand
    sheet[train.sheet.REROLLS] = spent.rerolls
    if action < REROLL_LIGHT:
        train.sheet.write(sheet, action & LINE_MASK, state.number(action))


@seeded(25)
@given(match=new_matches("flower"), seed=st.integers(0, 999))
def test_flower_showers_rules_agree(match, seed):
    state, layout = match.state, train.sheet
    sheets = [layout.new_sheet(state.garden, state.players, seat) for seat in range(state.players)]
    for action in play_out(match, Random(seed)):
        for ours, theirs in zip(sheets, state.sheets, strict=True):
            assert (ours[layout.SCORE], ours[layout.HAND]) == (theirs.score, theirs.in_hand)
            assert [ours[layout.EMPTY + line] > 0 for line in range(14)] == list(
                map(theirs.is_open, range(14))
            )
        if state.actor != CHANCE and (match.log[-1] < FACE or match.log[-2] not in range(REROLL_LIGHT, FACE)):
            usable = [*map(state.may_spend, range(3)), state.may_reroll]
            assert train.turn.usable(sheets[state.seat]) == sum(
                may << item for item, may in enumerate(usable)
            )
        follow(state, sheets, action)
    assert [sheet[layout.SCORE] for sheet in sheets] == state.scores()
    assert not any(sheet[layout.TURNS] for sheet in sheets)


@pytest.mark.parametrize(("players", "garden"), [(1, EASY_GARDEN), (2, HOUSE_B)])
def test_the_trainer_and_the_firmware_expect_the_same_of_a_turn(players, garden):
    state, table = FlowerShower(players, garden), TABLE.astype(np.float32) / features.POINT
    sheets = [train.sheet.new_sheet(state.garden, players, seat) for seat in range(players)]
    random, items_seen, checked = Random(2), 0, set()
    for action in decisions("flower", state, random, whim=0):
        if state.seat == 0 and state.turn % 3 != 1 and state.turn not in checked:
            checked.add(state.turn)  # at its first decision, before any reroll
            *scratch, worth = train.network.new_scratch()
            train.network.weigh(sheets[0], table, *scratch, worth)
            items = train.turn.usable(sheets[0])
            ours = train.turn.expect(worth, items, train.turn.new_rolls())
            assert ours == pytest.approx(mean_over_rolls(state) / features.POINT, abs=0.03)
            items_seen |= items
        follow(state, sheets, action)
    assert items_seen & 7 and items_seen & 8


def mean_over_rolls(state):
    values = []
    for roll in range(36):
        rolled = state.copy()
        rolled.dice[0], rolled.dice[1] = 1 + roll // 6, 1 + roll % 6
        outlook = Outlook(rolled)
        list(outlook.study())
        values.append(outlook.value(outlook.best))
    return fmean(values)


def test_no_sheet_can_overflow_the_boards_small_integers():
    """Bounds every unit by the largest entry that each line, bonus, seating and turn could bring."""
    sizes, first_line = np.abs(TABLE.astype(np.int64)), features.WEIGHTS + 50
    level = 13 * sizes[first_line:].max(axis=0) + 5 * sizes[: features.WEIGHTS].max(axis=0)
    assert (sizes[features.WEIGHTS : first_line] @ level).max() < 2**30
    assert not TABLE[features.NOTHING].any()
    assert not TABLE[features.WEIGHTS : first_line, features.UNITS].any()
    largest = max(map(abs, array("h", (FIRMWARE / "games/ouch/bot/chances.bin").read_bytes())))
    assert (judge.FEATURES * largest) ** 2 < 2**30


@seeded(40)
@given(match=new_matches("ouch"), seed=st.integers(0, 999))
def test_ouchs_rules_agree(match, seed):
    state, cactus = match.state, train.cactus
    game = cactus.new_game(state.players, state.options)
    for action in play_out(match, Random(seed)):
        if state.actor != CHANCE:
            assert list(game[: cactus.HANDS]) == [*view_of(state), *state.pile]
        following = state.copy()
        following.apply(action)
        if state.phase == rules.DEALING:
            cactus.deal(game, action - rules.DEAL)
        elif state.phase == rules.FLIPPING:
            discard = cactus.flip(game, state.place, following.card, following.pricked())
            assert discard == (following.phase == rules.DISCARDING)
            if not discard:
                cactus.move_on(game, -1 if following.pricked() else following.card)
        elif action >= rules.DISCARD:
            if action != rules.PASS:
                give(game, state.seat, action - rules.DISCARD, -1)
            cactus.move_on(game, -1)
    for seat in range(state.players):
        share = judge.SURE // len(state.winners()) if seat in state.winners() else 0
        assert judge.find(game, seat, 0, judge.PLAIN) == share


def test_training_gardens_are_legal_and_varied():
    random = np.random.default_rng(0)
    gardens = [Garden(train.gardens.random_garden(random, wild=at % 2)) for at in range(300)]
    assert len({garden.data for garden in gardens}) > 290
    assert min(garden.turns for garden in gardens) < 12 and max(garden.turns for garden in gardens) > 45


@pytest.mark.parametrize(
    ("name", "file"), [("flower", "flower_shower/bot/values"), ("ouch", "ouch/bot/chances")]
)
def test_a_short_run_is_repeatable_and_has_the_shipped_size(name, file, monkeypatch):
    learner = getattr(train, name)
    monkeypatch.setattr(learner, "_BATCH", 1)
    first, again, other = (learner.train(seed, 1 if name == "flower" else 3) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == (FIRMWARE / f"games/{file}.bin").stat().st_size


def test_the_yardstick_learns():
    garden = bytes((0, 1, 6, 1, 7, 1, 8, 0, 0))
    before, after = (fmean(train.per_line.train_and_score(garden, 1, games, 15)) for games in (0, 40))
    assert after > before
