"""The Wizard, whose potions save cubes."""

from houserule.engine import Manifest, Metric
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._box import PIED_PIPER, UNSEEN, rules_beside
from houserule.games.rattus.modules.wizard import drawing
from houserule.games.rattus.modules.wizard.advice import AdvisedWizard

MODULE = Manifest(
    id="wizard",
    game="rattus",
    make=AdvisedWizard,
    title="The Wizard",
    summary="A class card whose potions each save a cube from the plague once. Its ability is reconstructed.",
    source=UNSEEN,
    box=PIED_PIPER,
    order=20,
    metrics=(
        Metric(
            "potions_left_on_board", "Potions on the board at the end", "A game ends with {value} potions on the board."
        ),
    ),
    rules=rules_beside(__file__, "X-1", "X-10"),
    how_to_play=(
        "With the Wizard, give a potion to a cube that is in danger. When an outbreak would take that cube, it takes the potion instead.",
    ),
    components=card_components("wizard", "recalled", "potion"),
    picture=card_picture("magic", drawing.HAT),
    art={"emblem": emblems(wizard=drawing.HAT, potion=drawing.FLASK)},
)
