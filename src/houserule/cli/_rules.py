"""`houserule rules`."""

import shutil
import textwrap
from itertools import groupby
from typing import Annotated

import typer

from houserule.cli._options import Language, RuleFiles, load_rule_files
from houserule.engine import Bundle, Game, Manifest, Voice
from houserule.engine._registry import game_info
from houserule.engine._settings import setting_text
from houserule.rules._reference import reference


def rules(
    game: Annotated[str, typer.Argument(help="A game's id, such as azul.")],
    points: Annotated[
        bool, typer.Option("--points", help="List the moments, facts and actions that a house rule can use.")
    ] = False,
    lang: Language = "en",
    rule_file: RuleFiles = None,
) -> None:
    """Print a game's rules with their sources, its modules and its settings."""
    load_rule_files(rule_file)
    info = game_info(game)
    if points:
        for line in reference(info).splitlines():
            _wrapped(line.removeprefix("- "), *((2, "-") if line.startswith("- ") else (0, "")))
        return
    voice = info.voice(lang)
    parts: list[Game | Bundle | Manifest] = [info.game, *info.bundles.values(), *info.modules.values()]
    for part in parts:
        _print_part(part, voice)


def _wrapped(text: str, indent: int = 0, label: str = "") -> None:
    width = min(shutil.get_terminal_size().columns, 110)
    print(
        textwrap.fill(
            text, width, initial_indent=label.ljust(indent), subsequent_indent=" " * indent, break_on_hyphens=False
        )
        or label
    )


def _heading(text: str) -> None:
    print(f"\n{text}\n{'=' * len(text)}")


def _print_part(part: Game | Bundle | Manifest, voice: Voice) -> None:
    _heading(f"{voice.say(part.title)} ({part.id})")
    notes = (part.credit, part.trust) if isinstance(part, Game) else (part.source,)
    _wrapped(" ".join(voice.say(text) for text in (part.summary, *notes) if text))
    if isinstance(part, Bundle):
        _wrapped(", ".join(part.modules))
    for section, members in groupby(part.rules, key=lambda rule: rule.section):
        print(f"\n{voice.say(section)}" if section else "")
        for rule in members:
            _wrapped(f"[{rule.tag}] {voice.say(rule.text)}", 8, f"  {rule.id}")
    for setting in () if isinstance(part, Bundle) else part.settings:
        _wrapped(f"--set {setting.id}={setting_text(setting.default_value)}: {voice.say(setting.help)}", 8, "  ")
