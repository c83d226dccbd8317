"""What must hold for any game, checked on random play of each entry in random_play.GAMES."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.game import CHANCE, FIRST_OUTCOME, NOBODY
from lib.match import HUMAN, Match
from lib.saves.journal import Journal
from pocket_garden.records import parse_record, to_record
from pocket_garden.records.games import NOTATIONS
from pocket_garden.save_layout import SAVE, make_save_files
from random_play import GAMES, new_matches, play_out, seeded, snapshot

pytestmark = pytest.mark.parametrize("key", GAMES)
RANDOM = st.integers(0, 2**32).map(Random)


def check_every_byte(state):
    legal, before = state.actions(), snapshot(state)
    for action in range(256):
        if action in legal:
            state.copy().apply(action)
        else:
            try:
                state.apply(action)
            except ValueError:
                continue
            pytest.fail(f"{action} was accepted, but is not among {legal}")
    assert snapshot(state) == before, "an illegal action, or one applied to a copy, changed the state"


@seeded(12)
@given(data=st.data(), random=RANDOM)
def test_apply_accepts_exactly_the_listed_actions(key, data, random):
    match = data.draw(new_matches(key))
    for _ in play_out(match, random):
        if match.state.actor != CHANCE or random.random() < 0.2:
            check_every_byte(match.state)
    check_every_byte(match.state)


@seeded(30)
@given(data=st.data(), random=RANDOM)
def test_a_game_ends_and_the_best_scores_win(key, data, random):
    match = data.draw(new_matches(key))
    state = match.state
    for _ in play_out(match, random):
        actions = state.actions()
        assert actions == sorted(set(actions))
        assert all((action >= FIRST_OUTCOME) == (state.actor == CHANCE) for action in actions)
        if state.actor == CHANCE:
            assert all(state.weight(action) > 0 for action in actions)
        else:
            assert 0 <= state.actor < state.players
        assert state.winners() == []
        assert len(match.log) < 1000
    scores = state.scores()
    assert (state.actor, state.actions(), len(scores)) == (NOBODY, [], state.players)
    assert state.winners() == [seat for seat in range(state.players) if scores[seat] == max(scores)]


@seeded(15)
@given(data=st.data(), random=RANDOM)
def test_a_copy_is_equal_and_stays_behind(key, data, random):
    match = data.draw(new_matches(key))
    copies = [(match.state.copy(), snapshot(match.state)) for _ in play_out(match, random)]
    assert all(snapshot(copy) == original for copy, original in copies)


@seeded(15)
@given(data=st.data(), random=RANDOM)
def test_a_match_resumes_from_its_save(key, data, random, tmp_path_factory):
    make_save_files(drive := tmp_path_factory.mktemp("drive"))
    path = str(drive / SAVE)
    journal = Journal(path, lambda: None, True)
    match = data.draw(new_matches(key))
    for _ in play_out(match, random):
        if random.random() < 0.1:
            journal.put(key, match.log)
            assert journal.save()
            resumed = Match(GAMES[key][0], Journal(path, lambda: None, False).get(key))
            assert snapshot(resumed.state) == snapshot(match.state)
            assert (resumed.log, resumed.can_undo()) == (match.log, match.can_undo())
    journal.close()


@seeded(30)
@given(data=st.data(), random=RANDOM)
def test_undo_returns_to_a_persons_latest_action_and_never_past_the_generator(key, data, random):
    match = data.draw(new_matches(key))
    undoable = []  # the log, the state and the action, for each step that can be taken back

    def take_some_back():
        assert match.can_undo() == bool(undoable)
        while undoable and random.random() < 0.15:
            log, state, action = undoable.pop()
            assert match.undo() == action
            assert (match.log, snapshot(match.state), match.can_undo()) == (log, state, bool(undoable))

    while match.state.actor != NOBODY:
        actor, action = match.state.actor, next(play_out(match, random))
        if actor == CHANCE and not match.typed:
            undoable.clear()
        elif actor == CHANCE or match.seats[actor] == HUMAN:
            undoable.append((bytes(match.log), snapshot(match.state), action))
        match.play(action)
        if random.random() < 0.03:
            match = Match(GAMES[key][0], match.log)  # switched off and on
        take_some_back()


@seeded(25)
@given(data=st.data(), random=RANDOM)
def test_a_record_gives_the_match_back_wherever_it_stops(key, data, random):
    if key not in NOTATIONS:
        pytest.skip("this game has no record form")
    match = data.draw(new_matches(key))

    def read_back():
        record = parse_record(to_record(key, bytes(match.log)).encode())
        assert (record.state.scores(), record.state.winners()) == (
            match.state.scores(),
            match.state.winners(),
        )
        again = Match(GAMES[key][0], record.log)
        assert again.options == match.options
        return again.log[again.start :]

    for _ in play_out(match, random):
        if random.random() < 0.05:
            actions = read_back()
            assert match.log[match.start :].startswith(actions)
            assert match.state.actor == CHANCE or actions == match.log[match.start :]
    assert read_back() == match.log[match.start :]


@seeded(100)
@given(data=st.data(), noise=st.binary(max_size=12), cut=st.integers(0, 40))
def test_a_damaged_log_replays_or_raises_value_error(key, data, noise, cut):
    log = data.draw(new_matches(key)).log[:cut] + noise
    try:
        match = Match(GAMES[key][0], log)
    except ValueError:
        return
    assert len(match.state.scores()) == len(match.seats)
