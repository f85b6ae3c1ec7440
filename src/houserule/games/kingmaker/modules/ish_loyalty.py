"""A dead lord's house may stay loyal (I-31 to I-35)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Manifest, Metric, Number, Phrase, Rule, first, second
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading
from houserule.games.kingmaker.names import NOBLES
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import HAND, PLANTAGENETS, among
from houserule.games.kingmaker.rules.state import KingmakerState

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
    """Before the burial of the seat's noble `arg`, who died titled if `arg2` is 1."""

    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        super().__init__("loyalty-roll", rules)
        self.heading = heading
        self.highest: i64 = rules.setup.number("ish-loyalty.returns-up-to")

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return state.arg2 == 1 and not among(PLANTAGENETS, state.arg)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        loyal = _dice.stays_loyal(first(move) + second(move) + 2, self.highest)
        if loyal:
            state.rules.crown.move(state, state.arg, HAND + seat)
        self.heading.note(state, seat, "nobles_returned" if loyal else "nobles_lost")
        state.tell(_LOYAL if loyal else _LOST, state.arg, first(move), second(move), seat)


@final
class Loyalty(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "nobles_returned", "nobles_lost")
        rules.before("burial", LoyaltyRoll(rules, self))


MODULE: Final = Manifest(
    id="ish-loyalty",
    game="kingmaker",
    title="Loyalty table",
    summary="A titled noble who dies may come back to your hand, without his awards.",
    source=SOURCE,
    make=Loyalty,
    metrics=(
        Metric(
            "nobles_returned",
            "Nobles whose house stays loyal",
            "A dead noble's house stays loyal {value} times a game.",
        ),
        Metric("nobles_lost", "Nobles whose house is lost", "A dead noble's house is lost {value} times a game."),
    ),
    bundles=("ishkibibble",),
    settings=(
        Number(
            "ish-loyalty.returns-up-to",
            "Highest loyal roll",
            "A dead titled noble returns to his seat on this total or less.",
            _dice.LOYAL_UP_TO,
            2,
            12,
        ),
    ),
    rules=(
        Rule(
            "I-31",
            "sheet",
            "When a titled noble is killed or executed, roll two dice. On 2 to 7 his card returns to your hand, and you may play it again at any time.",
        ),
        Rule("I-32", "sheet", "He comes back with none of his awards."),
        Rule("I-33", "sheet", "A crowned Beaufort rolls like any other titled noble."),
        Rule("I-34", "sheet", "A dead heir never comes back."),
        Rule(
            "I-35",
            "reconstructed",
            "On 8 to 12, and for an untitled noble without a roll, the card goes under the Crown deck. A title card earns the roll, but is lost. Plantagenets do not roll: they always return.",
        ),
    ),
    how_to_play=("When one of your titled nobles dies, a roll of 7 or less returns his bare card to your hand.",),
)
