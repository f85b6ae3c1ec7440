"""A game's chance, kept apart by event."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine._core.rng import Rng, mix
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State


@final
class Streams:
    """Each outcome is keyed by its step's name and by how often that step has come up.

    So a rule that adds a chance event, or a move that avoids one, leaves the other outcomes as they were.
    """

    def __init__(self, rules: Rules[Any], key: i64) -> None:
        self._rules = rules
        self.key = key
        self.draws = vec[i64]()

    def copy(self) -> "Streams":
        other = Streams(self._rules, self.key)
        other.draws = self.draws[:]
        return other

    def next(self, state: State) -> Rng:
        """The generator for the chance event that is open."""
        if len(self.draws) == 0:
            self.draws = vec[i64]([0] * len(self._rules.questions))
        index = state.step >> 1
        self.draws[index] += 1
        return Rng(mix(mix(self.key ^ self._rules.questions[index].salt) ^ mix(self.draws[index])))
