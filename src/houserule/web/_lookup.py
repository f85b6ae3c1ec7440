"""Finds what an address names, or says that there is no such page."""

from typing import Annotated

from fastapi import Depends

from houserule.engine import GameInfo, HouseruleError, SetupError
from houserule.engine._registry import game_info


class NoSuchPageError(HouseruleError):
    """Answered with a friendly 404 page."""


def installed(game: str) -> GameInfo:
    try:
        return game_info(game)
    except SetupError as error:
        raise NoSuchPageError(error.template, **error.values) from None


Installed = Annotated[GameInfo, Depends(installed)]
