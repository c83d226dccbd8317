"""Screenshots and animated GIFs of the virtual screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from pocket_garden.errors import UserError
from pocket_garden.virtual.watched import Watched

MOST_FRAMES = 20_000
_LONGEST_PAUSE_MS = 5000
_CLOSING_PAUSE_MS = 1500
_SHORTEST_FRAME_MS = 20  # browsers slow down anything quicker


def enlarge(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def save_screenshot(simulator: Watched, file: Path, scale: int = 1) -> None:
    """A PNG, unless the name ends like another common format."""
    other_format = file.suffix.lower() in (".bmp", ".gif", ".jpg", ".jpeg", ".webp")
    enlarge(simulator.image(), scale).save(file, None if other_format else "PNG")


class Film:
    """Keeps every picture that a simulator shows from now on."""

    def __init__(self, simulator: Watched) -> None:
        self._simulator = simulator
        self._frames: list[tuple[int, Image.Image]] = []
        simulator.on_frame = self._shoot

    @contextmanager
    def paused(self) -> Iterator[None]:
        """What happens meanwhile is cut out."""
        self._simulator.on_frame, start = None, self._simulator.now
        yield
        self._frames = [(moment + self._simulator.now - start, image) for moment, image in self._frames]
        self._simulator.on_frame = self._shoot
        self._shoot()

    def save(self, file: Path, scale: int) -> None:
        self._shoot()
        starts = [start for start, _ in self._frames]
        ends = [*starts[1:], max(self._simulator.now, starts[-1] + _CLOSING_PAUSE_MS)]
        # GIF counts in hundredths of a second: rounding the moments, not the lengths, avoids drift.
        lengths = [end // 10 * 10 - start // 10 * 10 for start, end in zip(starts, ends, strict=True)]
        frames = (enlarge(image.quantize(), scale) for _, image in self._frames)
        durations = [min(length, _LONGEST_PAUSE_MS) for length in lengths]
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)

    def _shoot(self) -> None:
        now, image = self._simulator.now, self._simulator.image()
        if self._frames and image == self._frames[-1][1]:
            return
        if self._frames and now - self._frames[-1][0] < _SHORTEST_FRAME_MS:
            now = self._frames.pop()[0]
        if len(self._frames) == MOST_FRAMES:
            raise UserError(f"a GIF has at most {MOST_FRAMES:,} pictures: film a shorter run")
        self._frames.append((now, image))
