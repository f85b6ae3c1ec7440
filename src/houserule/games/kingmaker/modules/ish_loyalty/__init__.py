"""A dead lord's house may stay loyal (I-31 to I-35)."""

from houserule.engine import Manifest, Metric, Number, Rule
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_loyalty.rules import Loyalty

MODULE = Manifest(
    id="ish-loyalty",
    game="kingmaker",
    title="Loyalty table",
    summary="A titled noble who dies may come back to your hand, without his awards.",
    source=SOURCE,
    make=Loyalty,
    metrics=(
        Metric(
            "nobles_returned",
            "Nobles whose house stays loyal",
            "A dead noble's house stays loyal {value} times a game.",
        ),
        Metric("nobles_lost", "Nobles whose house is lost", "A dead noble's house is lost {value} times a game."),
    ),
    bundles=("ishkibibble",),
    settings=(
        Number(
            "ish-loyalty.returns-up-to",
            "Highest loyal roll",
            "A dead titled noble returns to his seat on this total or less.",
            _dice.LOYAL_UP_TO,
            2,
            12,
        ),
    ),
    rules=(
        Rule(
            "I-31",
            "sheet",
            "When a titled noble is killed or executed, roll two dice. On 2 to 7 his card returns to your hand, and you may play it again at any time.",
        ),
        Rule("I-32", "sheet", "He comes back with none of his awards."),
        Rule("I-33", "sheet", "A crowned Beaufort rolls like any other titled noble."),
        Rule("I-34", "sheet", "A dead heir never comes back."),
        Rule(
            "I-35",
            "reconstructed",
            "On 8 to 12, and for an untitled noble without a roll, the card goes under the Crown deck. A title card earns the roll, but is lost. Plantagenets do not roll: they always return.",
        ),
    ),
    how_to_play=("When one of your titled nobles dies, a roll of 7 or less returns his bare card to your hand.",),
)
