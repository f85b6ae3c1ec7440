"""The Nun, who makes outbreaks rarer."""

from houserule.engine import Manifest
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, RULEBOOK, rules_beside
from houserule.games.rattus.modules.nun import drawing
from houserule.games.rattus.modules.nun.advice import AdvisedNun

MODULE = Manifest(
    id="nun",
    game="rattus",
    make=AdvisedNun,
    title="The Nun",
    summary="A class card whose nuns make outbreaks rarer where they stand.",
    source=RULEBOOK,
    box=PIED_PIPER,
    order=40,
    revision=2,
    rules=rules_beside(__file__, "X-1", "X-6"),
    how_to_play=(
        "With the Nun, put all three nuns, one after the other, where your cubes crowd together. Each nun raises the limit of the rats there by one, for everyone.",
    ),
    components=card_components("nun", "published", "nun"),
    picture=card_picture("church", drawing.VEIL),
    art={"emblem": emblems(nun=drawing.VEIL)},
)
