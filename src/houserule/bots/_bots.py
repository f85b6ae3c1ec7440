"""The built-in bots."""

from houserule.bots._core.greedy import greedy_move
from houserule.engine import IllegalMove, Rng, Runner, SetupError, State
from houserule.engine._core.notation import text_of
from houserule.engine._errors import nearest, shown
from houserule.engine._match import Match, seed_key


class Bot:
    """Chooses moves. The same seed gives the same choices in the same situations."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Rng(seed_key(seed))

    def choose(self, match: Match, seat: int) -> str:
        if seat < 0 or seat not in match.to_act:
            raise IllegalMove("Seat {seat} has no move to choose now.", seat=shown(seat))
        runner = Runner(match.setup.rules)
        return text_of(runner.rules, self._move(runner, runner.resample(match.state, seat, self._rng), seat), [])

    def _move(self, runner: Runner, state: State, seat: int) -> int:
        raise NotImplementedError


class _Random(Bot):
    def _move(self, runner: Runner, state: State, seat: int) -> int:
        return runner.random_move(state, seat, self._rng)


class _Greedy(Bot):
    def _move(self, runner: Runner, state: State, seat: int) -> int:
        return greedy_move(runner, state, seat, self._rng)


_BOTS = {"random": _Random, "greedy": _Greedy}


def bot(name: str, seed: int | None = None) -> Bot:
    if name not in _BOTS:
        raise SetupError(
            "There is no bot {name}; the nearest is {nearest}.", name=shown(name), nearest=nearest(name, _BOTS)
        )
    return _BOTS[name](seed)
