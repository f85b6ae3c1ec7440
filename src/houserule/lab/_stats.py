"""Estimates from running sums, so that memory does not grow with the number of games.

A trial plays every arm from one seed, and trials are independent. A measure may be missing from a
game, so an arm's mean is a ratio, and the variance of a weighted sum of such means comes from the
delta method. Where nothing is missing, that is exactly the paired t-test.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

ALPHA = 0.05
Column = NDArray[np.float64]

# A share is never known exactly: count one more trial at each extreme (Bonett and Price, 2012).
_EXTRA_SQUARES = 2.0
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A value with its standard error, from `count` independent trials. Its interval stays within the `limits`."""

    value: float
    error: float
    count: int
    limits: tuple[float, float] = (-inf, inf)

    @property
    def reach(self) -> float:
        """Half the width of the 95% interval."""
        return float(stdtrit(self.count - 1, 1 - ALPHA / 2)) * self.error

    @property
    def low(self) -> float:
        return max(self.value - self.reach, self.limits[0])

    @property
    def high(self) -> float:
        return min(self.value + self.reach, self.limits[1])

    @property
    def bound(self) -> float:
        """The largest size that the interval allows."""
        return max(-self.low, self.high)

    @property
    def p(self) -> float:
        """The two-sided p-value against zero."""
        if self.value == 0:
            return 1.0
        by_t = 2 * float(stdtr(self.count - 1, -abs(self.value) / self.error)) if self.error else 0.0
        # A few trials that happen to agree prove no more than a sign test would.
        return max(by_t, 2.0 ** (1 - self.count))

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an independent estimate, with the cautious degrees of freedom."""
        return Estimate(self.value - other.value, sqrt(self.error**2 + other.error**2), min(self.count, other.count))


class Moments:
    """The sums of products of one measure's values, and of their presence, across the arms."""

    def __init__(self, arms: int, is_share: bool) -> None:
        self._arms = arms
        self._is_share = is_share
        self._origin: float | None = None  # subtracted first, against cancellation
        self._least = inf
        self._sums = np.zeros(arms)
        self._products = np.zeros((2 * arms, 2 * arms))

    def add(self, values: Column) -> None:
        """Add trials: a row for each arm, a column for each trial, and NaN where the measure is missing."""
        present = np.isfinite(values)
        if not present.any():
            return
        if self._origin is None:
            self._origin = float(values.flat[present.argmax()])
        self._least = min(self._least, float(values[present].min()))
        rows = np.concatenate([np.where(present, values - self._origin, 0.0), present])
        self._sums += rows[: self._arms].sum(axis=1)
        # Unlike a matrix product, einsum adds in the same order on any number of cores.
        self._products += np.einsum("it,jt->ij", rows, rows)

    def count(self, arm: int) -> int:
        return int(self._products[self._arms + arm, self._arms + arm])

    def mean(self, arm: int) -> Estimate | None:
        return self.combine({arm: 1})

    def spread(self, arm: int) -> float:
        """The standard deviation from game to game."""
        return sqrt(self._variance({arm: 1}) * self.count(arm))

    def combine(self, weights: Mapping[int, float]) -> Estimate | None:
        """A weighted sum of the arms' means; None unless each of them has two games with the measure."""
        count = min(self.count(arm) for arm in weights)
        if count < 2 or self._origin is None:
            return None
        means = [weight * (self._origin + self._sums[arm] / self.count(arm)) for arm, weight in weights.items()]
        variance = self._variance(weights) * count / (count - 1)
        if self._is_share:
            variance += _EXTRA_SQUARES / count**2
        is_count = self._least >= 0 and min(weights.values()) > 0 and not self._is_share
        value, limits = _total(np.array(means)), (0 if is_count else -inf, inf)
        if self._is_share:
            limits = sum(min(each, 0) for each in weights.values()), sum(max(each, 0) for each in weights.values())
        # A figure that only has a share's name may lie anywhere.
        if not limits[0] - _ROUNDING <= value <= limits[1] + _ROUNDING:
            limits = -inf, inf
        return Estimate(min(max(value, limits[0]), limits[1]), sqrt(variance), count, limits)

    def _variance(self, weights: Mapping[int, float]) -> float:
        influence = np.zeros(2 * self._arms)
        for arm, weight in weights.items():
            influence[arm] = weight / self.count(arm)
            influence[self._arms + arm] = -weight * self._sums[arm] / self.count(arm) ** 2
        return max(_total(np.outer(influence, influence) * self._products), 0.0)


def _total(terms: Column) -> float:
    """Terms that cancel give exactly 0, so that a rounding error is never taken for an effect."""
    total = float(terms.sum())
    return total if abs(total) > _ROUNDING * float(np.abs(terms).sum()) else 0.0


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted so that ALPHA bounds the chance of any false finding among them."""
    adjusted = [1.0] * len(p_values)
    so_far = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        so_far = max(so_far, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(so_far, 1.0)
    return adjusted
