"""A victory by the votes of Parliament (L-12 to L-14)."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.kingmaker.modules._options import BOX, SOURCE, picture
from houserule.games.kingmaker.modules.parliament_victory.rules import ParliamentVictory

MODULE = ParliamentVictory.manifest(
    title="Victory in Parliament",
    summary="Win without killing every heir, if both Houses acclaim your King.",
    source=SOURCE,
    box=BOX,
    picture=picture("city", "crown"),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "In any Parliament you may claim the throne for your King. Over half of the Commons and a majority of the Lords win you the game.",
    ),
    order=110,
    needs={"voting-parliament": "The claim is put to its vote."},
    bundles=("one-evening",),
)
