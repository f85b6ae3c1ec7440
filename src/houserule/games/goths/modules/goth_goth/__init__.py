"""The Goth Goth of Oh My Goth!"""

from functools import partial
from pathlib import Path

from houserule.engine import Manifest, Metric, read_rules
from houserule.games.goths.contents import new_order
from houserule.games.goths.modules.goth_goth import drawing
from houserule.games.goths.modules.goth_goth.advice import AdvisedGothGoth
from houserule.games.goths.modules.goth_goth.rule_revision_1 import GothGoth1

MODULE = Manifest(
    id="goth-goth",
    game="goths",
    title="The Goth Goth",
    summary="A spy for one warchief of each camp: he steals the enemy's successful order.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=lambda rules: (GothGoth1 if rules.setup.revision("goth-goth") == 1 else AdvisedGothGoth)(rules),
    revision=2,
    metrics=(Metric("thefts", "Thefts", "An order is stolen {value} times a game."),),
    order=10,  # the cards are given out in the sheet's order
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "The Goth Goth needs the Barbarian. If the enemy's order succeeds too, you carry it out and they do not. You must do so even when it marches you into the trap.",
    ),
    picture=drawing.PICTURE,
    components=partial(new_order, "gothgoth"),
    art={"icon": drawing.portrait, "field": drawing.theft},
)
