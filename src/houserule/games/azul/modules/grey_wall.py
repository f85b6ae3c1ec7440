"""The rulebook's variant with the blank side of the board (V-1 to V-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest, Pen, Rule, View
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import NO_COLOUR, AzulState
from houserule.games.azul.view import choosing


@final
class GreyWall(AzulModule):
    def printed_colour(self, state: AzulState, row: i64, column: i64, colour: i64) -> i64:
        return NO_COLOUR

    def view(self, state: AzulState, seat: i64) -> object:
        return {"choosing": choosing(state)}


def _describe(view: View, pen: Pen) -> list[str]:
    return [pen.say("The walls have no printed colours.")]


MODULE: Final = Manifest(
    id="grey-wall",
    game="azul",
    title="Grey wall",
    summary="The wall has no printed colours: you choose each tile's space, with no colour twice in a row or a column.",
    source="Azul rulebook, variant",
    make=GreyWall,
    order=950,
    rules=(
        Rule(
            "V-1",
            "published",
            "No colours are printed on the wall. A tile may go to any free space of its row whose column does not have its colour yet.",
        ),
        Rule("V-2", "published", "If the row has no such space, every tile of the line falls to the floor at once."),
        Rule(
            "V-3",
            "reconstructed",
            "The players tile their walls one after another, clockwise from the holder of the start marker.",
        ),
    ),
    how_to_play=(
        "You choose the column for each tile. Take care not to leave a row with no space for a colour that it needs.",
    ),
    describe=_describe,
)
