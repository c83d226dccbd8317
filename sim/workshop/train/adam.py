"""Gradient descent by Adam, with a step that shrinks to nothing over the run."""

import numpy as np

from workshop.train.jit import Floats, jit

_WARM_UP = 0.005


class Adam:
    """Add to `gradient` the way that `table` should move, then call `step`. `decay` pulls toward 0."""

    def __init__(self, table: Floats, rate: float, decay: Floats | None = None) -> None:
        self.table, self.rate = table, rate
        self._decay = np.zeros_like(table) if decay is None else decay
        self.gradient, self._mean, self._square = (np.zeros_like(table) for _ in range(3))

    def step(self, progress: float) -> None:
        rate = self.rate * min(progress / _WARM_UP, 1 - progress)
        flat = (
            part.reshape(-1) for part in (self.table, self._decay, self.gradient, self._mean, self._square)
        )
        _step(np.float32(rate), *flat)


@jit
def _step(
    rate: np.float32, table: Floats, decay: Floats, gradient: Floats, mean: Floats, square: Floats
) -> None:
    # The tiny terms keep entries that are never visited out of the slow denormal range.
    for at in range(len(table)):
        mean[at] += np.float32(0.1) * (gradient[at] - mean[at]) + np.float32(1e-20)
        square[at] += np.float32(0.001) * (gradient[at] * gradient[at] - square[at]) + np.float32(1e-12)
        table[at] += rate * (mean[at] / (np.sqrt(square[at]) + np.float32(0.01)) - decay[at] * table[at])
        gradient[at] = 0
