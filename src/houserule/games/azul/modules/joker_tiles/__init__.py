"""The Joker Tiles promo."""

from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.azul.inventory import tiles
from houserule.games.azul.modules.joker_tiles import drawing
from houserule.games.azul.modules.joker_tiles.rules import JokerTiles

MODULE = Manifest(
    id="joker-tiles",
    game="azul",
    title="Joker tiles",
    summary="A few tiles are jokers, which go with any colour and fit any line, but never count for a colour bonus.",
    source="Joker Tiles promo, Plan B Games",
    make=JokerTiles,
    order=5,  # the other modules' moves may name a joker
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "Take a display's jokers alone, or pick a colour and a line and then add the jokers. A line with a joker sends that joker to the wall.",
    ),
    components=lambda pen: [tiles(pen)],
    defs=drawing.DEFS,
    picture=drawing.PICTURE,
)
