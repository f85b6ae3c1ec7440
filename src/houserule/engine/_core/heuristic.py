"""What a game tells the bots about itself."""

from collections.abc import Callable
from typing import Generic

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.moves import NO_MOVE, Moves
from houserule.engine._core.rng import Rng
from houserule.engine._core.steps import S


@mypyc_attr(allow_interpreted_subclasses=True)
class Heuristic(Generic[S]):
    """A game's evaluation and move ordering. Bots only ever pass it resampled states.

    A lead of `scale` in `value` wins about three games in four. The search plays `horizon` more
    moves by `rank` before it trusts `value`. `greedy` averages over `guesses` resamples.
    """

    def __init__(self, scale: float = 5.0, horizon: int = 0, guesses: int = 1) -> None:
        self.scale = scale
        self.horizon = horizon
        self.guesses = guesses

    def value(self, state: S, seat: i64) -> float:
        """What the seat's position promises beyond its present score, in points."""
        return 0.0

    def rank(self, state: S, seat: i64, move: i64) -> float:
        """A quick guess at a legal move's merit, in points. A module's move may come here too."""
        return 0.0

    def ranks(self, state: S, seat: i64, moves: Moves) -> list[float]:
        """The `rank` of each listed move. Override it where the moves' ranks share costly work."""
        return [self.rank(state, seat, moves.at(index)) for index in range(moves.count)]

    def imagine(self, state: S, seat: i64, rng: Rng) -> None:
        """Redraw, in a state just resampled for the seat, the secrets that others chose, by how likely each choice was."""

    def looks_ahead(self, state: S, seat: i64) -> bool:
        """Whether `greedy` also tries each move of this decision and adds the lead that it gives."""
        return True

    def search(self, state: S, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
        """A move by the game's own search, or NO_MOVE to leave this decision to the generic one.

        `spent(iterations)` is the share of the budget that is gone after so much work: stop at 1.
        """
        return NO_MOVE
