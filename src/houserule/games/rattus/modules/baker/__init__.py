"""The Baker, whose cubes a rival must deliver."""

from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, RULEBOOK, rules_beside
from houserule.games.rattus.modules.baker import drawing
from houserule.games.rattus.modules.baker.rules import Baker

MODULE = Baker.manifest(
    title="The Baker",
    summary="A class card that gathers your cubes, until a rival takes it and chooses where they go.",
    source=RULEBOOK,
    box=PIED_PIPER,
    order=61,
    rules=rules_beside(__file__, "Q-26", "Q-27"),
    how_to_play=(
        "With the Baker, put one cube a turn on the card. Whoever takes it must put those cubes on the board, but chooses where.",
    ),
    components=card_components("baker", "published"),
    picture=card_picture("peasantry", drawing.LOAF),
    art={"emblem": emblems(baker=drawing.LOAF)},
)
