"""A small evaluation that a game has fitted by its own means. `Heuristic.weights` takes those of `houserule train`."""

from functools import cache
from json import loads
from pathlib import Path
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Network:
    """A weighted sum of some facts, plus one hidden layer of rectified units."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self._direct = vec[float]([float(weight) for weight in weights["direct"]])
        self._hidden = vec[float]([float(weight) for of_fact in weights["hidden"] for weight in of_fact])
        self._output = vec[float]([float(weight) for weight in weights["output"]])

    def value(self, facts: list[float]) -> float:
        """The output for these facts, which must be as many as it was fitted to."""
        direct, hidden, output = self._direct, self._hidden, self._output
        if len(facts) != len(direct):
            raise ValueError(f"the evaluation was fitted to {len(direct)} facts, not {len(facts)}; fit it anew")
        units: i64 = len(output)
        sums = vec[float]([0.0] * units)
        value = 0.0
        for index in range(i64(len(direct))):
            fact = facts[index]
            if fact != 0.0:  # most are
                value += direct[index] * fact
                start = index * units
                for unit in range(units):
                    sums[unit] += hidden[start + unit] * fact
        for unit in range(units):
            if sums[unit] > 0.0:
                value += output[unit] * sums[unit]
        return value


@cache
def read_network(folder: Path) -> Network:
    """The one in a game's folder."""
    return Network(loads((folder / "bot" / "evaluation.json").read_text(encoding="utf-8")))
