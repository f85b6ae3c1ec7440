"""The Serf, who settles where the plague has killed."""

from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, RULEBOOK, rules_beside
from houserule.games.rattus.modules.serf import drawing
from houserule.games.rattus.modules.serf.rules import Serf

MODULE = Serf.manifest(
    title="The Serf",
    summary="A class card that adds a cube wherever your ravage kills a rival's.",
    source=RULEBOOK,
    box=PIED_PIPER,
    order=62,
    rules=rules_beside(__file__, "Q-21", "Q-22", "Q-23", "Q-24", "Q-25", "Q-26", "Q-27", "Q-28", "Q-29"),
    how_to_play=(
        "With the Serf, bring the plague to your rivals. After each rat that kills one of their cubes, you may add one of yours there.",
    ),
    components=card_components("serf", "published"),
    picture=card_picture("peasantry", drawing.SPADE),
    art={"emblem": emblems(serf=drawing.SPADE)},
)
