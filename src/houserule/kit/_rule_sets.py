"""The rule sets that the kit covers."""

from collections.abc import Iterable, Sequence
from itertools import combinations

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
    setup = _playable(info, players, list(always))
    for module in modules if setup else ():
        assert setup
        setup = _playable(info, players, [*setup.modules, module]) or setup
    return setup
