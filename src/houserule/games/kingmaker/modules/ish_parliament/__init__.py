"""Cards that Parliament cannot award go back to Chancery (I-8)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_parliament.rules import BackToChancery

MODULE = Manifest(
    id="ish-parliament",
    game="kingmaker",
    title="Back to Chancery",
    summary="Titles and offices that Parliament cannot award wait for the next one.",
    source=SOURCE,
    make=BackToChancery,
    metrics=(
        Metric(
            "parliaments_with_cards_returned",
            "Parliaments that return cards to Chancery",
            "Parliament returns cards to Chancery {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-8",
            "sheet",
            "A title or an office that Parliament can give to nobody goes back to Chancery, not under the Crown deck.",
        ),
    ),
    how_to_play=("What Parliament cannot award waits in Chancery for the next Parliament.",),
)
