"""Programs know a game, a rule, a setting or a bot by its id. Players are told its title."""

from typing import Any

from houserule import bots, games
from houserule.engine import Choice, HouseruleError, Voice
from houserule.engine._settings import setting_text
from houserule.engine._setup import make_setup
from houserule.server._config import RuleSet
from houserule.server._tables.model import Table

_HOLDING_IDS = ("name", "module", "other", "setting")


def voice_of(game: str, lang: str) -> Voice:
    """With the game's own catalogue, if it is installed."""
    info = games().get(game)
    return Voice(lang, folder=info.game.folder if info else None)


def game_title(game: str, lang: str) -> str:
    return title_of(game, game, voice_of(game, lang))


def bot_title(bot: str, voice: Voice) -> str:
    return title_of(bot, "", voice)


def title_of(name: str, game: str, voice: Voice) -> str:
    info = games().get(game)
    kinds: list[Any] = [{game: info}, info.modules, info.bundles, info.settings] if info else []
    part = next((kind[name] for kind in kinds if name in kind), None) or bots.available().get(name)
    return voice.say(part.title) if part else name


def titled(error: HouseruleError, game: str, voice: Voice) -> HouseruleError:
    """An error inside it keeps its ids, as it speaks of a record or a file, where they stand."""
    ids = {key: value for key, value in error.values.items() if key in _HOLDING_IDS and isinstance(value, str)}
    values = error.values | {key: title_of(value, game, voice) for key, value in ids.items()}
    return type(error)(error.template, **values)


def reason_for_pause(table: Table, voice: Voice) -> str | None:
    return voice.error(titled(table.pause.why.as_error(), table.game, voice)) if table.pause else None


def preset_titles(preset: RuleSet, lang: str) -> list[str]:
    """Its modules, and its settings with their values."""
    setup, voice = make_setup(preset.game, preset.players, preset.modules, preset.settings), voice_of(preset.game, lang)
    titles = [title_of(name.partition("@")[0].lower(), setup.game.id, voice) for name in preset.modules]
    for name, value in setup.given:
        setting, shown = setup.info.settings[name], setting_text(value)
        if isinstance(setting, Choice):
            shown = voice.say(setting.choices[shown])
        elif isinstance(value, bool):
            shown = "✓" if value else "✗"
        titles.append(f"{voice.say(setting.title)}: {shown}")
    return titles
