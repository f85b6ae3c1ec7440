"""What is in each box, for the rules page: the components of a game and of its modules, as a rule set has them."""

from collections.abc import Iterator, Mapping

from houserule.engine import Components, GameInfo, Manifest, Pen, Setup
from houserule.engine._setup import make_setup

_SETTING = "set."


def addressed(info: GameInfo, query: Mapping[str, str]) -> Setup:
    """The rule set that an address spells, as rule-set.js writes it."""
    players = query.get("players", "")
    return make_setup(
        info.id,
        int(players) if players in map(str, info.players) else info.players[-1],
        [module for module in query.get("modules", "").split(",") if module],
        {name.removeprefix(_SETTING): value for name, value in query.items() if name.startswith(_SETTING)},
    )


def components(chosen: Setup, lang: str) -> dict[str, list[Components]]:
    """By the id of the game or the module. A module that is switched off still follows the chosen corrections."""
    game = chosen.game
    found = {game.id: game.components(Pen(chosen, lang))} if game.components else {}
    for manifest in chosen.info.modules.values():
        if manifest.components:
            setup = chosen if manifest.id in chosen.modules else _alone(manifest, chosen)
            found[manifest.id] = manifest.components(Pen(setup, lang))
    return found


def _alone(manifest: Manifest, chosen: Setup) -> Setup:
    needed = [*_with_needs(manifest, chosen.info), *(each for each in chosen.manifests if each.data)]
    counts = set(chosen.info.players).intersection(*(each.players for each in needed if each.players))
    players = chosen.players if chosen.players in counts else max(counts)
    return make_setup(manifest.game, players, [each.id for each in needed])


def _with_needs(manifest: Manifest, info: GameInfo) -> Iterator[Manifest]:
    yield manifest
    for alternatives in manifest.needs:
        yield from _with_needs(info.modules[alternatives.partition("|")[0]], info)
