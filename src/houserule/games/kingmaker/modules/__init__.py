"""The ishkibibble addendum: one file for each of its headings."""

from houserule.engine import Bundle, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules._moderator import TABLES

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
    ),
)
