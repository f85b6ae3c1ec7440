"""Titled nobles do not ambush (I-5)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest, Metric, Phrase, Rule, lowest
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.names import NOBLES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import force_in_open, outnumbered, ready_in
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import among, only
from houserule.games.kingmaker.rules.state import KingmakerState

_TOO_PROUD: Final = Phrase("no-ambush", "{noble} is titled, so he may not ambush the force beside him.", noble=NOBLES)


def _could_ambush(state: KingmakerState, seat: i64, noble: i64) -> bool:
    square = state.square(noble)
    if state.nobles_at(square) & ~state.nobles(seat) == 0 or not among(ready_in(state, seat, square), noble):
        return False
    for rival in range(state.players):
        defence = state.might(force_in_open(state, rival, square), square)
        if not among(state.at_peace_with(seat), rival) and outnumbered(state.might(only(noble), square), defence):
            return True
    return False


@final
class NoNobleAmbush(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "ambushes_forbidden")
        rules.before("combats", Hook("explain-ambush", self.explain))

    def may_ambush(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        return allowed and not state.is_titled(noble)

    def explain(self, state: KingmakerState, seat: int) -> None:
        nobles = state.led_by(seat) & state[cells.TITLED]
        while nobles != 0:
            if _could_ambush(state, seat, lowest(nobles)):
                self.note(state, seat, "ambushes_forbidden")
                state.whisper(only(seat), _TOO_PROUD, lowest(nobles))
            nobles &= nobles - 1


MODULE: Final = Manifest(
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
