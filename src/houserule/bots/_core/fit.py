"""Weights laid out for one rule set, and the small network that they make."""

from math import exp
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.bots._core.habits import Habits
from houserule.bots._core.observer import Observer
from houserule.engine import Features, Heuristic, Rules, State
from houserule.engine._core.heuristic import Learned

# In place of the value that a probe looks for:
AS_NUMBER: Final = -1_000_001
IN_MY_TURN: Final = -1_000_002  # the number, if the open step is the seat's
LEADS: Final = 3  # the inputs before the facts: 1, the lead over the rivals' mean, and over the best of them
MOST_SHARPENING: Final = 3.0


@final
class Fit:
    """`houserule.bots._inputs` fills it in. After that it never changes, so threads may share it.

    An input's row holds its direct weight, its weight in the sharpening, and one for each hidden unit.
    """

    def __init__(self, rules: Rules[Any], scale: float) -> None:
        self.rules = rules
        self.heuristic: Heuristic[Any] = rules.heuristic  # with its dials turned
        self.scale = scale
        self.observer = Observer(rules)
        self.is_trained = False
        self.has_advice = False  # whether the game has a heuristic
        self.has_secrets = False
        # These two have a 1 or 0 for each verb, or are empty if all would be 0.
        self.unadvised = vec[i64]()  # the heuristic knows nothing of it
        self.take_backs = vec[i64]()  # it only undoes
        self.plain = vec[i64]()  # for the leads and then the facts: each one's input, or -1
        self.probes: list[Probes] = []  # for each seat, unless no input comes from the observation
        self.rows = vec[float]()
        self.output = vec[float]()
        self.patterns = vec[float]()
        self.habits: Habits | None = None


@final
class Probes:
    """For each input that comes from a seat's observation: its cell, the value that it looks for, and its number."""

    def __init__(self, triples: list[int]) -> None:
        self.triples = vec[i64]([i64(number) for number in triples])


@final
class Reading(Learned):
    """One seat's inputs at a time, and what the network makes of them. Each thread needs its own."""

    def __init__(self, fit: Fit) -> None:
        super().__init__(fit.patterns, len(fit.probes) > 0)
        self._fit = fit
        self._features = Features()
        self._sums = vec[float]([0.0] * len(fit.output))
        # The inputs that are not 0.
        self.inputs = vec[i64]()
        self.values = vec[float]()
        self.count: i64 = 0
        self.sharpening = 0.0

    def beyond_patterns(self, state: State, seat: i64, lead: float) -> float:
        self.read(state, seat, lead, lead)
        return self.weigh()

    def read(self, state: State, seat: i64, over_mean: float, over_best: float) -> None:
        fit = self._fit
        self.count = 0
        self._add(fit.plain[0], 1.0)
        self._add(fit.plain[1], _squashed(over_mean / fit.scale))
        self._add(fit.plain[2], _squashed(over_best / fit.scale))
        if len(fit.plain) > LEADS:
            facts = fit.heuristic.facts(state, seat)
            for index in range(i64(len(fit.plain) - LEADS)):
                self._add(fit.plain[LEADS + index], facts[index])
        if self.observes:
            self._features.clear()
            fit.observer.write(state, seat, self._features)
            cells, probes = self._features.values, fit.probes[seat].triples
            for at in range(i64(0), i64(len(probes)), 3):
                value, wanted = cells[probes[at]], probes[at + 1]
                if value == wanted:
                    self._add(probes[at + 2], 1.0)
                elif value != 0 and (wanted == AS_NUMBER or (wanted == IN_MY_TURN and state.seat == seat)):
                    self._add(probes[at + 2], float(value))

    def weigh(self) -> float:
        """The points that the inputs last read are worth. It also sets their `sharpening`."""
        rows, output, sums = self._fit.rows, self._fit.output, self._sums
        units: i64 = len(output)
        points = sharpening = 0.0
        for unit in range(units):
            sums[unit] = 0.0
        for at in range(self.count):
            value, start = self.values[at], self.inputs[at] * (units + 2)
            points += rows[start] * value
            sharpening += rows[start + 1] * value
            for unit in range(units):
                sums[unit] += rows[start + 2 + unit] * value
        for unit in range(units):
            if sums[unit] > 0.0:
                points += output[unit] * sums[unit]
        self.sharpening = sharpening
        return points

    def _add(self, number: i64, value: float) -> None:
        if value != 0.0 and number >= 0:
            if self.count == len(self.inputs):
                self.inputs = append(self.inputs, number)
                self.values = append(self.values, value)
            else:
                self.inputs[self.count] = number
                self.values[self.count] = value
            self.count += 1


def sharpened(sharpening: float) -> float:
    """How many times more than usual a lead says about the winner."""
    return exp(max(-MOST_SHARPENING, min(sharpening, MOST_SHARPENING)))


def _squashed(lead: float) -> float:
    return 4.0 * lead / (4.0 + abs(lead))
