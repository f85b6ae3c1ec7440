"""V-1 to V-3 are what the game does wherever a wall space has no print."""

from typing import final

from mypy_extensions import i64

from houserule.games.azul import NO_COLOUR, AzulModule, AzulState
from houserule.games.azul.view import choosing


@final
class GreyWall(AzulModule):
    def printed_colour(self, state: AzulState, row: i64, column: i64, colour: i64) -> i64:
        return NO_COLOUR

    def view(self, state: AzulState, seat: i64) -> object:
        return {"choosing": choosing(state)}
