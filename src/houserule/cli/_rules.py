"""`houserule rules`."""

import shutil
import textwrap
from itertools import groupby
from typing import Annotated

import typer

from houserule.cli._options import Language, RuleFiles, load_rule_files
from houserule.engine import Bundle, Chance, Game, GameInfo, Manifest, Step, Steps, Voice
from houserule.engine._registry import game_info
from houserule.engine._settings import setting_text
from houserule.engine._setup import make_setup
from houserule.engine._signatures import meaning_of, methods_of


def rules(
    game: Annotated[str, typer.Argument(help="A game's id, such as azul.")],
    points: Annotated[
        bool, typer.Option("--points", help="List the steps and rule points that a house rule can use.")
    ] = False,
    lang: Language = "en",
    rule_file: RuleFiles = None,
) -> None:
    """Print a game's rules with their sources, its modules and its settings."""
    load_rule_files(rule_file)
    info = game_info(game)
    if points:
        _print_points(info)
        return
    voice = Voice(lang, folder=info.game.folder)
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


def _print_points(info: GameInfo) -> None:
    _heading("Steps: for rules.before, rules.after, rules.replace and rules.amend")
    for name, step in make_setup(info.id).rules.steps.items():
        kind = "automatic" if isinstance(step, Step) else "chance" if isinstance(step, Chance) else "decision"
        print(f"\n{name} ({kind})")
        inner = ", ".join(each.name for each in getattr(step, "steps", ()))
        own = "" if type(step).__module__.startswith("houserule.engine") else meaning_of(type(step))
        empty = "A place for modules' steps." if isinstance(step, Steps) else ""
        _wrapped(f"Runs {inner}." if inner else own or getattr(step, "prompt_text", empty), 4)
    _heading(f"Rule points: methods of {info.game.module_class.__name__} to override")
    for point in methods_of(info.game.module_class).values():
        print(f"\n{point.name}({point.arguments}) -> {point.returns}")
        _wrapped(point.meaning, 4)
    state: type = type(make_setup(info.id).rules.new_state())
    _heading(f"The state: {state.__name__}")
    for method in methods_of(state).values():
        is_property = not callable(getattr(state, method.name))
        print(
            f"{method.name}: {method.returns}"
            if is_property
            else f"{method.name}({method.arguments}) -> {method.returns}"
        )
        if method.meaning:
            _wrapped(method.meaning, 4)
