"""Nobles go home when Parliament ends (N-4, N-5)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.return_from_parliament.rules import ReturnFromParliament

MODULE = ReturnFromParliament.manifest(
    title="Return from Parliament",
    summary="When Parliament ends, any noble may go straight to one of his castles.",
    source=SOURCE,
    box=BOX,
    picture=picture("castle", "road"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=("After each Parliament, everyone secretly sends nobles home for free, whether they attended or not.",),
)
