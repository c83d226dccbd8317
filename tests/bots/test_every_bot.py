"""What every bot promises, on any set-up."""

import importlib
import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot_play import BOTS, decide, decisions
from games.flower_shower.houses import HOUSE_A
from lib.game import CHANCE, NOBODY
from lib.match import BEST, EASY, STEADY
from pocket_garden import FIRMWARE
from random_play import EASY_GARDEN, GAMES, choose, new_matches, seeded, snapshot
from real_interpreter import interpreter_or_skip

PARCHED = bytes((0, *(4, 52) * 3, 1, *(4, 52) * 3, 2, *(1, 52) * 3, 1, 52))
SET_UPS = {"flower": [(1, EASY_GARDEN), (2, HOUSE_A), (1, PARCHED)], "ouch": [(2, b"\0"), (5, b"\2")]}


@pytest.mark.parametrize("key", BOTS)
@seeded(12)
@given(data=st.data(), seed=st.integers(0, 999))
def test_moves_are_legal_and_thinking_changes_nothing(key, data, seed):
    state, random = data.draw(new_matches(key)).state, Random(seed)

    def below(count):
        assert 0 < count <= 256
        return random.randrange(count)

    while state.actor != NOBODY:
        if state.actor == CHANCE:
            state.apply(choose(state, random))
            continue
        level, before = random.choice((EASY, STEADY, BEST)), snapshot(state)
        action = decide(key, state, level, None if level == BEST else below)
        assert snapshot(state) == before
        assert action in state.actions()
        state.apply(action)


@pytest.mark.parametrize(("key", "module"), [("flower", "flower_shower.bot.network"), ("ouch", "ouch.bot")])
def test_a_truncated_table_is_an_error_and_not_a_bad_move(key, module, monkeypatch, tmp_path):
    (tmp_path / "short.bin").write_bytes(bytes(100))
    monkeypatch.setattr(importlib.import_module("games." + module), "_FILE", str(tmp_path / "short.bin"))
    with pytest.raises(OSError, match="damaged"):
        next(decisions(key, GAMES[key][0](*SET_UPS[key][0]), Random(0)))


@pytest.mark.parametrize("key", BOTS)
def test_best_plays_the_same_on_micropython(key, tmp_path):
    interpreter, rules, random = interpreter_or_skip(), GAMES[key][0], Random(1)
    logs, expected = [], []
    for players, options in SET_UPS[key]:
        state, log = rules(players, options), []
        while state.actor != NOBODY:
            log.append(choose(state, random) if state.actor == CHANCE else decide(key, state))
            expected += [log[-1]] * (state.actor != CHANCE)
            state.apply(log[-1])
        logs.append((players, options, log))
    (tmp_path / "__future__.py").write_text("annotations = None\n")
    (tmp_path / "replay.py").write_text(
        f"import sys\nsys.path.append({str(FIRMWARE)!r})\n"
        f"from {rules.__module__} import {rules.__name__} as rules\n"
        f"from {BOTS[key].__name__} import think\n"
        f"for players, options, log in {logs!r}:\n"
        "    state = rules(players, options)\n"
        "    for action in log:\n"
        "        if state.actor >= 0:\n"
        f"            print(list(think(state, {BEST}, None))[-1])\n"
        "        state.apply(action)\n"
    )
    output = subprocess.check_output([*interpreter.command, str(tmp_path / "replay.py")], text=True)
    assert [int(line) for line in output.split()] == expected
