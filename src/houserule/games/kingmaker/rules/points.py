"""Kingmaker's rule points. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Module
from houserule.games.kingmaker.rules.state import KingmakerState


@mypyc_attr(allow_interpreted_subclasses=True)
class KingmakerModule(Module[KingmakerState]):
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
        """Where Parliament's cards go if nobody can take them: UNDER_DECK or CHANCERY (K-66)."""
        return pile

    def may_trade(self, state: KingmakerState, kind: i64, allowed: bool) -> bool:
        """Whether a kind of card in hand, such as TITLE or WRIT, may be traded or given (K-68)."""
        return allowed

    def usable_at_once(self, state: KingmakerState, giver: i64, taker: i64, usable: bool) -> bool:
        """Whether a card counts in the turn in which it passes between two seats, or within one (K-69)."""
        return usable

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        """Whether a seat gets a window in which to answer a noble's call with a Writ (K-24, K-74)."""
        return allowed

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        """Whether the seat's Writ may send a noble whom this card has not called (K-26)."""
        return allowed

    def troops_to_commission(self, state: KingmakerState, troops: i64) -> i64:
        """The strength that substitutes need for the present call (K-25)."""
        return troops

    def may_lend(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        """Whether a seat may lend nobles to an ally's commander (K-71)."""
        return allowed

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64, follows: bool) -> bool:
        """Whether a round of peace follows when the seat ends an alliance (K-70)."""
        return follows

    def has_a_say(self, state: KingmakerState, seat: i64, asked: bool) -> bool:
        """Whether a seat that neither attacks nor is the target gets a combat window (K-75)."""
        return asked

    def outcome(self, state: KingmakerState, outcome: i64) -> i64:
        """How the card decides a combat: BAD_WEATHER, INDECISIVE, ATTACKERS_WIN or DEFENDERS_WIN (K-41 to K-44)."""
        return outcome

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        """The seat, which must lead a surviving victor, that gets a spoil or judges a captive (K-49)."""
        return seat

    def victor(self, state: KingmakerState, seat: i64) -> i64:
        """The seat that has now won outright, or NOBODY (K-72)."""
        return seat

    def votes(self, state: KingmakerState, seat: i64, votes: i64) -> i64:
        """A seat's votes in both Houses, which are its score (K-83)."""
        return votes
