"""A Writ sends one noble of any seat in place of your own (I-11 to I-16)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Manifest, Metric, Rule, lowest
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.calls import called_card, commission
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import BISHOP, BISHOPS, only
from houserule.games.kingmaker.rules.ships import can_come
from houserule.games.kingmaker.rules.state import KingmakerState


def _calls_a_bishop(state: KingmakerState) -> bool:
    return state.board.kind[called_card(state)] == BISHOP


@final
class RivalsByWrit(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "own_nobles_sent", "rivals_sent", "bishops_replaced", "substitutes_from_overseas")
        rules.replace("commission", Hook("commission-one", self.send_one))

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        return allowed and state.owner(noble) == seat and state[cells.COMMISSIONED] == 0

    def troops_to_commission(self, state: KingmakerState, troops: i64) -> i64:
        return i64(0) if _calls_a_bishop(state) else troops

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        if _calls_a_bishop(state) and state[cells.AWARDS + noble] & BISHOPS == 0:
            return False
        return state.strength(only(noble)) >= state.rules.troops_to_commission(state) and can_come(state, noble, 0)

    def send_one(self, state: KingmakerState, seat: int) -> None:
        noble = lowest(state[cells.PARTY])
        state[cells.PARTY] = 0
        commission(state, seat, only(noble))
        self.note(state, seat, "own_nobles_sent" if state.owner(noble) == seat else "rivals_sent")
        if _calls_a_bishop(state):
            self.note(state, seat, "bishops_replaced")
        if state.is_excused(noble):
            self.note(state, seat, "substitutes_from_overseas")


MODULE: Final = Manifest(
    id="ish-commission",
    game="kingmaker",
    title="Commission a rival",
    summary="When your noble is called away, a Writ sends one other noble instead, even a rival's.",
    source=SOURCE,
    make=RivalsByWrit,
    metrics=(
        Metric(
            "own_nobles_sent",
            "Own nobles commissioned",
            "A player commissions one of their own nobles {value} times a game.",
        ),
        Metric("rivals_sent", "Rivals' nobles commissioned", "A rival's noble is commissioned {value} times a game."),
        Metric("bishops_replaced", "Bishops replaced", "A noble stands in for a bishop {value} times a game."),
        Metric(
            "substitutes_from_overseas",
            "Substitutes from overseas",
            "A substitute comes from overseas {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-11",
            "sheet",
            "When a Raid or a Revolt calls your noble, you may spend a Writ to send one other noble instead, yours or any other seat's. This replaces K-24 to K-26.",
        ),
        Rule(
            "I-12",
            "sheet",
            "The substitute must be at least as strong as the noble, title or office card that was called. We read that as the troops printed on the card.",
        ),
        Rule(
            "I-13", "sheet", "Only a noble with a bishop or an archbishop can stand in for a bishop or an archbishop."
        ),
        Rule(
            "I-14",
            "sheet",
            "A noble can be commissioned only if a Writ could bring him to Parliament: not at sea or under siege, and from overseas only by his seat's ships.",
        ),
        Rule("I-15", "sheet", "Nobody may answer a commission with another Writ."),
        Rule(
            "I-16",
            "reconstructed",
            "The substitute's seat cannot refuse. A bishop's substitute needs no particular strength. A noble whom the same card calls cannot be a substitute.",
        ),
    ),
    how_to_play=(
        "When an Event calls your noble away, a Writ can send a rival's noble in his place, and the rival cannot refuse.",
    ),
)
