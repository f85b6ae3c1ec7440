"""Any card may be traded, and used at once (I-9, I-10)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_trades.rules import OpenTrade

MODULE = Manifest(
    id="ish-trades",
    game="kingmaker",
    title="Open trade",
    summary="Any card in your hand can be traded or given, and counts at once.",
    source=SOURCE,
    make=OpenTrade,
    metrics=(Metric("cards_traded", "Cards traded", "A card is traded {value} times a game."),),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-9", "sheet", "Every Crown card and Event card in your hand may be traded or given away."),
        Rule(
            "I-10",
            "sheet",
            "A card that you get from another seat counts in that very turn, even in a combat. An award moved between your own nobles still waits a turn.",
        ),
    ),
    how_to_play=("You may trade any card in your hand, even a noble, and use what you get at once.",),
)
