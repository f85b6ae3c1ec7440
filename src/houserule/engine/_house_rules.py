"""House rules that are data. They belong to one rule set, and are never registered for anyone else."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from houserule.engine._errors import SetupError, shown
from houserule.engine._manifest import GameInfo, Manifest

MOST_RULES = 8


def is_a_rule(keys: Iterable[str]) -> bool:
    """Whether a TOML file with these keys is a house rule, and not a rule set or only corrected values."""
    return any(key.lower() in ("clause", "clauses", "card", "counters") for key in keys)


def read_house_rule(text: str | bytes, id: str = "") -> Manifest:
    # The workshop stands on the engine, and is loaded only once such a rule is met.
    return import_module("houserule.workshop").manifest(text, id)  # type: ignore[no-any-return]


def with_house_rules(info: GameInfo, texts: Iterable[str] | None) -> tuple[GameInfo, list[str]]:
    """The game with these rules among its modules, and the ids of those and of the modules that they need."""
    if not texts:
        return info, []
    given = (texts,) if isinstance(texts, str) or not isinstance(texts, Iterable) else tuple(texts)
    if len(given) > MOST_RULES:
        raise SetupError("A game takes at most {limit} house rules.", limit=MOST_RULES)
    for text in given:
        if not isinstance(text, str):
            raise SetupError("A house rule is the text of a TOML file, not {value}.", value=shown(text))
    return _extended(info, given)


@lru_cache(maxsize=64)
def _extended(info: GameInfo, texts: tuple[str, ...]) -> tuple[GameInfo, list[str]]:
    own: dict[str, Manifest] = {}
    for rule in map(read_house_rule, texts):
        if rule.game != info.id:
            raise SetupError("The house rule {title} is for another game.", title=shown(rule.title))
        if own.setdefault(rule.id, rule).text != rule.text:
            raise SetupError("Two house rules are both called {title}.", title=shown(rule.title))
    ids = [*own, *(needed for rule in own.values() for needed in rule.needs)]
    if all(id in info.modules and info.modules[id].text == rule.text for id, rule in own.items()):
        return info, ids
    modules = dict(sorted((info.modules | own).items(), key=lambda item: (item[1].order, item[0])))
    settings = [*info.game.settings, *(setting for manifest in modules.values() for setting in manifest.settings)]
    return replace(info, modules=modules, settings={setting.id: setting for setting in settings}), ids
