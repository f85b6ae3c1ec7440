"""Ratings and win shares, with 95% intervals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log, sqrt

import numpy as np

from houserule.bots._arena.contest import Contest
from houserule.bots._arena.referee import Result

_Z = 1.96
_ELO = 400 / log(10)


@dataclass(frozen=True)
class Rating:
    """`first_forfeit` is the fault in the first game that the bot forfeited."""

    bot: str
    rating: float
    low: float
    high: float
    games: int
    forfeits: int
    first_forfeit: str | None


@dataclass(frozen=True)
class Duel:
    """The share of the wins that `bot` took with one side, while `against` had all the others."""

    bot: str
    against: str
    games: int
    share: float
    low: float
    high: float
    fair_share: float


def duels(contest: Contest, results: Sequence[Result]) -> list[Duel]:
    labels = [entrant.label for entrant in contest.entrants]
    found = []
    for (lone, field), shares in sorted(_shares(results).items()):
        share = sum(shares) / len(shares)
        if contest.sides == 2 and share < 0.5:
            lone, field, share = field, lone, 1 - share
        found.append(
            Duel(labels[lone], labels[field], len(shares), share, *_wilson(share, len(shares)), 1 / contest.sides)
        )
    return found


def ratings(contest: Contest, results: Sequence[Result]) -> list[Rating]:
    """The best first, on the Elo scale, with the entrants' mean at 0."""
    games = Counter(entrant for each in results for entrant in (each.pairing.lone, each.pairing.field))
    forfeits = [each.forfeit for each in sorted(results, key=lambda each: each.pairing.number) if each.forfeit]
    found = []
    for index, (rating, error) in enumerate(_fit(len(contest.entrants), contest.sides, _shares(results))):
        faults = [fault for entrant, fault in forfeits if entrant == index]
        label, first = contest.entrants[index].label, faults[0] if faults else None
        found.append(Rating(label, rating, rating - _Z * error, rating + _Z * error, games[index], len(faults), first))
    return sorted(found, key=lambda each: -each.rating)


def _shares(results: Sequence[Result]) -> dict[tuple[int, int], list[float]]:
    shares = defaultdict(list)
    for result in sorted(results, key=lambda each: each.pairing.number):
        shares[result.pairing.lone, result.pairing.field].append(result.share)
    return shares


def _fit(entrants: int, sides: int, shares: dict[tuple[int, int], list[float]]) -> list[tuple[float, float]]:
    """Ratings and standard errors by maximum likelihood, where a side wins in proportion to e to its strength.

    Each pair gets one more game, a draw, which keeps the rating of a bot that never loses finite.
    """
    contrasts = np.array([np.eye(entrants)[lone] - np.eye(entrants)[field] for lone, field in shares])
    wins = np.array([sum(each) + 1 / sides for each in shares.values()])
    games = np.array([len(each) + 1 for each in shares.values()])
    strengths = np.zeros(entrants)
    for _ in range(200):
        expected = 1 / (1 + (sides - 1) * np.exp(-contrasts @ strengths))
        covariance = np.linalg.pinv((contrasts.T * games * expected * (1 - expected)) @ contrasts, 1e-12)
        step = covariance @ contrasts.T @ (wins - games * expected)
        strengths += step / max(1.0, np.abs(step).max())
    return list(zip((_ELO * strengths).tolist(), (_ELO * np.sqrt(np.diag(covariance))).tolist(), strict=True))


def _wilson(share: float, games: int) -> tuple[float, float]:
    middle = share + _Z**2 / (2 * games)
    spread = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return max((middle - spread) / scale, 0.0), min((middle + spread) / scale, 1.0)
