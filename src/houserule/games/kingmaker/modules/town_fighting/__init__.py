"""Battles inside the walls (T-1 to T-7)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.town_fighting.rules import TownFighting

MODULE = TownFighting.manifest(
    title="Town fighting",
    summary="Nobles who find themselves inside unfriendly walls fight it out with the garrison.",
    source=SOURCE,
    box=BOX,
    picture=picture("town", "swords"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "If your nobles are inside a place that turns neutral, or a storm drives them into a strong port, they must fight its garrison on your turn.",
    ),
)
