"""The 3D Barricade of Oh My Goth!"""

from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.goths.modules.barricade_3d import drawing
from houserule.games.goths.modules.barricade_3d.rules import Barricade3D

MODULE = Manifest(
    id="3d-barricade",
    game="goths",
    title="The 3D Barricade",
    summary="A barricade that can also stand on an objective, and is taken down when its army leaves.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=Barricade3D,
    order=40,  # before the tokens, which may forbid what it allows
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=("You may barricade your army on an objective too. The barricade is gone as soon as the army moves.",),
    picture=drawing.PICTURE,
    art={"barricade": drawing.barricade},
)
