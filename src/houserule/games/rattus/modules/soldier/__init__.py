"""The Soldier, who carries the plague further."""

from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, RULEBOOK, rules_beside
from houserule.games.rattus.modules.soldier import drawing
from houserule.games.rattus.modules.soldier.rules import Soldier

MODULE = Soldier.manifest(
    title="The Soldier",
    summary="A class card that moves the plague two steps and spreads one more rat.",
    source=RULEBOOK,
    box=PIED_PIPER,
    order=63,
    rules=rules_beside(__file__, "Q-21", "Q-22", "Q-26", "Q-27"),
    how_to_play=(
        "With the Soldier, the plague may go two steps. After the rats have spread you may send one more, which also brings the end nearer.",
    ),
    components=card_components("soldier", "published"),
    picture=card_picture("chivalry", drawing.SWORD),
    art={"emblem": emblems(soldier=drawing.SWORD)},
)
