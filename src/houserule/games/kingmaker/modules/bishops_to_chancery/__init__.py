"""Bishoprics stay with their nobles, and then return to Chancery (N-1 to N-3)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.bishops_to_chancery.rules import BishopsToChancery

MODULE = BishopsToChancery.manifest(
    title="Bishops to Chancery",
    summary="Bishops stay with their nobles, and only Parliament hands them out again.",
    source=SOURCE,
    box=BOX,
    picture=picture("cathedral", "shield"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "A bishop cannot be moved or won in battle. When his noble dies, he waits in Chancery for a Parliament.",
    ),
)
