"""Royal heirs stay guarded (I-2 to I-4)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest, Metric, Phrase, Rule, listed
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.names import PIECES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.heirs import partable, staying_with
from houserule.games.kingmaker.rules.numbers import PLANTAGENETS, among
from houserule.games.kingmaker.rules.state import KingmakerState

_NOT_ALONE: Final = Phrase("not-alone", "{heir} may not be left alone, and travels along.", heir=PIECES)
_NOT_WITH_KIN: Final = Phrase(
    "not-with-plantagenet", "{heir} may not be left with only a Plantagenet, and travels along.", heir=PIECES
)


@final
class GuardedHeirs(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "heirs_not_left_alone", "heirs_not_left_with_a_plantagenet")
        rules.before("parting", Hook("explain-parting", self.explain))

    def may_abandon(self, state: KingmakerState, heir: i64, allowed: bool) -> bool:
        return False

    def may_escort(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        return allowed and not among(PLANTAGENETS, noble)

    def explain(self, state: KingmakerState, seat: int) -> None:
        leaving = state[cells.RESPONDERS] & state.nobles(seat)
        for heir in listed(state.wards(leaving) & ~partable(state, leaving)):
            alone = staying_with(state, heir, leaving) == 0
            self.note(state, seat, "heirs_not_left_alone" if alone else "heirs_not_left_with_a_plantagenet")
            state.tell(_NOT_ALONE if alone else _NOT_WITH_KIN, heir)


MODULE: Final = Manifest(
    id="ish-heirs",
    game="kingmaker",
    title="Guarded heirs",
    summary="A captured heir is never left alone, or with only a Plantagenet.",
    source=SOURCE,
    make=GuardedHeirs,
    metrics=(
        Metric(
            "heirs_not_left_alone",
            "Heirs who may not be left alone",
            "An heir may not be left alone {value} times a game.",
        ),
        Metric(
            "heirs_not_left_with_a_plantagenet",
            "Heirs who may not be left with a Plantagenet",
            "An heir may not be left with a Plantagenet {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-2", "sheet", "You may not part a captured heir from his escort if that would leave him alone."),
        Rule("I-3", "sheet", "Plantagenets do not count as company for an heir."),
        Rule(
            "I-4",
            "reconstructed",
            "So a Plantagenet never captures or escorts an heir. If deaths leave an heir with only Plantagenets, he is free.",
        ),
    ),
    how_to_play=(
        "An heir goes wherever his escort is called, unless another of your nobles stays with him. A Plantagenet will not do.",
    ),
)
