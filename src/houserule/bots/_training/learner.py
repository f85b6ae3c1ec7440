"""Fits the network to played games.

Each position's target is a blend of later estimates and the game's result (TD-lambda): as a chance to win and, where
points decide, as a margin. Until they are saved, the sums are in log odds and the inputs are standardised.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse, special

from houserule.bots._core.fit import MOST_SHARPENING
from houserule.bots._core.judge import THREE_TO_ONE
from houserule.bots._training.adam import Adam
from houserule.bots._training.games import Played
from houserule.bots._training.habits import Decisions
from houserule.bots._weights import Weights

_LAMBDA = 0.7
_BATCH = 128
_FOR_DRAGGING = -0.02
_LEAST_SPREAD = 0.3  # of an input, so that a rare flag does not count for much


class Learner:
    """The `start` has every input already, `one` first. The fewer the games, the more the weights are held to it."""

    def __init__(self, start: Weights, first: Sequence[Played], margin_weight: float, rng: np.random.Generator) -> None:
        self._start, self._margin_weight, self._rng = start, margin_weight, rng
        self._odds, self._count = THREE_TO_ONE / start.scale, len(start.inputs)
        self._width = max(self._count + len(start.patterns), *(each.inputs.shape[1] for each in first))
        sample = sparse.vstack([self._fitted(each.inputs)[:, : self._count] for each in first])
        self._mean = np.ravel(sample.mean(axis=0)).astype("f4")
        spread = np.sqrt(np.maximum(np.ravel(sample.power(2).mean(axis=0)) - self._mean**2, _LEAST_SPREAD**2))
        self._mean[0], spread[0] = 0.0, 1.0
        self._spread = spread.astype("f4")[:, None]
        rows = np.array(list(start.inputs.values()), "f4")
        rows[:, 0] *= self._odds
        rows[0] += self._mean @ rows
        rows *= self._spread
        output, patterns = np.array(start.output, "f4") * self._odds, np.zeros(self._width - self._count, "f4")
        patterns[: len(start.patterns)] = np.array(start.patterns) * self._odds
        idle = np.flatnonzero(output == 0)
        rows[:, 2 + idle] = rng.normal(0, self._count**-0.5, (self._count, len(idle)))
        self._weights = [rows, output, patterns]
        self._anchors = [each.copy() for each in self._weights]
        self._adam = Adam(self._weights, 1e-4)
        # An input that some of the rule sets lack has been learned as 0 there.
        is_everywhere = np.all([each.inputs[:, : self._count].power(2).sum(axis=0) > 0 for each in first], axis=0)
        means = zip(start.inputs, _rounded(self._mean * is_everywhere), strict=True)
        self._means = {name: mean for name, mean in means if mean} | dict(start.means)
        observed = np.array([name.endswith("]") != name.startswith("facts") or "=" in name for name in start.inputs])
        self._stiffness: list[np.ndarray | float] = [
            np.where(observed, 0.05 * observed.sum(), 2.0).astype("f4")[:, None],
            1.0,
            2.0,
        ]

    def loss(self, played: Played) -> float:
        """The cross-entropy of the winner."""
        chances = self._estimate(self._fitted(played.inputs), played.given, played.sides)[1]
        return float(-(played.won * np.log(chances + 1e-9)).sum(axis=1).mean())

    def gains(self, played: Played, decisions: Decisions) -> np.ndarray:
        """How much better than expected things went for each decision's side. A game that dragged on counts as a loss."""
        expected = self._expected(self._fitted(played.inputs), played)
        surprises = (self._targets(expected, played) - expected).transpose(0, 2, 1) @ [self._margin_weight / 2, 1]
        gains = surprises[decisions.positions, played.sides.argmax(axis=1)[decisions.seats]]
        return np.where(decisions.positions < 0, _FOR_DRAGGING, gains).astype("f4")

    def study(self, tables: Sequence[Played], rate: float, games: int) -> None:
        """One pass over these games, of `games` so far."""
        batches = []
        for played in tables:
            inputs = self._fitted(played.inputs)
            targets = self._targets(self._expected(inputs, played), played)
            order = self._rng.permutation(len(played.given))
            batches += [(played, inputs, targets, at) for at in np.array_split(order, 1 + len(order) // _BATCH)]
        for index in self._rng.permutation(len(batches)):
            played, inputs, targets, at = batches[index]
            rows = (at[:, None] * len(played.sides) + np.arange(len(played.sides))).ravel()
            slopes = self._slopes(inputs[rows], played.given[at], played.sides, targets[at])
            held = zip(slopes, self._stiffness, self._weights, self._anchors, strict=True)
            self._adam.step([slope + stiffness / games * (now - then) for slope, stiffness, now, then in held], rate)

    def weights(self) -> Weights:
        rows, output, patterns = self._raw_rows(), *self._weights[1:]
        rows[:, 0] /= self._odds
        inputs = dict(zip(self._start.inputs, map(_rounded, rows), strict=True))
        return replace(
            self._start,
            means=self._means,
            inputs=inputs,
            output=_rounded(output / self._odds),
            patterns=_rounded(patterns / self._odds, 2),
        )

    def _fitted(self, inputs: sparse.csr_array) -> sparse.csr_array:
        """With all the columns that have weights. A pattern that first shows later has none."""
        inputs.resize((inputs.shape[0], self._width))  # type: ignore[arg-type]
        return inputs

    def _raw_rows(self) -> np.ndarray:
        rows: np.ndarray = self._weights[0] / self._spread
        rows[0] -= self._mean @ rows
        return rows

    def _estimate(self, inputs: Any, given: np.ndarray, sides: np.ndarray) -> tuple[np.ndarray, ...]:
        """Margins, chances to win, the sharpness and the hidden layer."""
        _, output, patterns = self._weights
        sums = (inputs[:, : self._count] if len(patterns) else inputs) @ self._raw_rows()
        units = np.maximum(sums[:, 2:], 0)
        points = sums[:, 0] + units @ output
        if len(patterns):
            points += inputs[:, self._count :] @ patterns
        margins = _centred(self._odds * given + points.reshape(len(given), -1) @ sides)
        sharpening = sums[:, 1].reshape(len(given), -1).mean(axis=1, keepdims=True)
        sharpness = np.exp(np.clip(sharpening, -MOST_SHARPENING, MOST_SHARPENING))
        return margins, special.softmax(sharpness * margins, axis=1), sharpness, units

    def _expected(self, inputs: sparse.csr_array, played: Played) -> np.ndarray:
        """Each position's margins and chances."""
        return np.stack(self._estimate(inputs, played.given, played.sides)[:2], axis=1)

    def _targets(self, estimates: np.ndarray, played: Played) -> np.ndarray:
        targets = np.stack([self._odds * _centred(played.final_scores), played.won], axis=1)
        rows = np.flatnonzero(played.is_last)
        targets[rows, 1] -= played.luck[rows]
        while len(rows := rows[~played.is_last[rows - 1]] - 1):
            targets[rows] = (1 - _LAMBDA) * estimates[rows + 1] + _LAMBDA * targets[rows + 1]
            targets[rows, 1] -= played.luck[rows]
        return targets

    def _slopes(
        self, inputs: sparse.csr_array, given: np.ndarray, sides: np.ndarray, targets: np.ndarray
    ) -> list[np.ndarray]:
        batch = inputs if len(self._weights[2]) else inputs.toarray()  # which is faster, but for patterns
        margins, chances, sharpness, units = self._estimate(batch, given, sides)
        surprise = sharpness * (chances - targets[:, 1])
        errors: np.ndarray = (
            (surprise + self._margin_weight * (margins - targets[:, 0])) / len(given) @ sides.T
        ).ravel()
        of_sharpening = np.repeat(np.einsum("ij,ij->i", surprise, margins), len(sides)) / len(errors)
        of_sums = np.column_stack([errors, of_sharpening, (units > 0) * np.outer(errors, self._weights[1])])
        slopes = batch.T @ of_sums.astype("f4")
        of_rows = (slopes[: self._count] - np.outer(self._mean, of_sums.sum(axis=0))) / self._spread
        return [of_rows, errors @ units, slopes[self._count :, 0]]


def _centred(points: np.ndarray) -> np.ndarray:
    centred: np.ndarray = points - points.mean(axis=1, keepdims=True)
    return centred


def _rounded(weights: np.ndarray, digits: int = 4) -> tuple[float, ...]:
    return tuple((np.round(weights.astype(float), digits) + 0).tolist())
