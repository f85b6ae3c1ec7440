"""The Carrier Pigeon of Oh My Goth!"""

from functools import partial
from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.goths.contents import new_order
from houserule.games.goths.modules.carrier_pigeon import drawing
from houserule.games.goths.modules.carrier_pigeon.advice import AdvisedCarrierPigeon

MODULE = Manifest(
    id="carrier-pigeon",
    game="goths",
    title="The Carrier Pigeon",
    summary="A card for one warchief of each camp that opens a private chat: warchief to warchief, and king to king.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=AdvisedCarrierPigeon,
    order=20,
    players=(6, 7, 8),
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "The Carrier Pigeon needs the Recruiter. At the end of that turn your camp's warchiefs get a private chat for a minute, and so do its kings if it has two. Sharing a plan also shows your partner the objectives that you know.",
    ),
    picture=drawing.PICTURE,
    components=partial(new_order, "pigeon"),
    art={"icon": drawing.portrait},
    panels=drawing.letter,
    describe=drawing.describe,
)
