from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Phrase, first, second
from houserule.games.kingmaker import NOBLES, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.modules._addendum import Heading
from houserule.games.kingmaker.vocabulary import actions_under_way, facts

_LOYAL: Final = Phrase(
    "loyal", "The loyalty roll for {noble} is {first} and {second}: his card returns to {seat}.",
    pause=True, noble=NOBLES, first=_dice.DIE, second=_dice.DIE, seat=SEAT,
)  # fmt: skip
_LOST: Final = Phrase(
    "disloyal", "The loyalty roll for {noble} is {first} and {second}: his house is lost to {seat}.",
    pause=True, noble=NOBLES, first=_dice.DIE, second=_dice.DIE, seat=SEAT,
)  # fmt: skip


@final
class LoyaltyRoll(_dice.Roll):
    """Before the burial of the seat's noble."""

    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        super().__init__("loyalty-roll", rules)
        self.heading = heading
        self.highest: i64 = rules.setup.number("ish-loyalty.returns-up-to")

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        noble, titled = state.arg, state.arg2
        return titled == 1 and not facts.is_plantagenet(state, noble)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        noble, one, other = state.arg, first(move), second(move)
        loyal = _dice.stays_loyal(_dice.total_of(move), self.highest)
        if loyal:
            actions_under_way.return_to_hand(state, seat, noble)
        self.heading.note(state, seat, "nobles_returned" if loyal else "nobles_lost")
        state.tell(_LOYAL if loyal else _LOST, noble, one, other, seat)


@final
class Loyalty(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "nobles_returned", "nobles_lost")
        rules.before("burial", LoyaltyRoll(rules, self))
