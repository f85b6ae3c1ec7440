"""The sheet's harder place for the fog of war tokens (O-21)."""

from houserule.engine import Manifest
from houserule.games.goths.art import emblem, sized, stock_icon
from houserule.games.goths.modules._fog import TOKEN_PLACE
from houserule.games.goths.modules.fog_near_forest.rules import FogNearForest

MODULE = Manifest(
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
