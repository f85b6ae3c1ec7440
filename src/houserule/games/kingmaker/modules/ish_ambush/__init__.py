"""Titled nobles do not ambush (I-5)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_ambush.rules import NoNobleAmbush

MODULE = Manifest(
    id="ish-ambush",
    game="kingmaker",
    title="No ambush by the titled",
    summary="Only nobles without a title stoop to an ambush.",
    source=SOURCE,
    make=NoNobleAmbush,
    metrics=(Metric("ambushes_forbidden", "Ambushes forbidden", "A title rules out an ambush {value} times a game."),),
    bundles=("ishkibibble",),
    rules=(Rule("I-5", "sheet", "A noble with a title, by birth or by card, cannot be among the ambushers."),),
    how_to_play=("Only nobles without a title can lay an ambush.",),
)
