"""How far each number of an observation ranges in random games."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.observer import Observer
from houserule.engine import Features, Rng, Rules, Runner

_MOVES: Final = 5000  # and then to the end of that game, but for at most as many again
_MOST_GAMES: Final = 200


def ranges(rules: Rules[Any], size: i64) -> list[tuple[int, int]]:
    """The least and the most. The same rules always give the same."""
    runner, observer, features, rng = Runner(rules), Observer(rules), Features(), Rng(0)
    lows, highs = vec[i64]([0] * int(size)), vec[i64]([0] * int(size))
    moves: i64 = 0
    for _game in range(i64(_MOST_GAMES)):
        state = runner.start()
        while moves < 2 * _MOVES:
            runner.roll(state, rng)
            if moves % 3 == 0 or state.over:
                features.clear()
                observer.write(state, moves % state.players if state.over else state.mover, features)
                for cell in range(min(size, features.count)):
                    lows[cell] = min(lows[cell], features.values[cell])
                    highs[cell] = max(highs[cell], features.values[cell])
            if state.over:
                break
            runner.play(state, state.mover, runner.random_move(state, state.mover, rng))
            moves += 1
        if moves >= _MOVES:
            break
    return [(lows[cell], highs[cell]) for cell in range(size)]
