from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, Amendment, Division, Moves, Phrase, Verb, first
from houserule.games.kingmaker import NOBLES, SPOILS, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.vocabulary import actions_under_way, facts, facts_under_way

_JOINS_ATTACK: Final = Phrase("joins-attack", "{noble} joins the attack.", noble=NOBLES)
_JOINS_DEFENCE: Final = Phrase("joins-defence", "{noble} joins the defence.", noble=NOBLES)
_AT_STAKE: Final = N_("Unless the victors agree, the cards won are lost and every captive dies, heirs included.")
_FORFEITED: Final = Phrase(
    "forfeited",
    "The allies cannot agree, so the cards won are discarded and all captives are put to death.",
    pause=True,
)


def backs_the_attack(state: KingmakerState, seat: i64) -> bool:
    return facts.are_allies(state, seat, facts.acting_player(state))


@final
class Joining(Amendment[KingmakerState]):
    """I-20, I-23."""

    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        self.join = rules.verb(Verb("join", NOBLES, label="Join in with"))
        self.heading = heading

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for noble in facts_under_way.could_join(state, seat):
            out.add(self.join.of(noble))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> bool:
        if not self.join.matches(move):
            return False
        noble = first(move)
        actions_under_way.join_combat(state, noble)
        state.tell(_JOINS_ATTACK if backs_the_attack(state, seat) else _JOINS_DEFENCE, noble)
        self.heading.note(state, seat, "nobles_who_joined_an_ally")
        state.rules.combat_window.resume(state, seat)
        return True


class EqualAllies(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "nobles_who_joined_an_ally", "spoils_divided", "spoils_forfeited")
        self.joining = Joining(rules, self)
        self.division = Division(rules, SPOILS, rules.offers.haggling, _AT_STAKE, rules.offers.market)
        rules.dealings.append(self.division)
        rules.amend("combat-window", self.joining)
        rules.before("spoils", Hook("open-division", self.open_division))
        rules.before("spoils", Hook("settle-division", self.settle_division))
        rules.after("spoils", Hook("close-division", self.close_division))

    def may_lend(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        return False

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64, follows: bool) -> bool:
        return False

    def has_a_say(self, state: KingmakerState, seat: i64, asked: bool) -> bool:
        return asked or facts_under_way.is_fighting(state, seat) or len(facts_under_way.could_join(state, seat)) > 0

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        return self.division.taker(state, item) if self.division.agreed(state) else seat

    def open_division(self, state: KingmakerState, seat: int) -> None:
        victors = [each for each in range(int(state.players)) if facts_under_way.is_victor(state, each)]
        spoils = facts_under_way.spoils(state)
        if len(victors) > 1 and spoils:
            strongest_first = sorted([(-int(facts_under_way.victorious_troops(state, each)), each) for each in victors])
            self.division.open(state, [each for _, each in strongest_first], spoils)

    def settle_division(self, state: KingmakerState, seat: int) -> None:
        if self.division.agreed(state):
            self.note(state, seat, "spoils_divided")
        elif self.division.is_open(state):
            self.note(state, seat, "spoils_forfeited")
            self.division.close(state)
            actions_under_way.forfeit_spoils(state)
            state.tell(_FORFEITED)

    def close_division(self, state: KingmakerState, seat: int) -> None:
        if self.division.is_open(state):
            self.division.close(state)
