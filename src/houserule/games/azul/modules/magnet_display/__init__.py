"""The Master Chocolatier's magnet, as a display that stands all game."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.azul.modules._displays import BOX, SOURCE, drawing
from houserule.games.azul.modules.magnet_display.rules import MagnetDisplay

_LOOK = drawing.one_display("magnet-display", "magnet-{}", "magnet-display.colour")

MODULE = MagnetDisplay.manifest(
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    title="Magnet display",
    summary="After each deal, one display pulls a tile of its colour from each of its neighbours.",
    order=30,
    bundles=("five-displays",),
    how_to_play=("The display with the inward arrows gathers its colour, so look there for a long line.",),
    source=SOURCE,
    box=BOX,
    art={"display": _LOOK.draw},
    describe=_LOOK.describe,
    picture=drawing.picture("magnet-blue"),
)
