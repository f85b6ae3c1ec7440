"""A Parliament that votes (L-1 to L-11)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.voting_parliament.rules import VotingParliament

MODULE = VotingParliament.manifest(
    title="Voting Parliament",
    summary="Lords and Commons vote on every title and office, and on which of two Kings to support.",
    source=SOURCE,
    box=BOX,
    picture=picture("city", "shield"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "In Parliament the summoner only proposes. A card needs a majority in both Houses, and your Lords vote only if they attend.",
    ),
    bundles=("one-evening",),
)
