"""A blockade needs enough ships (I-6, I-7)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_blockade.rules import StrongBlockades

MODULE = Manifest(
    id="ish-blockade",
    game="kingmaker",
    title="Blockades need strength",
    summary="A small ship cannot bottle up a larger fleet.",
    source=SOURCE,
    make=StrongBlockades,
    metrics=(
        Metric("blockades_that_hold", "Blockades that hold", "A blockade holds {value} times a game."),
        Metric("blockades_too_weak", "Blockades that are too weak", "A blockade is too weak {value} times a game."),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-6", "sheet", "A blockade stops ships only if the blockaders together are at least as strong."),
        Rule(
            "I-7",
            "reconstructed",
            "A ship's strength is its capacity. Each attempt compares the blockaders with the moving seat's ships in the port and those that are entering.",
        ),
    ),
    how_to_play=(
        "A blockade holds only while its ships carry at least as many troops as the ships that they would stop.",
    ),
)
