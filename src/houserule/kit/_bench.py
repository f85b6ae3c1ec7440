"""Speed and memory. Rates are by CPU time, in short turns with the yardstick, so that a busy machine slows both."""

import random
import tracemalloc
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from statistics import median
from time import process_time

from houserule.engine import Runner
from houserule.engine._match import Match, new
from houserule.engine._playouts import playouts
from houserule.engine._registry import game_info

_TURNS = 7
_COPIES = 200


@dataclass(frozen=True)
class Row:
    game: str
    players: int
    modules: tuple[str, ...]
    playout_rate: float
    yardstick_rate: float | None
    ratio: float | None
    python_rate: float
    copy_in_moves: float
    match_bytes: int
    share_of_base: float | None = None  # the playout rate, over that of the game without modules


def cases(game: str, also: Sequence[str] = ()) -> list[tuple[str, int, tuple[str, ...]]]:
    """The game at its usual table, without and with its sheet, and with each of these modules that it has."""
    info = game_info(game)
    sheets = [part.id for part in info.modules.values() if any(rule.tag == "sheet" for rule in part.rules)]
    modules = tuple(name for name, bundle in info.bundles.items() if not bundle.ready)[:1] or tuple(sheets[:1])
    players = info.game.usual_players or min(info.players, key=lambda players: abs(players - 4))
    others = [(name,) for name in also if name in info.modules or name in info.bundles]
    return [(info.id, players, chosen) for chosen in dict.fromkeys([(), modules, *others])]


def has_yardstick() -> bool:
    return find_spec("pyspiel") is not None


def _rate(work: Callable[[], int], seconds: float) -> float:
    done, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        done += work()
    return done / spent


def _hearts() -> Callable[[], int]:
    game, choose = import_module("pyspiel").load_game("hearts"), random.Random(1).choice

    def play() -> int:
        steps = 0
        for _ in range(10):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
                steps += 1
        return steps

    return play


def _played_from_python(match: Match, choose: Callable[[list[str]], str], most: int = 10**9) -> int:
    moves = 0
    while not match.over and moves < most:
        seat = match.to_act[0]
        match.play(seat, choose(match.legal(seat)))
        moves += 1
    return moves


def _playouts(game: str, players: int, modules: tuple[str, ...], turn: float) -> Callable[[], int]:
    """A batch of games that takes about half a turn."""
    playouts(game, players, modules, games=1, seed=0)  # composing the rules is not measured
    seeds, games_a_second = count(), _rate(lambda: playouts(game, players, modules, games=3, seed=0).games, turn)
    batch = max(1, int(games_a_second * turn / 2))
    return lambda: playouts(game, players, modules, games=batch, seed=next(seeds)).moves


def measure(game: str, players: int, modules: tuple[str, ...], seconds: float) -> Row:
    seeds, choose, turn = count(), random.Random(1).choice, seconds / _TURNS
    play, base = (_playouts(game, players, chosen, turn) for chosen in (modules, ()))
    hearts = _hearts() if has_yardstick() else None
    ours, theirs, bases = [], [], []
    for _ in range(_TURNS):
        ours.append(_rate(play, turn))
        if modules:
            bases.append(_rate(base, turn))
        if hearts:
            theirs.append(_rate(hearts, turn))
    python_rate = _rate(lambda: _played_from_python(new(game, players, modules, seed=next(seeds)), choose), seconds / 2)
    late = new(game, players, modules, seed=1)
    length = _played_from_python(late.copy(), random.Random(2).choice)
    _played_from_python(late, random.Random(2).choice, length * 9 // 10)
    return Row(
        game,
        players,
        modules,
        playout_rate=median(ours),
        yardstick_rate=median(theirs) if theirs else None,
        ratio=median(our / their for our, their in zip(ours, theirs, strict=True)) if theirs else None,
        python_rate=python_rate,
        copy_in_moves=median(ours) / _rate(_copier(late), turn),
        match_bytes=_size(late),
        share_of_base=median(our / their for our, their in zip(ours, bases, strict=True)) if bases else None,
    )


def _copier(match: Match) -> Callable[[], int]:
    """The copy that a search makes: the state, without history or log. The time includes the call from Python."""
    copy, state = Runner(match.setup.rules).copy, match.state

    def work() -> int:
        for _ in range(_COPIES):
            copy(state)
        return _COPIES

    return work


def _size(match: Match) -> int:
    """What one more match takes, apart from its history and log, which copies share."""
    tracemalloc.start()
    copies = [match.copy() for _ in range(_COPIES)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size // len(copies)
