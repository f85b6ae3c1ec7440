"""What a game tells the bots about itself."""

from collections.abc import Callable, Sequence
from typing import Generic

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.moves import NO_MOVE, Moves
from houserule.engine._core.network import Network
from houserule.engine._core.rng import Rng
from houserule.engine._core.state import State
from houserule.engine._core.steps import S


@mypyc_attr(allow_interpreted_subclasses=True)
class Learned:
    """The weights that a bot plays by, for a game's own search."""

    def __init__(self, patterns: vec[float], observes: bool) -> None:
        self.patterns = patterns  # the worth of each in points; empty if none has been fitted
        self.observes = observes  # whether `beyond_patterns` is worth asking

    def beyond_patterns(self, state: State, seat: i64, lead: float) -> float:
        """The points that the weights add to a seat that has this lead by the game's own evaluation."""
        return 0.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Heuristic(Generic[S]):
    """A game's evaluation and move ordering. Bots only ever pass it resampled states.

    A lead of `scale` in `value` wins about three games in four. The search plays up to `horizon` more
    moves by `rank` before it trusts `value`. `greedy` averages over `guesses` resamples. `trust` is how
    much of a gap between two ranks the search expects to find real, and `beside` how much a rank counts
    where the move is also tried. `weights` is a file from `houserule train` in the game's folder, the default.
    If the ranking `is_convention` by which partners read each other, only the search goes by learned habits.
    No move has more `traits` than `most_traits`.
    """

    def __init__(
        self,
        scale: float = 5.0,
        horizon: int = 0,
        guesses: int = 1,
        trust: float = 1.0,
        network: Network | None = None,
        weights: str = "",
        beside: float = 1.0,
        is_convention: bool = False,
        dials: Sequence[str] = (),
        most_traits: int = 0,
    ) -> None:
        self.scale = scale
        self.horizon = horizon
        self.guesses = guesses
        self.trust = trust
        self.network = network
        self.weights = weights
        self.beside = beside
        self.is_convention = is_convention
        self.dials = list(dials)
        self.most_traits = most_traits

    def tuned(self, factors: list[float]) -> "Heuristic[S]":
        """A heuristic like this one, in which each of the constants that `dials` names is multiplied by its factor."""
        return self

    def value(self, state: S, seat: i64) -> float:
        """What the seat's position promises beyond its present score, in points."""
        return 0.0 if self.network is None else self.network.value(self.facts(state, seat))

    def facts(self, state: S, seat: i64) -> list[float]:
        """For the weights or the `network` to weigh: always as many numbers, each about 1 in size."""
        return []

    def patterns(self, state: S, seat: i64) -> list[int]:
        """The numbers of the patterns that the seat's position shows. Training finds each one's worth in points."""
        return []

    def rank(self, state: S, seat: i64, move: i64) -> float:
        """A quick guess at a legal move's merit, in points. A module's move may come here too."""
        return 0.0

    def ranks(self, state: S, seat: i64, moves: Moves) -> list[float]:
        """The `rank` of each listed move. Override it where the moves' ranks share costly work."""
        return [self.rank(state, seat, moves.at(index)) for index in range(moves.count)]

    def traits(self, state: S, seat: i64, move: i64) -> list[float]:
        """For training to correct a move's `rank` by: for each verb always as many numbers, each about 1 in size."""
        return []

    def imagine(self, state: S, seat: i64, rng: Rng) -> None:
        """Redraw, in a state just resampled for the seat, the secrets that others chose, by how likely each choice was."""

    def looks_ahead(self, state: S, seat: i64) -> bool:
        """Whether `greedy` also tries each move of this decision and adds the lead that it gives."""
        return True

    def shortlist(self, state: S, seat: i64, moves: Moves, merits: list[float]) -> list[int]:
        """The indices of the moves that the search should try, at least one. `merits` is what `greedy` thinks."""
        hopeless = max(merits) - 2.0 * self.scale
        return [index for index, merit in enumerate(merits) if merit > hopeless]

    def plays_on(self, start: S, state: S, seat: i64) -> bool:
        """Whether the seat's trial of a move in `start` should go on from `state`, if the `horizon` allows."""
        return True

    def search(self, state: S, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
        """A move by the game's own search, or NO_MOVE to leave this decision to the generic one.

        `spent(iterations)` is the share of the budget that is gone after so much work: stop at 1.
        """
        return NO_MOVE

    def leads(
        self, state: S, moves: Moves, rng: Rng, spent: Callable[[int], float], learned: Learned, window: float
    ) -> list[tuple[float, int]]:
        """A search of the game's own that can be analysed: each listed move's lead, and the iterations that it took.

        A lead more than `window` below the best may be too high, but stays below. Empty leaves it to the generic search.
        """
        return []
