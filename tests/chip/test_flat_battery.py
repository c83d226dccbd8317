"""Safe mode after a brown-out, on unmodified CircuitPython."""

from pocket_garden.chip import EmulatedBoard
from pocket_garden.virtual import Simulator


def test_the_picture_stays_until_the_battery_is_charged(uf2):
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
