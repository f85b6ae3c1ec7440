"""Programs know a game, a rule, a setting or a bot by its id. Players are told its title."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import houserule
from houserule import Match
from houserule.engine import Choice, HouseruleError, Setting, SetupError, Voice
from houserule.engine._record_text import read_settings
from houserule.engine._settings import SettingValue, setting_text
from houserule.server._config import RuleSet
from houserule.server._tables.model import Table

_HOLDING_IDS = ("name", "module", "other", "setting")


def voice_of(game: str, lang: str) -> Voice:
    """With the game's own catalogue, if it is installed."""
    info = houserule.games().get(game)
    return Voice(lang, folder=info.game.folder if info else None)


def game_title(game: str, lang: str) -> str:
    return title_of(game, game, voice_of(game, lang))


def bot_title(bot: str, voice: Voice) -> str:
    return title_of(bot, "", voice)


def title_of(name: str, game: str, voice: Voice) -> str:
    info = houserule.games().get(game)
    kinds: list[Any] = [{game: info}, info.modules, info.bundles, info.settings] if info else []
    part = next((kind[name] for kind in kinds if name in kind), None) or houserule.bots.available().get(name)
    return voice.say(part.title) if part else name


def titled(error: HouseruleError, game: str, voice: Voice) -> HouseruleError:
    """An error inside it keeps its ids, as it speaks of a record or a file, where they stand."""
    ids = {key: value for key, value in error.values.items() if key in _HOLDING_IDS and isinstance(value, str)}
    values = error.values | {key: title_of(value, game, voice) for key, value in ids.items()}
    return type(error)(error.template, **values)


def reason_for_pause(table: Table, voice: Voice) -> str | None:
    return voice.error(titled(table.pause.why.as_error(), table.game, voice)) if table.pause else None


def house_rules_in_words(match: Match, lang: str) -> list[dict[str, Any]]:
    """The rules that came with the table, which nobody can read up elsewhere."""
    own = [manifest for manifest in match.setup.manifests if manifest.text]
    say = match.pen(lang).say if own else str
    return [
        {"id": each.id, "title": say(each.title), "wording": [say(rule.text) for rule in each.rules]} for each in own
    ]


def preset_titles(preset: RuleSet, lang: str) -> list[str]:
    """Its modules, and its settings with their values."""
    modules = (name.partition("@")[0].lower() for name in preset.modules)
    return _in_words(preset.game, modules, preset.settings, voice_of(preset.game, lang))


def rule_titles(table: Table, lang: str) -> list[str]:
    """Read off the table's header, since a list of tables must not compose the rules of each."""
    settings = re.search("^settings: (.*)", table.header, re.MULTILINE)
    modules = (table.titles.get(name, name) for name in table.fingerprints if name != table.game)
    return _in_words(table.game, modules, read_settings(settings[1] if settings else ""), voice_of(table.game, lang))


def _in_words(game: str, modules: Iterable[str], settings: Mapping[str, object], voice: Voice) -> list[str]:
    titles, info = [title_of(name, game, voice) for name in modules], houserule.games().get(game)
    for name, value in settings.items():
        with suppress(SetupError):  # of a rule that has changed since
            if setting := info and info.settings.get(name):
                titles.append(f"{voice.say(setting.title)}: {_value_in_words(setting, setting.read(value), voice)}")
    return titles


def _value_in_words(setting: Setting, value: SettingValue, voice: Voice) -> str:
    if isinstance(setting, Choice):
        return voice.say(setting.choices[str(value)])
    return ("✓" if value else "✗") if isinstance(value, bool) else setting_text(value)
