"""The board's Python stack holds about 14 frames. They are counted on CPython, libraries included."""

import pytest

from pocket_garden.drive.contents import firmware_files
from pocket_garden.virtual import Simulator
from workshop.bench.runs import all_runs
from workshop.frames import MOST_FRAMES, deepest_stack

RUNS = {
    name: run
    for name, run in all_runs().items()
    if name.startswith(("tour", "companion")) or "resumed" in name
}


@pytest.mark.parametrize("name", RUNS)
def test_no_call_is_deeper_than_the_boards_stack(name):
    with deepest_stack() as stack, RUNS[name].switched_on(Simulator) as device:
        RUNS[name].walk(device)
    assert 5 < len(stack) <= MOST_FRAMES == 14, "\n".join(stack)


def test_a_planted_recursion_is_found(tmp_path):
    for path, content in firmware_files().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    with (tmp_path / "lib/screens/home.py").open("a") as home:
        home.write("\ndef dive(depth):\n    return depth and dive(depth - 1)\n\ndive(10)\n")
    with deepest_stack(tmp_path.resolve()) as stack, Simulator(firmware=tmp_path):
        pass
    assert len(stack) > MOST_FRAMES
    assert stack.count("home.dive") == 11
