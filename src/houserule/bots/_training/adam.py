"""Steps of gradient descent, each weight at its own pace."""

from collections.abc import Sequence

import numpy as np


class Adam:
    """It changes the `weights` in place. A weight whose slopes stay below `damping` moves more slowly."""

    def __init__(self, weights: Sequence[np.ndarray], damping: float) -> None:
        self._weights, self._damping = weights, damping
        self._speeds, self._squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
        self._steps = 0

    def step(self, slopes: Sequence[np.ndarray], rate: float) -> None:
        self._steps += 1
        rate *= min(1.0, self._steps / 30)
        for weights, speed, square, slope in zip(self._weights, self._speeds, self._squares, slopes, strict=True):
            speed += 0.1 * (slope - speed)
            square += max(0.005, 1 / self._steps) * (slope**2 - square)
            weights -= rate * speed / (np.sqrt(square) + self._damping)
