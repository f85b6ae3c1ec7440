"""The Queen, who rewards the largest realm."""

from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, RULEBOOK, rules_beside
from houserule.games.rattus.modules.queen import drawing
from houserule.games.rattus.modules.queen.rules import Queen

MODULE = Queen.manifest(
    title="The Queen",
    summary="A class card that places two more cubes for the player with the largest connected realm.",
    source=RULEBOOK,
    box=PIED_PIPER,
    order=60,
    rules=rules_beside(__file__, "Q-26"),
    how_to_play=(
        "With the Queen, spread over neighbouring regions. While your connected realm is the largest, choose a region and then the Queen to place two more cubes.",
    ),
    components=card_components("queen", "published"),
    picture=card_picture("royalty", drawing.CROWN),
    art={"emblem": emblems(queen=drawing.CROWN)},
)
