"""The sheet's harder place for the fog of war tokens (O-21)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest
from houserule.games.goths.art import emblem, sized, stock_icon
from houserule.games.goths.modules._fog import TOKEN_PLACE
from houserule.games.goths.rules.points import GothsModule
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import PLAINS1


@final
class FogNearForest(GothsModule):
    def fog_place(self, state: GothsState, place: i64) -> i64:
        return PLAINS1


MODULE: Final = Manifest(
    id="fog-near-forest",
    game="goths",
    title="Fog near the forest",
    summary="The fog of war tokens lie on the first plains, so they come into play a step sooner.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=FogNearForest,
    picture=emblem(sized(stock_icon("tree"), 0, 0, 40, color="#3f8c4b")),
    rules=(TOKEN_PLACE,),
    how_to_play=("Your army meets its token at its very first step.",),
    needs={"base-fog|new-fog": "It moves the fog of war tokens, so one of the two sets must be in play."},
)
