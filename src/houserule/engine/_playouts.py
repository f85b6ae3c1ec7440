"""Many random games, played without leaving compiled code."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral

from houserule.engine._core import runner
from houserule.engine._core.rng import Rng
from houserule.engine._errors import SetupError, shown
from houserule.engine._match import seed_key
from houserule.engine._refusals import fault
from houserule.engine._setup import make_setup

COMPILED = not runner.__file__.endswith(".py")
_BATCH = 1000  # compiled code cannot be interrupted, so return to Python now and then


@dataclass(frozen=True)
class Playouts:
    """`moves` counts the players' moves; `wins` is by seat, with shared wins split."""

    games: int
    moves: int
    wins: tuple[float, ...]


def playouts(
    game: str,
    players: int | None = None,
    modules: Iterable[str] | None = (),
    settings: Mapping[str, object] | None = None,
    games: int = 1000,
    seed: int | None = None,
) -> Playouts:
    """Play uniformly random games."""
    setup = make_setup(game, players, modules, settings)
    if not isinstance(games, Integral) or games < 0:
        raise SetupError("The number of games is a whole number from 0 up, not {value}.", value=shown(games))
    rng = Rng(seed_key(seed))
    moves, wins = 0, [0.0] * setup.players
    for done in range(0, games, _BATCH):
        try:
            more_moves, more_wins = runner.play_many(setup.rules, min(_BATCH, games - done), rng)
        except Exception as error:
            raise fault(setup, error) from error
        moves += more_moves
        wins = [so_far + more for so_far, more in zip(wins, more_wins, strict=True)]
    return Playouts(games, moves, tuple(wins))
