"""The rule sets that the kit covers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, cycle

from houserule.engine import GameInfo, Setup, SetupError
from houserule.engine._registry import game_info
from houserule.engine._setup import make_setup


def rule_sets(game: str, *, always: Sequence[str] = (), pairs: bool = True) -> list[Setup]:
    """Every player count with no module, each alone, each pair, each bundle and all; `always` joins each set.

    A module brings along what it needs, and a set that the rules refuse is left out.
    """
    info = game_info(game)
    others = [module for module in info.modules if module not in always]
    sets = [[], *([name] for name in (*others, *info.bundles)), *(combinations(others, 2) if pairs else ())]
    found = []
    for players in info.players:
        found += [_playable(info, players, [*always, *modules]) for modules in sets]
        found += [_as_many_as_fit(info, players, always, order) for order in (others, others[::-1])]
    return [setup for setup in dict.fromkeys(found) if setup]


def cover(game: str, *, always: Sequence[str] = ()) -> Iterator[Setup]:
    """A few rule sets: the smallest, then full ones until each module, the most players and the fewest have had one."""
    info = game_info(game)
    counts = [players for players in info.players if _playable(info, players, list(always))]
    if counts:
        yield from filter(None, [_playable(info, counts[0], list(always))])
    missing = [module for module in info.modules if module not in always]
    for turn, players in zip(range(2 * len(counts)), cycle([*counts[-1:], *counts[:-1]]), strict=False):
        setup = _as_many_as_fit(info, players, always, dict.fromkeys([*missing, *info.modules]))
        if setup and (turn < min(2, len(counts)) or set(missing) & set(setup.modules)):
            missing = [module for module in missing if module not in setup.modules]
            yield setup
        if turn >= 1 and not missing:
            return


def sample(game: str, *, always: Sequence[str] = ()) -> Iterator[Setup]:
    """The cover, and then each module alone, at one player count after another. Each is composed when it is asked for."""
    info = game_info(game)
    yield from cover(game, always=always)
    for shift in range(len(info.players)):
        for number, modules in enumerate([[], *([name] for name in (*info.bundles, *info.modules))]):
            players = info.players[(number + shift + 1) % len(info.players)]
            yield from filter(None, [_playable(info, players, [*always, *modules])])


def _playable(info: GameInfo, players: int, modules: list[str]) -> Setup | None:
    for name in modules:  # it grows while we go, so needs of needs are met too
        for needed in info.modules[name].needs if name in info.modules else ():
            if not set(needed.split("|")) & set(modules):
                modules.append(needed.split("|")[0])
    try:
        return make_setup(info.id, players, modules)
    except SetupError:
        return None


def _as_many_as_fit(info: GameInfo, players: int, always: Sequence[str], modules: Iterable[str]) -> Setup | None:
    modules = list(modules)
    fitting = [name for name in modules if players in (info.modules[name].players or info.players)]
    if setup := _playable(info, players, [*always, *fitting]):
        return setup
    setup = _playable(info, players, list(always))
    for module in modules if setup else ():
        assert setup
        setup = _playable(info, players, [*setup.modules, module]) or setup
    return setup
