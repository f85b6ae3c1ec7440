"""The double score markers of the Special Factories promo."""

from pathlib import Path

from houserule.engine import Choice, Manifest, Metric, read_rules
from houserule.games.azul.modules.double_score import drawing
from houserule.games.azul.modules.double_score.rules import DoubleScore

MODULE = Manifest(
    id="double-score",
    game="azul",
    title="Double score markers",
    summary="Once in the game you may double the points of a tile, if nobody has doubled that colour before you.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=DoubleScore,
    metrics=(
        Metric(
            "points_from_doubling", "Points a player gains by doubling", "A player gains {value} points by doubling."
        ),
    ),
    routine=("single",),
    order=900,  # it doubles what all other rules make of a placement
    bundles=("special-factories",),
    settings=(
        Choice(
            "double-score.first",
            "Who tiles first",
            "The sheet says only 'the first player'. Whoever tiles first has the first pick of the markers.",
            "marker",
            {"marker": "The holder of the start marker", "opener": "The player who opened the round"},
        ),
    ),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "When a tile goes to your wall, you are asked whether to double it. You can say yes only once, so wait for a big one, but not so long that a rival takes its colour.",
    ),
    art={"board": drawing.used},
    panels=drawing.supply,
    describe=drawing.describe,
    picture=drawing.PICTURE,
)
