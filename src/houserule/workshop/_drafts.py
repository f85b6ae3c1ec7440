"""A rule while it is being written: its text, its sentences or its fault, and what fits each clause."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from houserule.engine import Manifest, SetupError
from houserule.engine._registry import game_info
from houserule.workshop import _format
from houserule.workshop._choices import Data, choices
from houserule.workshop._module import manifest, needed_modules


def tidied(text: str | bytes) -> Data:
    """A rule file as plain data in one spelling, with the modules whose words it uses."""
    rule = _format.checked(_format.from_text(text))
    rule.modules = needed_modules(rule, game_info(rule.game))
    return rule.model_dump(by_alias=True, exclude_defaults=True)


def draft(rule: Mapping[str, Any], lang: str) -> Data:
    """Only a rule that is not even shaped like one is refused. Any other fault is its `problem`."""
    text = _format.to_text(rule)
    _format.from_text(text)  # for its size
    if isinstance(rule.get("clause"), dict):  # as a file may have its only one
        rule = {**rule, "clause": [rule["clause"]]}
    clauses = rule.get("clause", [])
    if (
        not isinstance(clauses, list)
        or len(clauses) > _format.MAX_CLAUSES
        or not all(isinstance(each, dict) for each in clauses)
    ):
        _format.checked(rule)
    info = game_info(rule.get("game", ""))
    found: Data = {"text": text, "choices": [None] * len(clauses), "made": None, "problem": None}
    for number in range(len(clauses)):
        with suppress(SetupError):
            found["choices"][number] = choices(rule, number + 1, lang)
    try:
        found["made"] = _made(manifest(text), lang)
    except SetupError as error:
        found["problem"] = {"text": info.voice(lang).error(error), "clause": error.values.get("number")}
    return found


def _made(module: Manifest, lang: str) -> Data:
    info = game_info(module.game)
    voice = info.voice(lang)
    voice.learn(module.translations)
    counts = [info.modules[needed].players for needed in module.needs if info.modules[needed].players]
    return {
        "id": module.id,
        "title": module.title,
        "sentences": [voice.say(rule.text) for rule in module.rules],
        "players": sorted(set(info.players).intersection(*counts)),
        "settings": [
            {key: vars(each)[key] for key in ("id", "title", "default", "low", "high")} for each in module.settings
        ],
    }
