"""A Writ sends one noble of any seat in place of your own (I-11 to I-16)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_commission.rules import RivalsByWrit

MODULE = Manifest(
    id="ish-commission",
    game="kingmaker",
    title="Commission a rival",
    summary="When your noble is called away, a Writ sends one other noble instead, even a rival's.",
    source=SOURCE,
    make=RivalsByWrit,
    metrics=(
        Metric(
            "own_nobles_sent",
            "Own nobles commissioned",
            "A player commissions one of their own nobles {value} times a game.",
        ),
        Metric("rivals_sent", "Rivals' nobles commissioned", "A rival's noble is commissioned {value} times a game."),
        Metric("bishops_replaced", "Bishops replaced", "A noble stands in for a bishop {value} times a game."),
        Metric(
            "substitutes_from_overseas",
            "Substitutes from overseas",
            "A substitute comes from overseas {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-11",
            "sheet",
            "When a Raid or a Revolt calls your noble, you may spend a Writ to send one other noble instead, yours or any other seat's. This replaces K-24 to K-26.",
        ),
        Rule(
            "I-12",
            "sheet",
            "The substitute must be at least as strong as the noble, title or office card that was called. We read that as the troops printed on the card.",
        ),
        Rule(
            "I-13", "sheet", "Only a noble with a bishop or an archbishop can stand in for a bishop or an archbishop."
        ),
        Rule(
            "I-14",
            "sheet",
            "A noble can be commissioned only if a Writ could bring him to Parliament: not at sea or under siege, and from overseas only by his seat's ships.",
        ),
        Rule("I-15", "sheet", "Nobody may answer a commission with another Writ."),
        Rule(
            "I-16",
            "reconstructed",
            "The substitute's seat cannot refuse. A bishop's substitute needs no particular strength. A noble whom the same card calls cannot be a substitute.",
        ),
    ),
    how_to_play=(
        "When an Event calls your noble away, a Writ can send a rival's noble in his place, and the rival cannot refuse.",
    ),
)
