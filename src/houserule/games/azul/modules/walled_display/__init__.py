"""The walled display of the Special Factories promo."""

from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.azul.modules._displays.drawing import Specials, picture
from houserule.games.azul.modules.walled_display.rules import WalledDisplay

_LOOK = Specials(lambda view, pen: {place: "walled"} if (place := view["walled-display"]["display"]) >= 0 else {})


MODULE = Manifest(
    id="walled-display",
    game="azul",
    title="Walled display",
    summary="One display has a wall around it: the tiles that you leave stay on it instead of going to the centre.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=WalledDisplay,
    order=10,
    bundles=("special-factories", "five-displays"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=("The display with battlements keeps what you leave on it, so it can be picked from several times.",),
    art={"display": _LOOK.draw},
    describe=_LOOK.describe,
    picture=picture("walled"),
)
