"""Many games stepped at once in compiled code, for self-play and for search."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from houserule import bots
from houserule.adapters._core.positions import Position, listed_past
from houserule.adapters._core.tables import TERMINATED, TRUNCATED, Tables
from houserule.adapters._encoding import Encoding, encoding, payoff
from houserule.adapters._extra import needs_rl
from houserule.engine import CHANCE, NO_MOVE, HouseruleError, IllegalMove, RecordError, Rng, Runner, SetupError, State
from houserule.engine._core.notation import text_of
from houserule.engine._errors import shown
from houserule.engine._match import seed_key
from houserule.engine._record_text import write_record
from houserule.engine._refusals import fault, mover_name
from houserule.engine._setup import make_setup

with needs_rl():
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["BatchedEnv", "Position", "Step"]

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
    """`games` games of one rule set. Each step plays one move in each, for whichever seat is to move there.

    `opponents` maps seats to our bots, such as {1: "greedy"}, whose moves are then played within each step.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        modules: Iterable[str] | None = (),
        settings: Mapping[str, object] | None = None,
        *,
        games: int = 256,
        reward: str = "win",
        opponents: Mapping[int, str] | None = None,
    ) -> None:
        self._setup = make_setup(game, players, modules, settings)
        payoff(self._setup, reward)
        self._reward = reward
        self._opponents = {seat: self._opponent(seat, spec) for seat, spec in (opponents or {}).items()}
        if len(self._opponents) == self._setup.players:
            raise SetupError("Leave at least one seat without an opponent.")
        self.encoding: Encoding = encoding(self._setup)
        self.games: int = self._checked_size(games)
        self._seeds: Rng = Rng(seed_key(None))
        self._tables: Tables | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Start every game anew. Later resets follow from a seed."""
        if seed is not None:
            self._seeds = Rng(seed_key(seed))
        tables = self._new_tables(self.games)
        try:
            tables.deal()
            tables.show()
        except Exception as error:
            raise fault(self._setup, error) from error
        self._tables = tables
        return self._read(tables)

    def step(self, actions: ArrayLike) -> Step:
        """If any action is illegal, raise `IllegalMove` and play none."""
        tables = self._started()
        _choose(tables, actions)
        self._tables = None  # for good, if a rule fails half way
        self._step(tables, restarts=True)
        self._tables = tables
        return self._read(tables)

    def clone(self) -> "BatchedEnv":
        """An environment of its own, which goes on just as this one would."""
        return copy.copy(self)

    def positions(self) -> list[Position]:
        """Each game as it stands, to `restore` or to `step_from`."""
        return [self._started().position(game) for game in range(self.games)]

    def restore(self, positions: Sequence[Position], games: Iterable[int] | None = None) -> Step:
        """Put a position into each game, or into each of `games`. The same actions then bring the same luck again."""
        places = [self._checked_game(game) for game in (range(self.games) if games is None else games)]
        if len(places) != len(self._checked(positions)):
            raise SetupError(f"There are {len(positions)} positions for {len(places)} games.")
        tables = self._new_tables(self.games) if self._tables is None and games is None else self._started()
        for game, position in zip(places, positions, strict=True):
            tables.put(game, position, position._key)
        tables.show()
        self._tables = tables
        return self._read(tables)

    def step_from(self, positions: Sequence[Position], actions: ArrayLike) -> tuple[list[Position], Step]:
        """Play an action in each of any number of positions, with fresh luck. The running games stay as they are.

        A game that ends stays ended: its seat is -1, and its mask is empty.
        """
        tables = self._new_tables(self._checked_size(len(self._checked(positions))))
        for game, position in enumerate(positions):
            tables.put(game, position, self._seeds.next())
        tables.show()
        _choose(tables, actions)
        self._step(tables, restarts=False)
        return [tables.position(game) for game in range(len(positions))], self._read(tables)

    def resample(self, positions: Sequence[Position]) -> list[Position]:
        """The positions with all that their movers do not know drawn anew, so that a search from them cannot cheat."""
        runner, seeds = Runner(self._setup.rules), self._seeds
        guesses = (runner.resample(each._state, each._state.mover, seeds) for each in self._checked(positions))
        return [Position(runner.rules, guess, None, seeds.next()) for guess in guesses]

    def record(self, game: int, *, finished: bool = False) -> str:
        """The record of a game so far, or of the one that `finished` last in its place."""
        past = listed_past(self._started().past(self._checked_game(game), finished))
        if not past:
            raise RecordError("That game has no record: it has not been played, or its past was made up by resample.")
        runner, lines = Runner(self._setup.rules), []
        state = runner.start()

        def play(move: int) -> None:
            lines.append(f"{mover_name(state.mover)} {text_of(runner.rules, move, state.details)}")
            runner.play(state, state.mover, move)
            state.details = []

        for move, key in past:
            if move != NO_MOVE:
                play(move)
            luck = Rng(key)
            while state.mover == CHANCE:
                play(runner.random_move(state, CHANCE, luck))
        return write_record(self._setup, lines)

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return _view(self._started().random_actions(), np.int64).copy()

    def __getstate__(self) -> dict[str, Any]:
        tables = self._tables and (self.positions(), self._tables.rng.key)
        return vars(self) | {"_seeds": self._seeds.key, "_tables": tables}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _seeds=Rng(0), _tables=None)
        if state["_tables"]:
            self.restore(state["_tables"][0])
            self._started().rng.key = state["_tables"][1]
        self._seeds.key = state["_seeds"]

    def _opponent(self, seat: int, spec: str) -> bots.Entrant:
        if seat not in range(self._setup.players):
            raise SetupError(f"There is no seat {shown(seat)}; they run from 0 to {self._setup.players - 1}.")
        found = bots.entrant(spec)
        found.check(self._setup.game.id)
        if not found.built_in:
            raise SetupError(f"A batch seats only our own bots, not {found.label}.")
        return found

    def _new_tables(self, count: int) -> Tables:
        opponents: dict[int, Any] = {int(seat): partial(_move, each.bot()) for seat, each in self._opponents.items()}
        earned = payoff(self._setup, self._reward)
        return Tables(self._setup.rules, self.encoding._observer, earned, opponents, count, self._seeds.next())

    def _step(self, tables: Tables, restarts: bool) -> None:
        try:
            tables.step(restarts)
        except Exception as error:
            raise fault(self._setup, error) from error

    def _checked_size(self, games: int) -> int:
        most = MAX_BYTES // (8 * self.encoding.size + self.encoding.actions)
        if not (isinstance(games, int | np.integer) and 1 <= games <= most):
            raise SetupError(f"A batch of these rules has from 1 to {most:,} games, not {shown(games)}.")
        return int(games)

    def _checked_game(self, game: int) -> int:
        if not (isinstance(game, int | np.integer) and 0 <= game < self.games):
            raise SetupError(f"There is no game {shown(game)}; they run from 0 to {self.games - 1}.")
        return int(game)

    def _checked(self, positions: Sequence[Position]) -> Sequence[Position]:
        rules = self._setup.rules
        for each in positions:
            if not isinstance(each, Position) or (each._rules is not rules and each._rules.setup != self._setup):
                raise SetupError("A position must come from a batch with the same rules.")
            if each._state.over or each._state.mover in self._opponents:
                raise IllegalMove("In one of the positions the game is over, or an opponent is to move.")
        return positions

    def _started(self) -> Tables:
        if self._tables is None:
            raise HouseruleError("No games are running; call reset.")
        return self._tables

    def _read(self, tables: Tables) -> Step:
        """Copies, so that a caller may keep a step."""
        count, games = tables.observations.count, len(tables.seats)
        self.encoding._check_size(count, games)
        endings = _view(tables.endings, np.int64)
        winners = _view(tables.winners, np.int64)[:, None] >> np.arange(self._setup.players) & 1
        return Step(
            _view(tables.observations.values, np.int64)[:count].astype(np.float32).reshape(games, -1),
            _view(tables.masks, np.bool_).reshape(games, -1).copy(),
            _view(tables.seats, np.int64).copy(),
            _view(tables.rewards, np.float64).astype(np.float32).reshape(games, -1),
            endings == TERMINATED,
            endings == TRUNCATED,
            winners.astype(np.bool_),
        )


def _choose(tables: Tables, actions: ArrayLike) -> None:
    given, games = np.asarray(actions), len(tables.seats)
    if given.shape != (games,) or given.dtype.kind not in "iu":
        raise IllegalMove(f"A step takes {games} whole numbers, not {given.dtype} of shape {given.shape}.")
    refused = tables.choose(vec[i64](given.astype(np.int64).tolist()))
    if refused >= 0:
        raise IllegalMove(f"The action {given[refused]} is not legal in game {refused}; the masks say which are.")


def _move(bot: bots.Bot, runner: Runner, state: State, seat: int, key: int) -> int:
    """Its randomness comes from the game's, so that a restored game repeats."""
    bot._rng.key = key
    return bot.move(runner, state, seat)


def _view(buffer: Any, dtype: type[np.generic]) -> NDArray[Any]:
    return np.frombuffer(buffer, dtype)
