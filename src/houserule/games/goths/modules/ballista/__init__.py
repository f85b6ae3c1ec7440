"""The Ballista of Oh My Goth!"""

from pathlib import Path

from houserule.engine import Manifest, Metric, read_rules
from houserule.games.goths.modules.ballista import drawing
from houserule.games.goths.modules.ballista.advice import AdvisedBallista

MODULE = Manifest(
    id="ballista",
    game="goths",
    title="The Ballista",
    summary="It replaces one catapult in each camp, hits one unit anywhere, and stays loaded.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=AdvisedBallista,
    metrics=(Metric("shots", "Shots fired", "A Ballista fires {value} times a game."),),
    order=30,
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "Load the Ballista once, and it can fire every turn at any army, even in a forest or a barricade. Sabotage the enemy's in good time.",
    ),
    picture=drawing.PICTURE,
    components=drawing.contents,
    art={"icon": drawing.portrait},
)
