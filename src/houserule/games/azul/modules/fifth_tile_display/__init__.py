"""The Master Chocolatier's display with a fifth tile, as one that stands all game."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.azul.modules._displays import BOX, SOURCE, drawing
from houserule.games.azul.modules.fifth_tile_display.rules import FifthTileDisplay

_LOOK = drawing.one_display("fifth-tile-display", "fifth-tile")

MODULE = FifthTileDisplay.manifest(
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    title="Fifth-tile display",
    summary="After each deal, one display gets one more tile from the bag.",
    order=40,
    bundles=("five-displays",),
    how_to_play=("The display marked +1 starts each round with one more tile.",),
    source=SOURCE,
    box=BOX,
    art={"display": _LOOK.draw},
    describe=_LOOK.describe,
    picture=drawing.picture("fifth-tile"),
)
