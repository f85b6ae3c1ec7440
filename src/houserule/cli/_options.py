"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

import houserule
from houserule.engine import LANGUAGES, Game, Manifest, SetupError
from houserule.engine._record_text import read_settings

GameArgument = Annotated[
    str | None, typer.Argument(metavar="GAME", help="A game's id, such as azul.", show_default=False)
]
Players = Annotated[int | None, typer.Option("--players", "-p", help="How many play. [default: the fewest]")]
With = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        "--module",
        "--modules",
        metavar="MODULE",
        help="Switch on a module or a bundle. Repeat it, or use commas.",
    ),
]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting. Repeatable.")]
RuleSet = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="A rule set in TOML: game, players, modules and settings."),
]
RuleFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--rule-file",
        metavar="FILE",
        help="Load a house rule (.toml or .py), a game (.py) or corrected values. Repeatable.",
    ),
]
Seed = Annotated[int | None, typer.Option(help="Any integer; the same seed gives the same result.")]


def _language(value: str) -> str:
    if value.lower() not in LANGUAGES:
        raise typer.BadParameter(f"the languages are {', '.join(LANGUAGES)}")
    return value.lower()


Language = Annotated[str, typer.Option("--lang", callback=_language, help=f"One of {', '.join(LANGUAGES)}.")]


def load_rule_files(paths: Iterable[Path] | None) -> list[Manifest | Game]:
    return [houserule.load_rule_file(path) for path in paths or ()]


def rule_file_options(paths: Iterable[Path] | None) -> list[object]:
    return [word for path in paths or () for word in ("--rule-file", path)]


def game_of(loaded: list[Manifest | Game]) -> str | None:
    """The game that loaded files are about, for a command that was given none."""
    return next((item.game if isinstance(item, Manifest) else item.id for item in loaded), None)


def rules_among(loaded: list[Manifest | Game], game: str) -> list[str]:
    """The ids of the loaded house rules for a game."""
    return [item.id for item in loaded if isinstance(item, Manifest) and item.game == game.partition("@")[0].lower()]


def module_ids(given: Iterable[str] | None) -> list[str]:
    return [name for item in given or () for name in item.replace(",", " ").replace("+", " ").split()]


def setting_values(given: Iterable[str] | None) -> dict[str, str]:
    return {name: value for item in given or () for name, value in read_settings(item).items()}


def rule_set(
    game: str | None, players: int | None, modules: list[str] | None, settings: list[str] | None, file: Path | None
) -> dict[str, Any]:
    """The arguments for `houserule.new`: the file's, with what the command line adds or changes."""
    base = houserule.read_rule_set(file) if file else {"game": game, "players": None, "modules": [], "settings": {}}
    if base["game"] is None:
        raise SetupError(f"Name a game ({', '.join(houserule.games())}), or give --rules FILE.")
    if game is not None and game.lower() != base["game"].lower():
        raise SetupError(f"{file} is a rule set for {base['game']}, not for {game}.")
    return {
        "game": base["game"],
        "players": base["players"] if players is None else players,
        "modules": [*base["modules"], *module_ids(modules)],
        "settings": base["settings"] | setting_values(settings),
        **({"house_rules": base["house_rules"]} if "house_rules" in base else {}),
    }
