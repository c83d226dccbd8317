"""Recording a run as a script, and playing a script back."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket_garden.playback.script import LONGEST_MS, MOST_LINES, Script, Step, drive_contents
from pocket_garden.virtual.watched import Watched


@contextmanager
def recording(simulator: Watched, board: str, seed: int, file: Path) -> Iterator[None]:
    """Start before the clock does. Each line is written at once, so even a killed run leaves its script."""
    drive = simulator.hardware.drive
    # A copy of a board's drive that is run as the firmware brings its saves along.
    saves = drive_contents(drive.firmware, ours=True) if drive.ours else {}
    heading = Script(board, seed, saves | drive_contents(simulator.drive, drive.ours)).text()
    with file.open("w", encoding="utf-8", buffering=1) as out:
        out.write(heading)
        room = iter(range(MOST_LINES - heading.count("\n") - 1))
        end = LONGEST_MS

        def note(action: str, key: str) -> None:
            """A run may outlast a script's limits. Its recording then ends there, and can still be played."""
            nonlocal end
            if simulator.now > end or next(room, None) is None:
                end = min(end, simulator.now)
            else:
                out.write(Step(simulator.now, action, key).line())

        simulator.on_input = note
        try:
            yield
        finally:
            simulator.on_input = None
            out.write(Step(min(end, simulator.now), "end").line())


class Player:
    """Lets time pass on a simulator, making a script's steps as they fall due."""

    def __init__(self, simulator: Watched, steps: Iterable[Step]) -> None:
        self._simulator = simulator
        self.steps = deque(steps)

    def wait(self, ms: int) -> None:
        simulator = self._simulator
        end = simulator.now + ms
        while self.steps and self.steps[0].at <= end:
            step = self.steps.popleft()
            simulator.wait(step.at - simulator.now)
            if step.action == "hold":
                simulator.down(step.key)
            elif step.action == "release":
                simulator.up(step.key)
            elif step.action == "power":
                simulator.power_cycle(settle=False)
        simulator.wait(end - simulator.now)

    def finish(self) -> None:
        """Stop at the very moment of a closing `end`; without one, let the last step settle."""
        last = self.steps[-1] if self.steps else Step(0, "")
        self.wait(last.at - self._simulator.now)
        if last.action != "end":
            self._simulator.settle()
