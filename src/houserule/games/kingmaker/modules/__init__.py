"""The ishkibibble addendum: one folder for each of its headings; and the optional rules of 1976."""

from houserule.engine import Bundle, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules._moderator import TABLES
from houserule.games.kingmaker.modules._options import picture

BUNDLES = (
    Bundle(
        id="ishkibibble",
        game="kingmaker",
        title="The ishkibibble addendum",
        summary="Nine house rules from a game played by post: dice decide who dies, dead lords may return, and allies must agree on the spoils.",
        source=SOURCE,
        rules=(
            Rule("I-1", "sheet", "Where a part of the addendum is in play, it overrules the base game.", visible=False),
        ),
        tools=(TABLES,),
        picture=picture("rose", "swords", "#c8202f"),
    ),
    Bundle(
        id="one-evening",
        game="kingmaker",
        title="Kingmaker in one evening",
        summary="The short game, and a Parliament that votes and can end the war.",
        picture=picture("crown", "shield"),
        ready=True,
    ),
)
