"""Safe mode, and SELECT held at power-on, on unmodified CircuitPython."""

import pytest

from pocket_garden.chip import EmulatedBoard
from pocket_garden.virtual import Simulator


def test_after_a_brown_out_the_picture_stays_until_the_battery_is_charged(uf2):
    with Simulator(safe_mode="BROWNOUT", battery=3.3) as virtual:
        picture = virtual.image().tobytes()
    with EmulatedBoard(uf2, uf2.board_id) as board:
        home = board.image().tobytes()
        board.knobs.battery = 3.3
        board.power_cycle(safe_mode="BROWNOUT", settle=False)
        for wait in (300, 40_000):
            board.wait(wait)
            assert board.image().tobytes() == picture
        board.knobs.battery = 3.9
        board.wait(10_000)
        assert (board.runner.restarts, board.image().tobytes()) == (1, home)


def test_a_hard_fault_leads_back_to_the_game_once_and_is_then_explained(uf2):
    with Simulator() as virtual, EmulatedBoard(uf2, uf2.board_id) as board:
        for screen, restarts in (("home", 2), (None, 3)):  # CircuitPython itself restarts into safe mode
            for each in (virtual, board):
                each.power_cycle(safe_mode="HARD_FAULT")
                each.wait(10_000)
            assert (virtual.screen, board.runner.restarts) == (screen, restarts)
            assert board.image().tobytes() == virtual.image().tobytes()


@pytest.mark.parametrize(("held_ms", "is_enough"), [(1900, False), (3000, True)])
def test_select_must_outlast_circuitpythons_own_wait(uf2, held_ms, is_enough):
    with Simulator(held="SELECT" * is_enough) as virtual:
        assert any("Let go" in line for line in virtual.text) == is_enough
        expected = virtual.image().tobytes()
    with EmulatedBoard(uf2, uf2.board_id, held="SELECT", real_start=True, settle=False) as board:
        board.wait(held_ms)
        assert (board.image().tobytes() == expected) == is_enough
        board.up("SELECT")
        board.settle()
        assert board.image().tobytes() == expected
