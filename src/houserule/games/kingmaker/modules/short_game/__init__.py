"""The rulebook's short game (S-1 to S-3)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.short_game.rules import ShortGame

MODULE = ShortGame.manifest(
    title="Short game",
    summary="All Crown cards are dealt at the start, and no heir waits in Calais.",
    source=SOURCE,
    box=BOX,
    picture=picture("rose", "crown", "#ffffff"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "You start with a share of the whole Crown deck. Bring in at least one noble, and keep what you like for later.",
    ),
    bundles=("one-evening",),
)
