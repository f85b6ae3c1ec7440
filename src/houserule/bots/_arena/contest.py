"""Who plays whom, on which deals."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, permutations
from math import ceil
from pathlib import Path
from typing import Any

from houserule.bots._roster import available
from houserule.bots._seating.entrants import Entrant, entrant
from houserule.engine import SetupError
from houserule.engine._match import new

_MAX_ENTRANTS = 32


@dataclass(frozen=True)
class Pairing:
    """One game: the entrant `lone` has the side `side`, and the entrant `field` every other side."""

    number: int
    deal: int
    lone: int
    field: int
    side: int


@dataclass(frozen=True)
class Contest:
    """It is plain data, so that a worker process can be given it. `rule_set` holds the arguments of `new`."""

    rule_set: dict[str, Any]
    entrants: tuple[Entrant, ...]
    at_least: int
    seed: int
    timeout: float = 10.0
    cpu_time: bool = False
    rule_files: tuple[Path, ...] = ()
    records: Path | None = None  # a folder for every game's

    @cached_property
    def sides(self) -> int:
        return len(new(**self.rule_set).teams)

    @cached_property
    def _seatings(self) -> list[tuple[int, int, int]]:
        """Every pair of entrants in every position. With two sides, who is the lone one makes no difference."""
        pairs = (combinations if self.sides == 2 else permutations)(range(len(self.entrants)), 2)
        return [(lone, others, side) for lone, others in pairs for side in range(self.sides)]

    @property
    def games(self) -> int:
        """Rounded up, so that every deal is played in every seating."""
        return ceil(self.at_least / len(self._seatings)) * len(self._seatings)

    def pairing(self, number: int) -> Pairing:
        deal, seating = divmod(number, len(self._seatings))
        return Pairing(number, (self.seed << 40) + deal, *self._seatings[seating])

    def worker_of(self, number: int, workers: int) -> int:
        """It shifts with each deal, so that no worker is left with all the slow pairs."""
        return sum(divmod(number, len(self._seatings))) % workers


def read_entrants(specs: Sequence[str]) -> tuple[Entrant, ...]:
    """With labels that differ."""
    if not 2 <= len(specs) <= _MAX_ENTRANTS:
        raise SetupError(f"Name from 2 to {_MAX_ENTRANTS} bots. The bots are {', '.join(available())}.")
    entrants = [entrant(spec) for spec in specs]
    labels = [each.label for each in entrants]
    return tuple(
        replace(each, label=f"{each.label} #{labels[: index + 1].count(each.label)}")
        if labels.count(each.label) > 1
        else each
        for index, each in enumerate(entrants)
    )
