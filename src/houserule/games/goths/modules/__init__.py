"""The game's expansions and variants: one file or folder each."""

from pathlib import Path

from houserule.engine import Bundle, read_rules
from houserule.games.goths.art import emblem, stock_icon

BUNDLES = (
    Bundle(
        id="oh-my-goth",
        game="goths",
        title="Oh My Goth!",
        summary="The 2016 expansion: a spy, a carrier pigeon, a ballista, nine helpful tokens and a barricade that travels.",
        source="Oh My Goth! rules sheet, Sit Down!, 2016",
        picture=emblem(stock_icon("barbarian")),
        rules=read_rules(Path(__file__).with_name("oh_my_goth.toml")),
    ),
)
