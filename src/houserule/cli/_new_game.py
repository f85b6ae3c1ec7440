"""`houserule new-game`."""

from typing import Annotated

import typer

from houserule.cli._starters import STARTERS, id_for, print_next_steps, write_starter
from houserule.engine import SetupError
from houserule.engine._registry import installed_games


def new_game(name: Annotated[str, typer.Argument(help="The new game's id, such as my-game.")]) -> None:
    """Write a small card game that works, to make your own."""
    id = id_for(name)
    if id in installed_games():
        raise SetupError(f"There is already a game named {id}; choose another name.")
    path = write_starter(STARTERS / "game.txt", id)
    print_next_steps(path, id)
