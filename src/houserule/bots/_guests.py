"""Other people's bots, which need only a `choose` method."""

from collections.abc import Callable
from typing import Any, Protocol

from houserule.bots._bots import Bot, require_turn
from houserule.engine import Runner, SetupError, State
from houserule.engine._core.journal import AUTO, Journal
from houserule.engine._core.notation import readings
from houserule.engine._core.streams import Streams
from houserule.engine._match import Match


class Chooser(Protocol):
    def choose(self, match: Match, seat: int) -> str: ...


def declared_games(bot: object) -> tuple[str, ...]:
    """A class's or an object's `games`. None stands for all."""
    games = getattr(bot, "games", None) or ()
    return (games,) if isinstance(games, str) else tuple(games)


def require_game(name: str, games: tuple[str, ...], game: str) -> None:
    if games and game not in games:
        raise SetupError(f"The bot {name} plays only {', '.join(games)}, not {game}.")


def make_guest(name: str, make: Callable[..., Chooser], seed: int | None, options: dict[str, Any]) -> Bot:
    try:
        return Guest(name, make(seed=seed, **options), seed)
    except Exception as error:
        raise SetupError("The bot {name} could not be made: {cause}", name=name, cause=repr(error)) from error


class Guest(Bot):
    """Hands the chooser only resampled matches, and checks its answers."""

    def __init__(self, name: str, chooser: Chooser, seed: int | None) -> None:
        super().__init__(seed)
        self._name = name
        self._chooser = chooser

    def choose(self, match: Match, seat: int) -> str:
        require_turn(match, seat)
        require_game(self._name, declared_games(self._chooser), match.setup.game.id)
        move = self._chooser.choose(match.resample(seat, self._rng.next()), seat)
        match.check(seat, move)
        return move

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        streams = Streams(runner.rules, self._rng.next())
        text = self.choose(Match(runner.rules.setup, Journal(runner, guess, AUTO, streams)), seat)
        return next(move for move in readings(runner.rules, text, []) if runner.allows(guess, seat, move))
