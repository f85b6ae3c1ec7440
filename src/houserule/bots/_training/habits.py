"""Fits the network that corrects a heuristic's ranks, by the gradient of the policy (PPO).

A choice after which its side's prospects rose becomes likelier. The heuristic's own opinion pulls back, so that a move
must pay by more than noise to overtake another.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from houserule.bots._training.adam import Adam

NO_HABITS = {"none yet": (0.0,) * 17}  # a direct weight, and those of the hidden units
_BATCH = 1500  # decisions
_LEAST_STEPS = 8  # in a pass
_CLIP = 0.3
_PULL = 0.01  # towards the heuristic, in standard deviations of a gain
_FIRST_SPREAD = 0.25
_DAMPING = 5e-4  # keeps an input that seldom comes up from learning noise


@dataclass
class Decisions:
    """Those of some games, with columns that go by `names`. `moves` and the two after it have a row for each option."""

    names: Sequence[str]
    contexts: sparse.csr_array
    seats: np.ndarray
    positions: np.ndarray  # the last one kept before it, or -1 in a game that was dropped
    starts: np.ndarray  # of its options, of which the first was chosen
    chances: np.ndarray  # that it was
    moves: sparse.csr_array
    outputs: np.ndarray  # the row of the verb's units
    priors: np.ndarray  # the log odds without the network


class HabitLearner:
    def __init__(self, start: Mapping[str, Sequence[float]], names: Sequence[str], rng: np.random.Generator) -> None:
        self._rng = rng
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
        tables = [(each, gains) for each, gains in tables if len(gains)]
        if not tables:
            return
        numbers = [np.array([self._numbers[name] for name in each.names], "i4") for each, _ in tables]
        pairs = [(each, own) for (each, _), own in zip(tables, numbers, strict=True)]
        contexts = sparse.vstack([self._renumbered(each.contexts, own) for each, own in pairs], "csr")
        moves = sparse.vstack([self._renumbered(each.moves, own) for each, own in pairs], "csr")
        outputs = np.concatenate([own[each.outputs] for each, own in pairs])
        priors, chances = (np.concatenate([getattr(each, part) for each, _ in pairs]) for part in ("priors", "chances"))
        counts = np.concatenate([np.diff(each.starts) for each, _ in pairs])
        gains = np.concatenate([gains for _, gains in tables])
        gains, starts = gains / (gains.std() + 1e-9), np.cumsum(counts) - counts
        self._is_seen[np.concatenate([contexts.indices, moves.indices, outputs])] = True
        steps = min(max(len(gains) // _BATCH, _LEAST_STEPS), len(gains))
        for at in np.array_split(self._rng.permutation(len(gains)), steps):
            firsts = np.cumsum(counts[at]) - counts[at]
            rows = np.repeat(starts[at] - firsts, counts[at]) + np.arange(counts[at].sum())
            slopes = self._slopes(
                contexts[at], moves[rows], outputs[rows], priors[rows], firsts, chances[at], gains[at]
            )
            self._adam.step([slopes], rate)

    def _renumbered(self, rows: sparse.csr_array, numbers: np.ndarray) -> sparse.csr_array:
        return sparse.csr_array((rows.data, numbers[rows.indices], rows.indptr), (rows.shape[0], len(self._rows)))

    def _slopes(
        self,
        contexts: sparse.csr_array,
        moves: sparse.csr_array,
        outputs: np.ndarray,
        priors: np.ndarray,
        firsts: np.ndarray,
        chances: np.ndarray,
        gains: np.ndarray,
    ) -> np.ndarray:
        owners = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(priors)))
        sums = moves @ self._rows + (contexts @ self._rows)[owners]
        units, of_units = np.maximum(sums, 0), self._rows[outputs]
        units[:, 0] = 0
        added = sums[:, 0] + np.einsum("ij,ij->i", units, of_units)
        now = np.exp(priors + added - np.maximum.reduceat(priors + added, firsts)[owners])
        now /= np.add.reduceat(now, firsts)[owners]
        ratios = now[firsts] / chances
        pushes = np.where(np.sign(gains) * (ratios - 1) > _CLIP, 0, gains * np.minimum(ratios, 2))
        errors = now * (pushes[owners] + _PULL * (added - np.add.reduceat(now * added, firsts)[owners]))
        errors[firsts] -= pushes
        errors = (errors / len(firsts)).astype("f4")
        of_sums = (units > 0) * of_units * errors[:, None]
        of_contexts = np.add.reduceat(of_sums, firsts)
        of_sums[:, 0] = errors
        verbs = sparse.csr_array((errors, outputs, np.arange(len(errors) + 1)), (len(errors), len(self._rows)))
        slopes: np.ndarray = moves.T @ of_sums + contexts.T @ of_contexts + verbs.T @ units
        return slopes
