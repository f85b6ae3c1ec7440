"""Finds the kinds of move that a heuristic ranks too high or too low, by trying."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt

from houserule.bots._training.games import Change

_SURE = 3.7  # standard errors, to take a change up: hundreds are tried, so some look good by chance
_HOPELESS = -1.5  # and to stop trying it
_LEAST_TRIES = 40


class Habits:
    """Each habit is tried a little and much higher and lower, until a change clearly pays or clearly does not."""

    def __init__(self, start: Mapping[str, float], gaps: Mapping[str, tuple[float, float]]) -> None:
        self.offsets = dict(start)
        self._gaps = gaps
        self._tries: dict[Change, list[float]] = {}  # how many, and the sums of their gains and of their squares
        for name in gaps:
            self._try_anew(name)

    @property
    def changes(self) -> list[Change]:
        """Those that are still worth trying."""
        return list(self._tries)

    def learn(self, gains: Iterable[tuple[Change, float]]) -> None:
        for change, gain in gains:
            sums = self._tries[change]
            sums[:] = sums[0] + 1, sums[1] + gain, sums[2] + gain * gain
        paying: dict[str, list[tuple[float, float]]] = defaultdict(list)
        for (name, offset), (count, total, squares) in list(self._tries.items()):
            score = total / sqrt(squares + 1e-9) if count >= _LEAST_TRIES else 0.0
            if score > _SURE:
                paying[name].append((score, offset))
            elif score < _HOPELESS:
                del self._tries[name, offset]
        for name, found in paying.items():
            self.offsets[name] = self.offsets.get(name, 0.0) + max(found)[1]
            self._try_anew(name)

    def _try_anew(self, name: str) -> None:
        for gap in self._gaps[name]:
            self._tries |= {(name, gap): [0.0, 0.0, 0.0], (name, -gap): [0.0, 0.0, 0.0]}
