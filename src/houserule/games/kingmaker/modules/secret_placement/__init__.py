"""Starting castles are chosen in secret (N-6)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.secret_placement.rules import SecretPlacement

MODULE = SecretPlacement.manifest(
    title="Secret placement",
    summary="Nobody sees in which castle a noble starts until all have set up.",
    source=SOURCE,
    box=BOX,
    picture=picture("castle", "tree"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=("Where a noble has several castles, your rivals learn your choice only when everyone has set up.",),
)
