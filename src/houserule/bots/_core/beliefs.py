"""What the search believes about a move: how much more reward it brings than the greedy move does."""

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import i64

# In units of reward:
_DOUBT_OF_A_GAP: Final = 0.3
_NOISE: Final = 0.15  # assumed of a simulation, until it has been measured
_NOISE_TO_THE_END: Final = 0.5
# What the evaluation misses until the end of the game is mostly slight, and now and then grave.
_SLIGHT: Final = 0.015
_GRAVE: Final = 0.2
_GRAVE_IF_ADVISED: Final = 0.02  # a chance
_GRAVE_IF_UNADVISED: Final = 0.3


@final
class _Sample:
    def __init__(self, noise: float) -> None:
        self.count = self.total = 0.0
        self._squares = noise * noise

    def add(self, value: float) -> None:
        self.count += 1.0
        self.total += value
        self._squares += value * value

    def variance(self) -> float:
        return (self._squares - self.total * self.total / self.count) / self.count


@final
class Challenger:
    """Its `gain` has two parts: one that shows within the horizon, and a late one that only the game's end shows."""

    def __init__(self, move: i64, gap: float, doubt: float, is_unadvised: bool) -> None:
        self.move = move
        self.is_unadvised = is_unadvised
        self.iterations = 0
        self.gain = self.near = self._prior = -gap
        self.error = self._doubt = doubt + _DOUBT_OF_A_GAP * gap  # of the near part
        self._grave = _GRAVE_IF_UNADVISED if is_unadvised else _GRAVE_IF_ADVISED
        self._late = 0.0
        self.late_error = sqrt(_SLIGHT * _SLIGHT + self._grave * _GRAVE * _GRAVE)
        self._nears, self._lates = _Sample(_NOISE), _Sample(_NOISE_TO_THE_END)

    def learn(self, gain: float) -> None:
        """A normal belief, which starts from the heuristic's opinion."""
        sample = self._nears
        sample.add(gain)
        weight = sample.variance() / (self._doubt * self._doubt)  # of the prior, in simulations
        self.near = (weight * self._prior + sample.total) / (weight + sample.count)
        self.error = sqrt(sample.variance() / (weight + sample.count))
        self.gain = self.near + self._late

    def learn_late(self, gain: float) -> None:
        """A mixture of two normal beliefs, so that noise is ignored and a clear effect is believed in full."""
        sample = self._lates
        sample.add(gain)
        mean, variance = sample.total / sample.count, sample.variance() / sample.count
        slight, grave = _SLIGHT * _SLIGHT + variance, _GRAVE * _GRAVE + variance
        against = (
            (1.0 / self._grave - 1.0) * sqrt(grave / slight) * exp(0.5 * mean * mean * (1.0 / grave - 1.0 / slight))
        )
        share = 1.0 / (1.0 + against)
        if_slight, if_grave = 1.0 - variance / slight, 1.0 - variance / grave  # how much of the mean is real
        real, apart = if_slight + share * (if_grave - if_slight), mean * (if_grave - if_slight)
        self._late = real * mean
        self.late_error = sqrt(real * variance + share * (1.0 - share) * apart * apart)
        self.gain = self.near + self._late
