"""The board's Python stack is small. Frames are counted on CPython, libraries included."""

import pytest

from pocket_garden.drive.contents import firmware_files
from pocket_garden.monkey.used_drive import well_used
from pocket_garden.virtual import Simulator
from workshop.bench.runs import Run, all_runs, whole_game
from workshop.frames import MOST_FRAMES, deepest_stack
from workshop.steps import press_until

RUNS = {
    name: run
    for name, run in all_runs().items()
    if name.startswith(("tour", "companion")) or "resumed" in name
}


@pytest.mark.parametrize("name", RUNS)
def test_no_call_is_deeper_than_the_boards_stack(name):
    with deepest_stack() as stack, RUNS[name].switched_on(Simulator) as device:
        RUNS[name].walk(device)
    assert 5 < len(stack) <= MOST_FRAMES == 18, "\n".join(stack)


@pytest.mark.parametrize(("game", "between_turns"), [("flower", "flower-handover"), ("ouch", "ouch-flip")])
def test_nor_is_one_when_play_goes_on_between_turns_with_nothing_looked_up_yet(game, between_turns):
    with whole_game(game).switched_on(Simulator) as device:
        press_until(device, "A", lambda: device.screen == between_turns)
        run = Run(None, well_used(game, bytes(device.app.screen.match.log)))
    with deepest_stack() as stack, run.switched_on(Simulator) as device:
        device.press("A")
        press_until(device, "A", lambda: device.screen == f"{game}-play")
    assert 5 < len(stack) <= MOST_FRAMES, "\n".join(stack)


def test_a_planted_recursion_is_found(tmp_path):
    for path, content in firmware_files().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    with (tmp_path / "lib/screens/home.py").open("a") as home:
        home.write("\ndef dive(depth):\n    return depth and dive(depth - 1)\n\ndive(15)\n")
    with deepest_stack(tmp_path.resolve()) as stack, Simulator(firmware=tmp_path):
        pass
    assert len(stack) > MOST_FRAMES
    assert stack.count("home.dive") == 16
