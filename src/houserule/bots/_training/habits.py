"""Fits the network that corrects a heuristic's ranks, by the gradient of the policy (PPO).

A choice after which its side's prospects rose becomes likelier. The heuristic's own opinion pulls back, so that a move
must pay by more than noise to overtake another.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from houserule.bots._training.adam import Adam

NO_HABITS = {"none yet": (0.0,) * 17}  # a direct weight, and those of the hidden units
_BATCH = 1500  # decisions
_LEAST_STEPS = 8  # in a pass
_CLIP = 0.3
_FIRST_SPREAD = 0.25
_DAMPING = 5e-4  # keeps an input that seldom comes up from learning noise


@dataclass
class Options:
    """The first three have a row for each decision, and the others one for each of its options, the chosen one first."""

    contexts: sparse.csr_array
    counts: np.ndarray
    chances: np.ndarray  # of the choice, when it was made
    moves: sparse.csr_array
    outputs: np.ndarray  # the row of the verb's units
    priors: np.ndarray  # the log odds without the network

    @cached_property
    def firsts(self) -> np.ndarray:
        firsts: np.ndarray = np.cumsum(self.counts) - self.counts
        return firsts

    def spread(self, of_decisions: np.ndarray) -> np.ndarray:
        return np.repeat(of_decisions, self.counts, axis=0)

    def total(self, of_options: np.ndarray) -> np.ndarray:
        return np.add.reduceat(of_options, self.firsts)

    def part(self, at: np.ndarray) -> Options:
        counts = self.counts[at]
        rows = np.repeat(self.firsts[at] - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        return Options(
            self.contexts[at], counts, self.chances[at], self.moves[rows], self.outputs[rows], self.priors[rows]
        )


@dataclass
class Decisions:
    """Those of some games, with columns that go by `names`."""

    names: Sequence[str]
    seats: np.ndarray
    positions: np.ndarray  # the last one kept before each, or -1 in a game that was dropped
    options: Options


class HabitLearner:
    """The `pull` of the heuristic is what it costs to change a move's log odds by 1, in standard deviations of a gain."""

    def __init__(
        self, start: Mapping[str, Sequence[float]], names: Sequence[str], pull: float, rng: np.random.Generator
    ) -> None:
        self._pull, self._rng = pull, rng
        self._numbers = {name: number for number, name in enumerate(dict.fromkeys([*start, *names]))}
        width = len(next(iter(start.values())))
        self._rows = rng.normal(0, _FIRST_SPREAD, (len(self._numbers), width)).astype("f4")
        self._rows[:, 0] = 0
        self._rows[[number for name, number in self._numbers.items() if name.endswith(": output")]] = 0
        self._rows[: len(start)] = list(start.values())
        self._is_seen = np.array([name in start and name not in NO_HABITS for name in self._numbers])
        self._adam = Adam([self._rows], _DAMPING)

    def habits(self) -> dict[str, tuple[float, ...]]:
        rows = (np.round(self._rows.astype(float), 3) + 0).tolist()
        return {name: tuple(rows[number]) for name, number in self._numbers.items() if self._is_seen[number]}

    def study(self, tables: Sequence[tuple[Decisions, np.ndarray]], rate: float) -> None:
        """One pass over fresh decisions, each with what followed it beyond expectation."""
        if not any(len(gains) for _, gains in tables):
            return
        every, gains = self.joined([each for each, _ in tables]), np.concatenate([gains for _, gains in tables])
        self._is_seen[np.concatenate([every.contexts.indices, every.moves.indices, every.outputs])] = True
        gains /= gains.std() + 1e-9
        steps = min(max(len(gains) // _BATCH, _LEAST_STEPS), len(gains))
        for at in np.array_split(self._rng.permutation(len(gains)), steps):
            self._adam.step([self._slopes(every.part(at), gains[at])], rate)

    def joined(self, tables: Sequence[Decisions]) -> Options:
        """With the columns of these weights."""
        numbers = [np.array([self._numbers[name] for name in each.names], "i4") for each in tables]
        pairs = [(each.options, own) for each, own in zip(tables, numbers, strict=True)]
        return Options(
            sparse.vstack([self._renumbered(each.contexts, own) for each, own in pairs], "csr"),
            np.concatenate([each.counts for each, _ in pairs]),
            np.concatenate([each.chances for each, _ in pairs]),
            sparse.vstack([self._renumbered(each.moves, own) for each, own in pairs], "csr"),
            np.concatenate([own[each.outputs] for each, own in pairs]),
            np.concatenate([each.priors for each, _ in pairs]),
        )

    def _renumbered(self, rows: sparse.csr_array, numbers: np.ndarray) -> sparse.csr_array:
        return sparse.csr_array((rows.data, numbers[rows.indices], rows.indptr), (rows.shape[0], len(self._rows)))

    def estimate(self, options: Options) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each option's chance, what the network adds to its log odds, and its hidden layer."""
        sums = options.moves @ self._rows + options.spread(options.contexts @ self._rows)
        units = np.maximum(sums, 0)
        units[:, 0] = 0
        added = sums[:, 0] + np.einsum("ij,ij->i", units, self._rows[options.outputs])
        logs = options.priors + added
        odds = np.exp(logs - options.spread(np.maximum.reduceat(logs, options.firsts)))
        return odds / options.spread(options.total(odds)), added, units

    def _slopes(self, options: Options, gains: np.ndarray) -> np.ndarray:
        chances, added, units = self.estimate(options)
        ratios = chances[options.firsts] / options.chances
        pushes = np.where(np.sign(gains) * (ratios - 1) > _CLIP, 0, gains * np.minimum(ratios, 2))
        errors = chances * (self._pull * added + options.spread(pushes - self._pull * options.total(chances * added)))
        errors[options.firsts] -= pushes
        errors = (errors / len(gains)).astype("f4")
        of_sums = (units > 0) * self._rows[options.outputs] * errors[:, None]
        of_contexts = options.total(of_sums)
        of_sums[:, 0] = errors
        verbs = sparse.csr_array((errors, options.outputs, np.arange(len(errors) + 1)), (len(errors), len(self._rows)))
        slopes: np.ndarray = options.moves.T @ of_sums + options.contexts.T @ of_contexts + verbs.T @ units
        return slopes
