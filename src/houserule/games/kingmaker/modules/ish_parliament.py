"""Cards that Parliament cannot award go back to Chancery (I-8)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import CHANCERY, DRAWN
from houserule.games.kingmaker.rules.state import KingmakerState


@final
class BackToChancery(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "parliaments_with_cards_returned")
        rules.before("dissolve", Hook("count-returns", self.count_returns))

    def pile_for_unawarded(self, state: KingmakerState, pile: i64) -> i64:
        return CHANCERY

    def count_returns(self, state: KingmakerState, seat: int) -> None:
        if state.rules.crown.count(state, DRAWN) > 0:
            self.note(state, seat, "parliaments_with_cards_returned")


MODULE: Final = Manifest(
    id="ish-parliament",
    game="kingmaker",
    title="Back to Chancery",
    summary="Titles and offices that Parliament cannot award wait for the next one.",
    source=SOURCE,
    make=BackToChancery,
    metrics=(
        Metric(
            "parliaments_with_cards_returned",
            "Parliaments that return cards to Chancery",
            "Parliament returns cards to Chancery {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-8",
            "sheet",
            "A title or an office that Parliament can give to nobody goes back to Chancery, not under the Crown deck.",
        ),
    ),
    how_to_play=("What Parliament cannot award waits in Chancery for the next Parliament.",),
)
