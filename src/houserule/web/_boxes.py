"""What is in each box: the modules, for the new-table page, and the components, for the rules page."""

from collections.abc import Iterator, Mapping

from houserule.engine import N_, Bundle, Components, GameInfo, Manifest, Pen, Setup
from houserule.engine._setup import make_setup

_SETTING = "set."
_NO_BOX = N_("Other options")


def boxes(info: GameInfo) -> dict[str, list[Bundle | Manifest]]:
    """The switches by their box's name. The expansions that have a sheet of their own come first, under no name."""
    bundles = [bundle for bundle in info.bundles.values() if bundle.modules and not bundle.ready]
    bundled = {module for bundle in bundles for module in bundle.modules}
    found: dict[str, list[Bundle | Manifest]] = {"": []}
    parts: list[Bundle | Manifest] = [*bundles, *(each for each in info.modules.values() if each.id not in bundled)]
    for part in parts:
        members = [info.modules[each] for each in part.modules] if isinstance(part, Bundle) else [part]
        has_sheet = any(
            rule.tag == "sheet" for rules in (part.rules, *(each.rules for each in members)) for rule in rules
        )
        found.setdefault("" if has_sheet and not members[0].box else members[0].box or _NO_BOX, []).append(part)
    return dict(sorted(found.items(), key=lambda box: box[0] == _NO_BOX))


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
