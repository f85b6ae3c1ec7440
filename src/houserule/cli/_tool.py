"""`houserule tool`."""

from typing import Annotated

import typer

from houserule.cli._options import Language
from houserule.engine import SetupError, Tool, Voice
from houserule.engine._errors import nearest, shown
from houserule.engine._registry import game_info


def tool(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    name: Annotated[str | None, typer.Argument(help="The tool's id. Without it, the game's tools are listed.")] = None,
    values: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIELD=VALUE]...", help="A value for each of its fields.", show_default=False),
    ] = None,
    lang: Language = "en",
) -> None:
    """Use a game's aid for a real table, such as a dice table, and print its report."""
    info = game_info(game)
    voice = Voice(lang, folder=info.game.folder)
    if not info.tools:
        raise SetupError(f"{info.title} has no tools.")
    if name is not None and name not in info.tools:
        raise SetupError(f"{info.title} has no tool {shown(name)}; the nearest is {nearest(name, info.tools)}.")
    if name is None or not values:
        for each in [info.tools[name]] if name else info.tools.values():
            _explain(each, voice)
        return
    for value in values:
        if "=" not in value:
            raise SetupError(f"A field is given as FIELD=VALUE, not as {shown(value)}.")
    print(info.tools[name].run(dict(value.split("=", 1) for value in values), voice))


def _explain(tool: Tool, voice: Voice) -> None:
    print(f"{tool.id}: {voice.say(tool.summary)}")
    for field in tool.fields:
        choices = "|".join(getattr(field, "choices", ())) or "..."
        print(f"  {field.id}={choices}  {voice.say(field.help)}")
