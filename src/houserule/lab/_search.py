"""Searches the settings' ranges for a target, in rounds that close in on it.

Each round plays a few points from the same seeds. A smoothing spline through all that were played evens
out their noise, each by its own error, and SciPy's differential evolution finds where it comes nearest.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import RBFInterpolator
from scipy.optimize import Bounds, differential_evolution

from houserule.lab._batch import MAIN
from houserule.lab._plan import Search, Tried
from houserule.lab._stats import Estimate
from houserule.lab._study import Arm, Contrast, Goal, Study
from houserule.lab._totals import Totals
from houserule.lab._tuning import EVEN_SEATS, at_values, side_name, targets_of, unknown_target

ROUNDS = 3
_POINTS = {1: (7, 4, 3), 2: (4, 3, 2)}  # along each setting, round by round
_STIFFNESS = 0.02

Values = tuple[int, ...]
Array = NDArray[np.float64]


def search(study: Study, play: Callable[[Study, int], Totals]) -> Search:
    """`play` is given a round's rule sets and its number."""
    goal = study.goal
    assert goal
    found: dict[Values, list[list[Estimate]]] = {}
    low, high = (np.array([span[end] for span in goal.spans]) for end in (1, 2))
    centre, reach = (low + high) / 2, (high - low) / 2
    for number, count in enumerate(_POINTS[len(goal.spans)]):
        ends = zip(np.maximum(centre - reach, low), np.minimum(centre + reach, high), strict=True)
        points = sorted(set(product(*(np.linspace(*each, count).round().astype(int).tolist() for each in ends))))
        totals = play(_round(study, points), number)
        for arm, point in enumerate(points):
            if levels := _levels(totals, goal, arm):
                found.setdefault(point, []).append(levels)
        if not found:
            measured = [name for name in targets_of(study.changed) if name in totals.panels[MAIN].moments]
            raise unknown_target(goal.measure, measured)
        tried = [_pooled(point, rounds) for point, rounds in sorted(found.items())]
        miss = _misses(goal, tried)
        best = _nearest(miss, Bounds(low, high))
        centre, reach = best, np.maximum(2 * reach / (count - 1) * (1 if number == 0 else 0.75), 1)
    beside = np.clip([best + step for step in product((-1, 0, 1), repeat=len(best))], low, high)
    crosses = bool((miss(beside) @ miss(best[None])[0] <= 0).any())
    return Search(tuple(int(value) for value in best), crosses, tuple(tried))


def _nearest(miss: Callable[[Array], Array], bounds: Bounds) -> Array:
    def squares(values: Array) -> Any:
        return (miss(values.T) ** 2).sum(axis=1)

    whole = [True] * len(bounds.lb)
    return differential_evolution(
        squares,
        bounds,
        integrality=whole,
        vectorized=True,
        updating="deferred",
        tol=0,
        maxiter=60,
        polish=False,
        seed=0,
    ).x


def _round(study: Study, points: Sequence[Values]) -> Study:
    arms = tuple(Arm(str(point), at_values(study, point)) for point in points)
    return Study("sweep", study.title, arms, Contrast("", "", 0, len(arms) - 1), opening=study.opening)


def _levels(totals: Totals, goal: Goal, arm: int) -> list[Estimate]:
    teams, moments = totals.study.base.rules.teams, totals.panels[MAIN].moments
    names = [f"wins.{side_name(team)}" for team in teams] if goal.measure == EVEN_SEATS else [goal.measure]
    return [level for name in names if name in moments and (level := moments[name].mean(arm))]


def _pooled(point: Values, rounds: list[list[Estimate]]) -> Tried:
    """A point's rounds had different seeds, so each counts by its games."""
    counts = np.array([levels[0].count for levels in rounds])
    shares = counts / counts.sum()
    means = shares @ np.array([[level.value for level in levels] for levels in rounds])
    errors = np.sqrt(shares**2 @ np.array([[level.error**2 for level in levels] for levels in rounds]))
    return Tried(point, tuple(means.tolist()), tuple(errors.tolist()), int(counts.sum()))


def _misses(goal: Goal, tried: list[Tried]) -> Callable[[Array], Array]:
    """For rows of values, how far each of the target's measures is expected to be off."""
    means = np.array([each.means for each in tried])
    misses = means - (means.mean(axis=1, keepdims=True) if goal.measure == EVEN_SEATS else goal.value)
    widths = np.array([high - low for _, low, high in goal.spans])
    noise = np.array([np.mean(np.square(each.errors)) for each in tried])
    smoothing = _STIFFNESS * noise / max(float(misses.var(axis=0).mean()), noise.mean(), 1e-12) + 1e-9
    places = np.array([each.values for each in tried]) / widths
    if np.linalg.matrix_rank(places - places[0]) == len(widths):
        spline = RBFInterpolator(places, misses, smoothing=smoothing, kernel="cubic")
    else:  # too few points had the measure to tell a slope
        spline = RBFInterpolator(places, misses, smoothing=smoothing, kernel="linear")
    return lambda values: np.asarray(spline(values / widths))
