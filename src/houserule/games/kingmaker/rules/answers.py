"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Rules
from houserule.games.kingmaker.rules.points import KingmakerModule
from houserule.games.kingmaker.rules.state import KingmakerState


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.at_may_escort: list[KingmakerModule] = rules.point("may_escort")
        self.at_may_abandon: list[KingmakerModule] = rules.point("may_abandon")
        self.at_may_ambush: list[KingmakerModule] = rules.point("may_ambush")
        self.at_blockade_holds: list[KingmakerModule] = rules.point("blockade_holds")
        self.at_pile_for_unawarded: list[KingmakerModule] = rules.point("pile_for_unawarded")
        self.at_may_trade: list[KingmakerModule] = rules.point("may_trade")
        self.at_usable_at_once: list[KingmakerModule] = rules.point("usable_at_once")
        self.at_may_commission: list[KingmakerModule] = rules.point("may_commission")
        self.at_may_substitute: list[KingmakerModule] = rules.point("may_substitute")
        self.at_troops_to_commission: list[KingmakerModule] = rules.point("troops_to_commission")
        self.at_may_lend: list[KingmakerModule] = rules.point("may_lend")
        self.at_peace_follows: list[KingmakerModule] = rules.point("peace_follows")
        self.at_has_a_say: list[KingmakerModule] = rules.point("has_a_say")
        self.at_outcome: list[KingmakerModule] = rules.point("outcome")
        self.at_spoils_taker: list[KingmakerModule] = rules.point("spoils_taker")
        self.at_victor: list[KingmakerModule] = rules.point("victor")
        self.at_votes: list[KingmakerModule] = rules.point("votes")
        self.at_hand_size: list[KingmakerModule] = rules.point("hand_size")
        self.at_may_keep_cards: list[KingmakerModule] = rules.point("may_keep_cards")
        self.at_musters_in_secret: list[KingmakerModule] = rules.point("musters_in_secret")
        self.at_pile_for_card: list[KingmakerModule] = rules.point("pile_for_card")
        self.at_acting_king: list[KingmakerModule] = rules.point("acting_king")
        self.at_is_turned_out: list[KingmakerModule] = rules.point("is_turned_out")
        self.at_is_trapped: list[KingmakerModule] = rules.point("is_trapped")
        self.at_has_combat_phase: list[KingmakerModule] = rules.point("has_combat_phase")
        self.at_is_transferable: list[KingmakerModule] = rules.point("is_transferable")

    def may_escort(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        for module in self.at_may_escort:
            allowed = module.may_escort(state, noble, allowed)
        return allowed

    def may_abandon(self, state: KingmakerState, heir: i64, allowed: bool) -> bool:
        for module in self.at_may_abandon:
            allowed = module.may_abandon(state, heir, allowed)
        return allowed

    def may_ambush(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        for module in self.at_may_ambush:
            allowed = module.may_ambush(state, noble, allowed)
        return allowed

    def blockade_holds(self, state: KingmakerState, blockading: i64, blockaded: i64, holds: bool) -> bool:
        for module in self.at_blockade_holds:
            holds = module.blockade_holds(state, blockading, blockaded, holds)
        return holds

    def pile_for_unawarded(self, state: KingmakerState, pile: i64) -> i64:
        for module in self.at_pile_for_unawarded:
            pile = module.pile_for_unawarded(state, pile)
        return pile

    def may_trade(self, state: KingmakerState, kind: i64, allowed: bool) -> bool:
        for module in self.at_may_trade:
            allowed = module.may_trade(state, kind, allowed)
        return allowed

    def usable_at_once(self, state: KingmakerState, giver: i64, taker: i64, usable: bool) -> bool:
        for module in self.at_usable_at_once:
            usable = module.usable_at_once(state, giver, taker, usable)
        return usable

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        for module in self.at_may_commission:
            allowed = module.may_commission(state, seat, noble, allowed)
        return allowed

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        for module in self.at_may_substitute:
            allowed = module.may_substitute(state, seat, noble, allowed)
        return allowed

    def troops_to_commission(self, state: KingmakerState, troops: i64) -> i64:
        for module in self.at_troops_to_commission:
            troops = module.troops_to_commission(state, troops)
        return troops

    def may_lend(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        for module in self.at_may_lend:
            allowed = module.may_lend(state, seat, allowed)
        return allowed

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64, follows: bool) -> bool:
        for module in self.at_peace_follows:
            follows = module.peace_follows(state, seat, other, follows)
        return follows

    def has_a_say(self, state: KingmakerState, seat: i64, asked: bool) -> bool:
        for module in self.at_has_a_say:
            asked = module.has_a_say(state, seat, asked)
        return asked

    def outcome(self, state: KingmakerState, outcome: i64) -> i64:
        for module in self.at_outcome:
            outcome = module.outcome(state, outcome)
        return outcome

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        for module in self.at_spoils_taker:
            seat = module.spoils_taker(state, item, seat)
        return seat

    def victor(self, state: KingmakerState, seat: i64) -> i64:
        for module in self.at_victor:
            seat = module.victor(state, seat)
        return seat

    def votes(self, state: KingmakerState, seat: i64, votes: i64) -> i64:
        for module in self.at_votes:
            votes = module.votes(state, seat, votes)
        return votes

    def hand_size(self, state: KingmakerState, seat: i64, cards: i64) -> i64:
        for module in self.at_hand_size:
            cards = module.hand_size(state, seat, cards)
        return cards

    def may_keep_cards(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        for module in self.at_may_keep_cards:
            allowed = module.may_keep_cards(state, seat, allowed)
        return allowed

    def musters_in_secret(self, state: KingmakerState, seat: i64, secret: bool) -> bool:
        for module in self.at_musters_in_secret:
            secret = module.musters_in_secret(state, seat, secret)
        return secret

    def pile_for_card(self, state: KingmakerState, card: i64, pile: i64) -> i64:
        for module in self.at_pile_for_card:
            pile = module.pile_for_card(state, card, pile)
        return pile

    def acting_king(self, state: KingmakerState, king: i64) -> i64:
        for module in self.at_acting_king:
            king = module.acting_king(state, king)
        return king

    def is_turned_out(self, state: KingmakerState, noble: i64, leaves: bool) -> bool:
        for module in self.at_is_turned_out:
            leaves = module.is_turned_out(state, noble, leaves)
        return leaves

    def is_trapped(self, state: KingmakerState, noble: i64, trapped: bool) -> bool:
        for module in self.at_is_trapped:
            trapped = module.is_trapped(state, noble, trapped)
        return trapped

    def has_combat_phase(self, state: KingmakerState, seat: i64, held: bool) -> bool:
        for module in self.at_has_combat_phase:
            held = module.has_combat_phase(state, seat, held)
        return held

    def is_transferable(self, state: KingmakerState, card: i64, allowed: bool) -> bool:
        for module in self.at_is_transferable:
            allowed = module.is_transferable(state, card, allowed)
        return allowed
