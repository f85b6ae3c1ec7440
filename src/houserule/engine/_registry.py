"""Finds games and modules, ours like anyone's, through entry points.

`houserule.games` maps a game's id to its `Game`. `houserule.modules` maps `game-id` or
`game-id.anything` to a `Manifest`, to a file with a `MODULE`, or to a package of such files. A class of
`houserule.rules` may stand for either.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from houserule.engine._errors import SetupError, nearest, shown
from houserule.engine._manifest import Bundle, Game, GameInfo, Manifest

_logger = logging.getLogger("houserule")
_added_games: dict[str, Game] = {}
_added_modules: dict[tuple[str, str], Manifest] = {}


def offered_by(item: Any) -> Any:
    """The game or the manifest that a class of `houserule.rules` stands for, if any; anything else as it is."""
    return item._offered() if isinstance(item, type) and hasattr(item, "_offered") else item


def sheets_in(file: ModuleType) -> list[Game | Manifest]:
    """What the classes of `houserule.rules` that a file defines stand for."""
    own = (each for each in vars(file).values() if isinstance(each, type) and each.__module__ == file.__name__)
    return [item for item in map(offered_by, own) if isinstance(item, Game | Manifest)]


def register(item: Game | Manifest | type) -> None:
    """Make a game or a module playable in this process. It replaces an earlier one registered so."""
    item = offered_by(item)
    if isinstance(item, Game):
        _added_games[item.id] = item
    elif not isinstance(item, Manifest):
        raise SetupError(f"{shown(item)} is no game and no house rule: its class must name the players, or the game.")
    else:
        info = game_info(item.game)
        if item.id in info.bundles or (item.id in info.modules and (item.game, item.id) not in _added_modules):
            raise SetupError(f"{info.title} already has a module or bundle named {item.id}; choose another id.")
        _added_modules[item.game, item.id] = item
    _load.cache_clear()


def unregister(item: Game | Manifest | type) -> None:
    """Take back a `register`."""
    item = offered_by(item)
    if isinstance(item, Game):
        _added_games.pop(item.id, None)
    elif isinstance(item, Manifest):
        _added_modules.pop((item.game, item.id), None)
    _load.cache_clear()


def games() -> dict[str, GameInfo]:
    """Every installed game, by id. One that fails to load is logged and left out."""
    found = {}
    for game_id in _game_ids():
        try:
            found[game_id] = _load(game_id)
        except Exception as error:
            _logger.warning("The game %s failed to load: %r", game_id, error)
    return found


def game_info(game_id: str) -> GameInfo:
    known = _game_ids()
    if not isinstance(game_id, str) or game_id.strip().lower() not in known:
        raise SetupError(
            "There is no game {game}; the nearest is {nearest}. The games are {choices}.",
            game=shown(game_id), nearest=nearest(str(game_id), known), choices=", ".join(known),
        )  # fmt: skip
    return _load(game_id.strip().lower())


@cache
def _entry_points(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=group)}


def installed_games() -> list[str]:
    return list(_entry_points("houserule.games"))


def _game_ids() -> list[str]:
    return sorted({*_entry_points("houserule.games"), *_added_games})


@cache
def _load(game_id: str) -> GameInfo:
    game: Game = _added_games.get(game_id) or offered_by(_entry_points("houserule.games")[game_id].load())
    found: list[Manifest | Bundle] = list(_added_modules.values())
    for name, point in _entry_points("houserule.modules").items():
        if name.partition(".")[0] == game_id:
            try:
                found += _offered(offered_by(point.load()))
            except Exception as error:
                _logger.warning("The modules at %s failed to load: %r", point.value, error)
    manifests = sorted(
        (item for item in found if isinstance(item, Manifest) and item.game == game_id),
        key=lambda manifest: (manifest.order, manifest.id),
    )
    bundles = {
        item.id: replace(item, modules=tuple(each.id for each in manifests if item.id in each.bundles))
        for item in found
        if isinstance(item, Bundle)
    }
    settings = [*game.settings, *(setting for manifest in manifests for setting in manifest.settings)]
    return GameInfo(game, {each.id: each for each in manifests}, bundles, {each.id: each for each in settings})


def _offered(source: Manifest | ModuleType) -> Iterator[Manifest | Bundle]:
    if isinstance(source, Manifest):
        yield source
        return
    yield from getattr(source, "BUNDLES", ())
    if hasattr(source, "MODULE"):
        yield source.MODULE
        return
    yield from (item for item in sheets_in(source) if isinstance(item, Manifest))
    # Listing sources, so that a deleted module is gone even if its compiled file is left.
    for folder in getattr(source, "__path__", ()):
        for path in sorted(Path(folder).iterdir()):
            if not path.name.startswith(("_", ".")) and (path.suffix == ".py" or (path / "__init__.py").exists()):
                yield from _offered(import_module(f"{source.__name__}.{path.stem}"))
