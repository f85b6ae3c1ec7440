"""Allies without a commander, who must agree on the spoils (I-17 to I-23)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_alliances.advice import AdvisedAllies

MODULE = Manifest(
    id="ish-alliances",
    game="kingmaker",
    title="Allies as equals",
    summary="Allies keep their own nobles, fight side by side, and lose the spoils unless they agree how to share them.",
    source=SOURCE,
    make=AdvisedAllies,
    metrics=(
        Metric(
            "nobles_who_joined_an_ally",
            "Nobles who join an ally's fight",
            "A noble joins an ally's fight {value} times a game.",
        ),
        Metric("spoils_divided", "Times the spoils are divided", "Allies divide the spoils {value} times a game."),
        Metric("spoils_forfeited", "Times the spoils are forfeited", "Allies forfeit the spoils {value} times a game."),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-17", "sheet", "An alliance can begin or end at any moment."),
        Rule("I-18", "reconstructed", "No round of peace follows its end."),
        Rule("I-19", "sheet", "An alliance has no commander: every seat keeps its own nobles. This replaces K-71."),
        Rule(
            "I-20",
            "reconstructed",
            "You move only your own pieces. When an ally fights in a square where you have nobles, you choose which of them join in. If both sides are your allies, you stay out.",
        ),
        Rule("I-21", "sheet", "Allies who win together must agree how to divide the spoils."),
        Rule(
            "I-22",
            "sheet",
            "If they do not, all the cards won are discarded, and every captured noble and heir is executed.",
        ),
        Rule(
            "I-23",
            "sheet",
            "An alliance gives no counter more than it could do in one turn. We read that as one move (two with a Free Move) and one attack a round, a joined attack included.",
        ),
    ),
    how_to_play=(
        "When an ally fights in your square you may join in. Winners must then agree on the spoils, or all of it is lost.",
    ),
)
