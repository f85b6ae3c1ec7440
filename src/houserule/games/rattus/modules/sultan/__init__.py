"""The Sultan, who sends out diplomats."""

from houserule.engine import N_, Manifest, Metric
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import rules_beside
from houserule.games.rattus.modules.sultan import drawing
from houserule.games.rattus.modules.sultan.advice import AdvisedSultan

MODULE = Manifest(
    id="sultan",
    game="rattus",
    make=AdvisedSultan,
    title="The Sultan",
    summary="A class card that sends out diplomats. Whoever has the most scores extra. Its ability is reconstructed.",
    source="Rattus: Africanus, White Goblin Games, 2011. The card's text was not found, so its ability is reconstructed.",
    box=N_("Africanus"),
    order=30,
    metrics=(
        Metric(
            "diplomats_left_on_board",
            "Diplomats on the board at the end",
            "A game ends with {value} diplomats on the board.",
        ),
    ),
    rules=rules_beside(__file__, "X-10"),
    how_to_play=(
        "With the Sultan, give a diplomat to one of your cubes, in a region where you have none. The most diplomats on the board at the end earn 3 points.",
    ),
    components=card_components("sultan", "reconstructed", "diplomat"),
    picture=card_picture("bourgeoisie", drawing.TURBAN),
    art={"emblem": emblems(sultan=drawing.TURBAN, diplomat=drawing.SCROLL)},
)
