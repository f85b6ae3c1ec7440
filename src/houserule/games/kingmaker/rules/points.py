"""Kingmaker's rule points. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Module
from houserule.games.kingmaker.rules.state import KingmakerState


@mypyc_attr(allow_interpreted_subclasses=True)
class KingmakerModule(Module[KingmakerState]):
    """A module of Kingmaker on the fast path. It overrides the rule points that it changes."""

    def may_escort(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        """Whether a noble may capture and escort heirs (K-52)."""
        return allowed

    def may_abandon(self, state: KingmakerState, heir: i64, allowed: bool) -> bool:
        """Whether an heir may be parted from his escort when nobody is left to take him (K-54)."""
        return allowed

    def may_ambush(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        """Whether a noble may take part in an ambush as an attacker (K-47)."""
        return allowed

    def blockade_holds(self, state: KingmakerState, blockading: i64, blockaded: i64, holds: bool) -> bool:
        """Whether ships of one total capacity stop ships of another (K-37)."""
        return holds

    def pile_for_unawarded(self, state: KingmakerState, pile: i64) -> i64:
        """Where Parliament's cards go if nobody can take them: `under-deck` or `chancery` (K-66)."""
        return pile

    def may_trade(self, state: KingmakerState, kind: i64, allowed: bool) -> bool:
        """Whether a kind of card in hand may be traded or given (K-68)."""
        return allowed

    def usable_at_once(self, state: KingmakerState, giver: i64, taker: i64, usable: bool) -> bool:
        """Whether a card counts in the turn in which it passes between two players, or within one (K-69)."""
        return usable

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        """Whether a player gets a window in which to answer a noble's call with a Writ (K-24, K-74)."""
        return allowed

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        """Whether the player's Writ may send a noble whom this card has not called (K-26)."""
        return allowed

    def troops_to_commission(self, state: KingmakerState, troops: i64) -> i64:
        """The strength that substitutes need for the present call (K-25)."""
        return troops

    def may_lend(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        """Whether a player may lend nobles to an ally's commander (K-71)."""
        return allowed

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64, follows: bool) -> bool:
        """Whether a round of peace follows when the player ends an alliance (K-70)."""
        return follows

    def has_a_say(self, state: KingmakerState, seat: i64, asked: bool) -> bool:
        """Whether a player that neither attacks nor is the target gets a combat window (K-75)."""
        return asked

    def outcome(self, state: KingmakerState, outcome: i64) -> i64:
        """How the card decides a combat: `weather`, `indecisive`, `attackers` or `defenders` (K-41 to K-44)."""
        return outcome

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        """The player, which must lead a surviving victor, that gets a spoil or judges a captive (K-49)."""
        return seat

    def victor(self, state: KingmakerState, seat: i64) -> i64:
        """The player that has now won outright, or None (K-72)."""
        return seat

    def votes(self, state: KingmakerState, seat: i64, votes: i64) -> i64:
        """A player's votes in both Houses, which are its score (K-83)."""
        return votes

    def hand_size(self, state: KingmakerState, seat: i64, cards: i64) -> i64:
        """How many Crown cards a player is dealt (K-2)."""
        return cards

    def may_keep_cards(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        """Whether a player may keep dealt cards in hand, once it has played a noble (K-4)."""
        return allowed

    def musters_in_secret(self, state: KingmakerState, seat: i64, secret: bool) -> bool:
        """Whether a player's starting castles stay secret until all have set up (K-6)."""
        return secret

    def pile_for_card(self, state: KingmakerState, card: i64, pile: i64) -> i64:
        """Where a card goes that leaves play or finds no taker: `under-deck` or `chancery` (K-51, K-66)."""
        return pile

    def acting_king(self, state: KingmakerState, king: i64) -> i64:
        """Which of two Kings counts as the sole King, or None (K-21, K-61, K-83)."""
        return king

    def is_turned_out(self, state: KingmakerState, noble: i64, leaves: bool) -> bool:
        """Whether a noble steps out of a place that is not friendly (E-2)."""
        return leaves

    def is_trapped(self, state: KingmakerState, noble: i64, trapped: bool) -> bool:
        """Whether a noble inside a place that is not friendly is held there as if under siege (K-45)."""
        return trapped

    def has_combat_phase(self, state: KingmakerState, seat: i64, held: bool) -> bool:
        """Whether a player gets its Combat phase; by public facts (K-8)."""
        return held

    def is_transferable(self, state: KingmakerState, card: i64, allowed: bool) -> bool:
        """Whether a card in play can change noble, and be spoils. Asked once, before the game (K-49, K-68)."""
        return allowed
