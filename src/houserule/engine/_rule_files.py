"""Loads an operator's own files: a house rule in Python, or corrected component values in TOML."""

import hashlib
import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from houserule.engine._boxes import check_corrections, data_files
from houserule.engine._errors import HouseruleError, SetupError
from houserule.engine._house_rules import is_a_rule, read_house_rule
from houserule.engine._manifest import Game, Manifest
from houserule.engine._registry import game_info, installed_games, register, sheets_in, unregister
from houserule.engine._setup import make_setup
from houserule.engine._user_files import MAX_TOML, decode, parse_toml, read_bytes, unwrapped

_MAX_SOURCE = 1_000_000


def load_rule_file(path: os.PathLike[str] | str) -> Any:
    """Register a file's house rule or game, and return its `Manifest` or `Game`; of several, the first.

    A Python file is run, so load only what you trust.
    """
    path = Path(path)
    if not is_data(path):
        return _load_python(path)
    content = read_bytes(path, MAX_TOML, SetupError)
    values = {key.lower(): value for key, value in parse_toml(content, str(path)).items()}
    manifest = None if is_a_rule(values) else _corrections(path, values)
    try:
        if manifest:
            info = game_info(manifest.game)
            check_corrections(manifest, replace(info, modules=info.modules | {manifest.id: manifest}))
        manifest = manifest or read_house_rule(decode(content), _name(path))
    except Exception as error:
        raise SetupError("{path}: {cause}", path=path, cause=error) from error
    register(manifest)
    return manifest


def is_data(path: Path) -> bool:
    """Whether a rule file is TOML. An editor may have put .txt behind its name, or in place of its ending."""
    for ending in reversed(path.suffixes[-2:]):
        if ending.lower() in (".toml", ".py"):
            return ending.lower() == ".toml"
    return not re.search(r"(?m)^[ \t]*(from|import) ", source_of(path))


def source_of(path: Path) -> str:
    return unwrapped(decode(read_bytes(path, _MAX_SOURCE, SetupError))).replace("\u00a0", " ")


def _load_python(path: Path) -> Game | Manifest:
    file = _run(path)
    named = [item for name in ("GAME", "MODULE") if isinstance(item := vars(file).get(name), Game | Manifest)]
    items = [item for item in named if not isinstance(item, Game) or item.id not in installed_games()]
    sheets = [] if items else sheets_in(file)
    if not items and not sheets:
        raise SetupError(
            f"{path} has no MODULE = Manifest(...), and no class such as MyRule(HouseRule, game=…) or MyGame(Game, players=…). 'houserule new-rule' writes a file to start from."
        )
    try:
        for item in items or sheets:
            if isinstance(item, Game) and item.id in installed_games():
                raise SetupError(f"There is already a game named {item.id}; choose another name for the class.")
            register(item)
        for item in sheets:
            _compose_alone(item)
    except HouseruleError:
        for item in items or sheets:
            unregister(item)
        raise
    return (items or sheets)[0]


def _compose_alone(item: Game | Manifest) -> None:
    """So that a slip in a declaration is reported as the file is loaded."""
    if isinstance(item, Game):
        make_setup(item.id)
    else:
        needed = [need.partition("|")[0] for need in item.needs]
        with suppress(SetupError):  # it may fit only with settings or further modules
            make_setup(item.game, (item.players or game_info(item.game).players)[-1], [*needed, item.id])


def _run(path: Path) -> ModuleType:
    source = source_of(path)
    module = ModuleType(f"houserule_rule_{re.sub('[^a-zA-Z0-9]', '_', path.stem)}")
    module.__file__ = str(path.resolve())
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, module.__file__, "exec"), vars(module))
    except SyntaxError as error:
        raise SetupError(f"{path}, line {error.lineno or 1}: {error.msg}.") from error
    except Exception as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == module.__file__]
        cause = error if isinstance(error, HouseruleError) else f"{type(error).__name__}: {error}"
        raise SetupError(f"{path}, line {lines[-1] if lines else 1}: {cause}") from error
    return module


def _name(path: Path) -> str:
    return re.sub(r"(?i)\.toml$", "", path.stem)


def _corrections(path: Path, values: dict[str, Any]) -> Manifest:
    """A module that only changes data. Its revision is a digest of the values, so a record identifies them."""
    if "game" not in values:
        raise SetupError('{path} must name its game, as in game = "azul".', path=path)
    game = game_info(values.pop("game")).game
    title = str(values.pop("title", "")).strip() or _name(path)
    if values.keys() & {"players", "modules", "settings", "house_rules"}:
        raise SetupError(f"{path} has no [[clause]]. If it is a rule set, give it with --rules.")
    if not values:
        raise SetupError(
            "{path} corrects nothing. Its tables are named after the game's data files: {choices}.",
            path=path,
            choices=", ".join(data_files(game)),
        )
    digest = hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).digest()
    revision = int.from_bytes(digest[:8]) % 900_000_000 + 100_000_000
    return Manifest(
        id="-".join(re.findall("[a-z0-9]+", _name(path).lower())) or f"box-{revision}",
        game=game.id,
        title=title,
        summary="Component values as an owner of the box has corrected them.",
        source=path.name,
        make=game.module_class,
        revision=revision,
        oldest_revision=revision,
        data=values,
    )
