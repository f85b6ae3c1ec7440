"""The boards of the Crystal Mosaic expansion."""

from pathlib import Path

from houserule.engine import N_, read_rules
from houserule.games.azul import inventory
from houserule.games.azul.art import wall_picture
from houserule.games.azul.modules.crystal_mosaic import drawing
from houserule.games.azul.modules.crystal_mosaic.rules import PRINTED, CrystalMosaic

MODULE = CrystalMosaic.manifest(
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    title="Crystal Mosaic",
    summary="New boards: a grey wall with five printed spaces, a milder floor, and either doubled spaces or larger bonuses.",
    source="Azul: Crystal Mosaic, Next Move Games, 2020, from reviews and Board Game Arena; we have not seen its rulebook",
    order=800,
    box=N_("Crystal Mosaic"),
    conflicts={"grey-wall": N_("Each is a whole board.")},
    how_to_play=(
        "You choose the column for each tile. A printed space takes only its own colour, so keep that colour out of its row and column until then.",
    ),
    art={"wall": drawing.wall},
    describe=drawing.describe,
    components=inventory.board,
    picture=wall_picture(PRINTED["1"]),
)
