"""Boccaccio, a promotional card who flees the plague."""

from houserule.engine import N_
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import rules_beside
from houserule.games.rattus.modules.boccaccio import drawing
from houserule.games.rattus.modules.boccaccio.rules import Boccaccio

MODULE = Boccaccio.manifest(
    title="Boccaccio",
    summary="A class card that saves a nearby cube in the palace when your ravage kills a rival's.",
    source="Rattus: Boccaccio, a promotional card, White Goblin Games",
    box=N_("Promotional cards"),
    order=64,
    rules=rules_beside(__file__, "Q-21", "Q-22", "Q-23", "Q-24", "Q-25", "Q-26", "Q-27", "Q-28", "Q-29"),
    how_to_play=(
        "With Boccaccio, ravage a rival next door to your own cubes. After a kill, one of them may flee to the palace.",
    ),
    components=card_components("boccaccio", "reconstructed"),
    picture=card_picture("bourgeoisie", drawing.BOOK),
    art={"emblem": emblems(boccaccio=drawing.BOOK)},
)
