"""The Bishop, who keeps new rats out of a region."""

from houserule.engine import Manifest
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, UNSEEN, rules_beside
from houserule.games.rattus.modules.bishop import drawing
from houserule.games.rattus.modules.bishop.advice import AdvisedBishop

MODULE = Manifest(
    id="bishop",
    game="rattus",
    make=AdvisedBishop,
    title="The Bishop",
    summary="A class card whose bishops keep new rats out of a region. Its ability is reconstructed.",
    source=UNSEEN,
    box=PIED_PIPER,
    order=50,
    rules=rules_beside(__file__, "X-1", "X-6"),
    how_to_play=(
        "With the Bishop, put a bishop where you want no more rats. None may spread or be moved into his region.",
    ),
    components=card_components("bishop", "recalled", "bishop"),
    picture=card_picture("church", drawing.MITRE),
    art={"emblem": emblems(bishop=drawing.MITRE)},
)
