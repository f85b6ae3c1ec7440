"""Many games stepped at once in compiled code, for self-play."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from houserule.adapters._core.tables import TERMINATED, TRUNCATED, Tables
from houserule.adapters._encoding import Encoding, encoding, payoff
from houserule.adapters._extra import needs_rl
from houserule.engine import HouseruleError, IllegalMove, Rng, SetupError
from houserule.engine._errors import shown
from houserule.engine._match import seed_key
from houserule.engine._refusals import fault
from houserule.engine._setup import make_setup

with needs_rl():
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["BatchedEnv", "Step"]

MAX_BYTES = 2**31  # of one step's observations and masks


class Step(NamedTuple):
    """A row for each game. Where a game has just ended, the first three describe the one that follows it."""

    observations: NDArray[np.float32]  # of the seat that is to move
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]  # a column for each seat
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    winners: NDArray[np.bool_]  # a column for each seat


class BatchedEnv:
    """`games` games of one rule set. Each step plays one move in each, for whichever seat is to move there."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        modules: Iterable[str] | None = (),
        settings: Mapping[str, object] | None = None,
        *,
        games: int = 256,
        reward: str = "win",
    ) -> None:
        self._setup = make_setup(game, players, modules, settings)
        self._payoff = payoff(self._setup, reward)
        self.encoding: Encoding = encoding(self._setup)
        most = MAX_BYTES // (8 * self.encoding.size + self.encoding.actions)
        if not (isinstance(games, int | np.integer) and 1 <= games <= most):
            raise SetupError(f"A batch of these rules has from 1 to {most:,} games, not {shown(games)}.")
        self.games: int = int(games)
        self._seeds: Rng = Rng(seed_key(None))
        self._tables: Tables | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Start every game anew. Later resets follow from a seed."""
        if seed is not None:
            self._seeds = Rng(seed_key(seed))
        try:
            self._tables = Tables(
                self._setup.rules, self.encoding._observer, self._payoff, self.games, self._seeds.next()
            )
        except Exception as error:
            raise fault(self._setup, error) from error
        return self._read(self._tables)

    def step(self, actions: ArrayLike) -> Step:
        """If any action is illegal, raise `IllegalMove` and play none."""
        tables, given = self._started(), np.asarray(actions)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"A step takes {self.games} whole numbers, not {given.dtype} of shape {given.shape}.")
        refused = tables.choose(vec[i64](given.astype(np.int64).tolist()))
        if refused >= 0:
            raise IllegalMove(f"The action {given[refused]} is not legal in game {refused}; the masks say which are.")
        try:
            tables.step()
        except Exception as error:
            self._tables = None
            raise fault(self._setup, error) from error
        return self._read(tables)

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return _view(self._started().random_actions(), np.int64).copy()

    def _started(self) -> Tables:
        if self._tables is None:
            raise HouseruleError("No games are running; call reset.")
        return self._tables

    def _read(self, tables: Tables) -> Step:
        """Copies, so that a caller may keep a step."""
        count = tables.observations.count
        self.encoding._check_size(count, self.games)
        endings = _view(tables.endings, np.int64)
        winners = _view(tables.winners, np.int64)[:, None] >> np.arange(self._setup.players) & 1
        return Step(
            _view(tables.observations.values, np.int64)[:count].astype(np.float32).reshape(self.games, -1),
            _view(tables.masks, np.bool_).reshape(self.games, -1).copy(),
            _view(tables.seats, np.int64).copy(),
            _view(tables.rewards, np.float64).astype(np.float32).reshape(self.games, -1),
            endings == TERMINATED,
            endings == TRUNCATED,
            winners.astype(np.bool_),
        )


def _view(buffer: Any, dtype: type[np.generic]) -> NDArray[Any]:
    return np.frombuffer(buffer, dtype)
