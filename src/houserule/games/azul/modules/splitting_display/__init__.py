"""The splitting display of the Special Factories promo."""

from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.azul.modules._displays.drawing import Specials, picture
from houserule.games.azul.modules.splitting_display.rules import SplittingDisplay

_LOOK = Specials(lambda view, pen: {place: "splitting"} if (place := view["splitting-display"]["display"]) >= 0 else {})


MODULE = Manifest(
    id="splitting-display",
    game="azul",
    title="Splitting display",
    summary="One display passes the tiles that you leave to its two neighbours, and you choose which colour goes where.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=SplittingDisplay,
    order=20,
    bundles=("special-factories", "five-displays"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "After taking from the display with two arrows, send each remaining colour to one of its neighbours.",
    ),
    art={"display": _LOOK.draw},
    describe=_LOOK.describe,
    picture=picture("splitting"),
)
