"""A rule set as a small TOML file that a group can share."""

import json
import os
import re
from typing import Any

from houserule.engine._errors import SetupError, nearest, shown
from houserule.engine._house_rules import is_a_rule, read_house_rule
from houserule.engine._setup import Setup, make_setup
from houserule.engine._user_files import MAX_TOML, parse_toml, read_bytes

_KEYS = ("game", "players", "modules", "settings", "house_rules")


def read_rule_set(source: str | bytes | os.PathLike[str]) -> dict[str, Any]:
    """The checked arguments for `new`, from a rule set's text or path. `players` may be None.

    A house rule's file counts as the rule set with only that rule.
    """
    if isinstance(source, os.PathLike):
        content: str | bytes = read_bytes(source, MAX_TOML, SetupError)
        table = parse_toml(content, os.fspath(source))
    else:
        table = parse_toml(content := source, "The rule set")
    if is_a_rule(table):
        rule = read_house_rule(content)
        table = {"game": rule.game, "house_rules": [rule.text]}
    table = {key.strip().lower(): value for key, value in table.items()}
    for key in table:
        if key not in _KEYS:
            raise SetupError(
                "A rule set has no key {name}; the nearest is {nearest}.", name=shown(key), nearest=nearest(key, _KEYS)
            )
    if "game" not in table:
        raise SetupError('A rule set names its game, as in game = "azul".')
    players, modules, settings = table.get("players"), table.get("modules", []), table.get("settings", {})
    choice = {
        "game": table["game"],
        "players": int(players) if isinstance(players, str) and re.fullmatch(" *[0-9]{1,9} *", players) else players,
        "modules": modules.replace(",", " ").split() if isinstance(modules, str) else modules,
        "settings": _flattened(settings) if isinstance(settings, dict) else settings,
        **({"house_rules": table["house_rules"]} if "house_rules" in table else {}),
    }
    return choice | {"game": make_setup(**choice).game.id}


def _flattened(settings: dict[str, Any]) -> dict[str, Any]:
    """TOML reads `double-score.first` as a table within a table."""
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        flat |= {f"{name}.{key}": item for key, item in value.items()} if isinstance(value, dict) else {name: value}
    return flat


def write_rule_set(setup: Setup) -> str:
    """A match's `setup` as TOML."""
    lines = [
        f"game = {json.dumps(setup.game.id)}",
        f"players = {setup.players}",
        f"modules = {json.dumps(setup.modules)}",
    ]
    if setup.house_rules:
        lines.append(f"house_rules = {json.dumps(setup.house_rules, ensure_ascii=False)}")
    if setup.given:
        lines += ["", "[settings]", *(f"{name} = {json.dumps(value)}" for name, value in setup.given)]
    return "\n".join(lines) + "\n"
