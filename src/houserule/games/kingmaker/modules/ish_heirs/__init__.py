"""Royal heirs stay guarded (I-2 to I-4)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_heirs.rules import GuardedHeirs

MODULE = Manifest(
    id="ish-heirs",
    game="kingmaker",
    title="Guarded heirs",
    summary="A captured heir is never left alone, or with only a Plantagenet.",
    source=SOURCE,
    make=GuardedHeirs,
    metrics=(
        Metric(
            "heirs_not_left_alone",
            "Heirs who may not be left alone",
            "An heir may not be left alone {value} times a game.",
        ),
        Metric(
            "heirs_not_left_with_a_plantagenet",
            "Heirs who may not be left with a Plantagenet",
            "An heir may not be left with a Plantagenet {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-2", "sheet", "You may not part a captured heir from his escort if that would leave him alone."),
        Rule("I-3", "sheet", "Plantagenets do not count as company for an heir."),
        Rule(
            "I-4",
            "reconstructed",
            "So a Plantagenet never captures or escorts an heir. If deaths leave an heir with only Plantagenets, he is free.",
        ),
    ),
    how_to_play=(
        "An heir goes wherever his escort is called, unless another of your nobles stays with him. A Plantagenet will not do.",
    ),
)
