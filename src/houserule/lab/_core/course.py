"""What happened in a watched game, so that it can be written down, or gone back into."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import CHANCE, Rules, Runner, State
from houserule.engine._core.notation import text_of
from houserule.engine._core.streams import Streams

NO_DETAILS: Final[list[int]] = []


@final
class Opening:
    """A position for games to go on from, and the history that led there."""

    def __init__(self, state: State, history: list[tuple[int, str]]) -> None:
        self.state = state
        self.history = history


@final
class Course:
    """The entries of a game, up to its end or its crash. Its other lists hold numbers of entries."""

    def __init__(self, opening: Opening | None = None) -> None:
        self.opening = opening
        self.before: list[tuple[int, str]] = [] if opening is None else opening.history
        self.error: Exception | None = None
        self.length: i64 = 0
        self.winners: i64 = 0
        self.answers: list[int] = []  # the players' moves, but for those that make no difference
        self.decisions: list[int] = []  # where each whole decision with a choice begins
        # By option and seat: where the decision begins in which it is first taken, and the move itself.
        self.first_takes: dict[int, dict[int, tuple[int, int]]] = {}
        self.first_uses: dict[str, int] = {}  # by module: the first entry after it came into play
        self._played = vec[i64]()
        self._details: dict[int, list[int]] = {}

    def add(self, mover: i64, move: i64, details: list[int]) -> None:
        if len(details) > 0:
            self._details[self.length] = details
        self._played = append(append(self._played, mover), move)
        self.length += 1

    def entry(self, at: i64) -> tuple[int, int, list[int]]:
        """The mover, the move and its details."""
        return self._played[2 * at], self._played[2 * at + 1], self._details.get(at, NO_DETAILS)

    def history(self, rules: Rules[Any]) -> list[tuple[int, str]]:
        entries = [self.entry(at) for at in range(self.length)]
        return self.before + [(mover, text_of(rules, move, details)) for mover, move, details in entries]

    def state_at(self, runner: Runner, stop: i64, streams: Streams | None = None) -> State:
        """The state before an entry. The `streams` are wound on to there."""
        state = runner.start() if self.opening is None else runner.copy(self.opening.state)
        for at in range(stop):
            if streams is not None and state.mover == CHANCE:
                streams.next(state)
            self.repeat(runner, state, at)
        return state

    def repeat(self, runner: Runner, state: State, at: i64) -> None:
        mover, move, state.details = self.entry(at)
        runner.play(state, mover, move)
        state.details = NO_DETAILS
