"""What self-play has taught about a heuristic's ranks: a small network that corrects them.

It works in log odds, of which one is worth `grain` points. A move starts from its gap to the best rank, with large gaps
shrunk, so that training tries moves that the heuristic shuns.
"""

from math import log
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import Heuristic, Moves, State, verb_code
from houserule.engine._core.moves import slot_value

# A verb's rows: its units' own weights, then these inputs, its traits, and the words of its slots.
OF_A_VERB: Final = ("output", "one", "rank", "gap", "gap in its verb")
SLOTS: Final = 3
NO_WORDS: Final = -1
_ONE: Final = 1
_TRAITS: Final = 5
_OF_ONE_VERB: Final = 6  # moves that are weighed
_TAIL: Final = 2.0
_LEFT_OUT: Final = 8.0  # the least gap of a move that is not weighed


@final
class Habits:
    """The weights, laid out for one rule set: a row for each step, then for each fact, then those of each verb.

    A row holds a direct weight, and one for each hidden unit.
    """

    def __init__(self, grain: float, width: i64, rows: list[float], verbs: list[int], words: list[int]) -> None:
        self.grain = grain
        self.width = width
        self.rows = vec[float](rows)
        self.verbs = vec[i64](verbs)  # where each one's rows start
        self.words = vec[i64](words)  # and those of the words of each of its slots, or NO_WORDS


@final
class Rows:
    """A sparse matrix that grows by rows."""

    def __init__(self) -> None:
        self.columns = vec[i64]()
        self.values = vec[float]()
        self.starts = vec[i64]([0])

    def add(self, column: i64, value: float) -> None:
        self.columns = append(self.columns, column)
        self.values = append(self.values, value)

    def end_row(self) -> None:
        self.starts = append(self.starts, len(self.columns))

    def copy_row(self, other: "Rows", row: i64) -> None:
        for at in range(other.starts[row], other.starts[row + 1]):
            self.add(other.columns[at], other.values[at])
        self.end_row()


@final
class Opinion:
    """It corrects one decision's ranks at a time. Each thread needs its own."""

    def __init__(self, habits: Habits, unadvised: vec[i64]) -> None:
        self._habits = habits
        self.grain = habits.grain
        self._unadvised = unadvised
        self._context = vec[float]([0.0] * int(habits.width))
        self._sums = self._context[:]
        self._counts = vec[i64]([0] * len(habits.verbs))
        # Of the last decision: the moves that were weighed, and what the network added to each.
        self.weighed = vec[i64]()
        self.added = vec[float]()
        self.notes: Rows | None = None  # takes the decision's inputs, and then each of those moves'

    def correct(
        self, heuristic: Heuristic[Any], state: State, seat: i64, moves: Moves, ranks: list[float]
    ) -> vec[float]:
        """The best rank stays as high as it was. A move that the heuristic does not know only gets an offset."""
        found = vec[float](ranks)
        self._choose(heuristic.shortlist(state, seat, moves, ranks), moves, found)
        weighed, grain, best = self.weighed, self.grain, self._best(moves, found, -1)
        if len(weighed) == 1:
            self._leave_out(moves, found, best - grain * _LEFT_OUT)
            found[weighed[0]] = ranks[weighed[0]]
            return found
        self._read_context(state, heuristic.facts(state, seat))
        self.added = vec[float]([0.0] * len(weighed))
        odds = self.added[:]
        highest, lowest = -1e18, 1e18
        for at in range(i64(len(weighed))):
            move, rank = moves.at(weighed[at]), found[weighed[at]]
            start = self._begin(move)
            if not self._is_unadvised(move):
                odds[at] = _shrunk((best - rank) / grain)
                self._add(start + _ONE + 1, rank / (abs(rank) + heuristic.scale) * 3.0)
                self._add(start + _ONE + 2, odds[at] / 3.0)
                self._add(start + _ONE + 3, _shrunk((self._best(moves, found, verb_code(move)) - rank) / grain) / 3.0)
                traits = heuristic.traits(state, seat, move)
                for index in range(i64(len(traits))):
                    self._add(start + _TRAITS + index, traits[index])
            self.added[at] = self._end(start)
            odds[at] += self.added[at]
            if not self._is_unadvised(move):
                highest, lowest = max(highest, odds[at]), min(lowest, odds[at])
        self._leave_out(moves, found, best + grain * min(lowest - highest, -_LEFT_OUT))
        for at in range(i64(len(weighed))):
            if self._is_unadvised(moves.at(weighed[at])):
                found[weighed[at]] += grain * odds[at]
            else:
                found[weighed[at]] = best + grain * (odds[at] - highest)
        return found

    def _leave_out(self, moves: Moves, ranks: vec[float], ceiling: float) -> None:
        for index in range(moves.count):
            if ranks[index] > ceiling and not self._is_unadvised(moves.at(index)):
                ranks[index] = ceiling

    def _is_unadvised(self, move: i64) -> bool:
        return len(self._unadvised) > 0 and self._unadvised[verb_code(move)] != 0

    def _choose(self, shortlist: list[int], moves: Moves, ranks: vec[float]) -> None:
        """The best few of each verb on the shortlist, and all that are unadvised."""
        weighed, counts = vec[i64](), self._counts
        for listed in shortlist:
            index = i64(listed)
            code = verb_code(moves.at(index))
            if self._is_unadvised(moves.at(index)):
                continue
            counts[code] += 1
            if counts[code] <= _OF_ONE_VERB:
                weighed = append(weighed, index)
                continue
            worst, lowest = i64(-1), ranks[index]
            for at in range(i64(len(weighed))):
                if ranks[weighed[at]] < lowest and verb_code(moves.at(weighed[at])) == code:
                    worst, lowest = at, ranks[weighed[at]]
            if worst >= 0:
                weighed[worst] = index
        for at in range(i64(len(weighed))):
            counts[verb_code(moves.at(weighed[at]))] = 0
        takes_all = len(weighed) == 0
        for index in range(moves.count if len(self._unadvised) > 0 else i64(0)):
            if takes_all or self._is_unadvised(moves.at(index)):
                weighed = append(weighed, index)
        self.weighed = weighed

    def _best(self, moves: Moves, ranks: vec[float], code: i64) -> float:
        """Among the weighed moves of a verb, or with -1 of all that are advised."""
        best = -1e18
        for index in self.weighed:
            move = moves.at(index)
            if ranks[index] > best and (verb_code(move) == code or (code < 0 and not self._is_unadvised(move))):
                best = ranks[index]
        return best

    def _read_context(self, state: State, facts: list[float]) -> None:
        for unit in range(self._habits.width):
            self._sums[unit] = 0.0
        self._add(state.step >> 1, 1.0)
        start = self._habits.verbs[0] - len(facts)
        for index in range(i64(len(facts))):
            self._add(start + index, facts[index])
        self._context, self._sums = self._sums, self._context
        self._end_row()

    def _begin(self, move: i64) -> i64:
        habits, code = self._habits, verb_code(move)
        for unit in range(habits.width):
            self._sums[unit] = self._context[unit]
        self._add(habits.verbs[code] + _ONE, 1.0)
        for slot in range(i64(SLOTS)):
            if habits.words[SLOTS * code + slot] != NO_WORDS:
                self._add(habits.words[SLOTS * code + slot] + slot_value(move, slot), 1.0)
        return habits.verbs[code]

    def _add(self, row: i64, value: float) -> None:
        if value != 0.0:
            sums, rows, width = self._sums, self._habits.rows, self._habits.width
            for unit in range(width):
                sums[unit] += rows[row * width + unit] * value
            if self.notes is not None:
                self.notes.add(row, value)

    def _end(self, output: i64) -> float:
        sums, rows, width = self._sums, self._habits.rows, self._habits.width
        total = sums[0] - self._context[0]
        for unit in range(i64(1), width):
            if sums[unit] > 0.0:
                total += rows[output * width + unit] * sums[unit]
        self._end_row()
        return total

    def _end_row(self) -> None:
        if self.notes is not None:
            self.notes.end_row()


def _shrunk(gap: float) -> float:
    return -_TAIL * log(1.0 + gap / _TAIL)
