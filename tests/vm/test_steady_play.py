"""Once a game is open, the heap has few gaps left. Play must not need what it could have had at the start."""

import pytest

from lib.match import BEST, HUMAN, new_log
from pocket_garden.catalogue import PLAYED
from pocket_garden.virtual import Simulator
from workshop.bench.runs import Run, game_keys

PRESSES = 16


def opened(game):
    log = new_log(bytes((HUMAN, BEST)), PLAYED[game].options[0])
    return Run(None, {game: log, "recent": game.encode()}).switched_on(Simulator)


def playing(device):
    """Yields after each press."""
    for _, keys in zip(range(PRESSES), game_keys(device, extras=False), strict=False):
        device.press(keys)
        yield


def pieces(*groups):
    found = set()
    for group in groups:
        for piece in group:
            found |= {piece} | (pieces(piece) if isinstance(piece, type(group)) else set())
    return found


@pytest.mark.parametrize("game", ["flower", "ouch"])
def test_a_game_gains_no_attribute(game):
    with opened(game) as device:
        device.press("A")
        screen = device.app.screen
        at_first = set(vars(screen))
        for _ in playing(device):
            assert set(vars(screen)) == at_first


def test_ouch_plays_with_the_pieces_that_it_opened_with_and_closing_takes_them_all_apart():
    with opened("ouch") as device:
        device.press("A")
        screen, seen = device.app.screen, set()
        groups = screen.group, screen.offstage, screen.table.group, screen.flip.group
        at_first = pieces(*groups)
        for _ in playing(device):
            seen.add(device.screen)
            assert pieces(*groups) == at_first
        assert {"ouch-play", "ouch-flip"} <= seen
        device.press("START")
        assert not pieces(*groups)
