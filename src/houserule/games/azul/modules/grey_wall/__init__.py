"""The rulebook's variant with the blank side of the board."""

from pathlib import Path

from houserule.engine import Manifest, read_rules
from houserule.games.azul.art import wall_picture
from houserule.games.azul.modules.grey_wall.rules import GreyWall

MODULE = Manifest(
    id="grey-wall",
    game="azul",
    title="Grey wall",
    summary="The wall has no printed colours: you choose each tile's space, with no colour twice in a row or a column.",
    source="Azul rulebook, variant",
    make=GreyWall,
    order=950,
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "You choose the column for each tile. Take care not to leave a row with no space for a colour that it needs.",
    ),
    describe=lambda view, pen: [pen.say("The walls have no printed colours.")],
    picture=wall_picture({}),
)
