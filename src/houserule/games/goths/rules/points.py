"""The game's rule points. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Module
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.weapons import Engine


@mypyc_attr(allow_interpreted_subclasses=True)
class GothsModule(Module[GothsState]):
    """A module of Goths on the fast path. It overrides the rule points that it changes."""

    def next_initiative(self, state: GothsState, king: i64) -> i64:
        """The king who gets the initiative as a turn opens (G-10)."""
        return king

    def may_order(self, state: GothsState, clan: i64, order: Order, allowed: bool) -> bool:
        """Whether a warchief may lay an order that he holds (G-35).

        If that leaves him none, he may lay any.
        """
        return allowed

    def sees_command(self, state: GothsState, seat: i64, king: i64, sees: bool) -> bool:
        """Whether a player sees the face of a king's face-down card (G-11). It must rest on public facts."""
        return sees

    def order_succeeds(self, state: GothsState, clan: i64, order: Order, succeeds: bool) -> bool:
        """Whether a revealed order succeeds (G-12)."""
        return succeeds

    def executor(self, state: GothsState, clan: i64, executor: i64) -> i64:
        """The clan that carries out a clan's successful order, as if it were its own (G-16)."""
        return executor

    def may_target(self, state: GothsState, clan: i64, order: Order, target: i64, allowed: bool) -> bool:
        """Whether a clan's order may be aimed at an army in play: as a rule, at an enemy (G-39)."""
        return allowed

    def casualties(self, state: GothsState, clan: i64, order: Order, target: i64, units: i64) -> i64:
        """How many units a clan's attack removes from an army (G-21, G-22, G-24)."""
        return units

    def victim(self, state: GothsState, clan: i64, order: Order, victim: i64) -> i64:
        """The army that suffers a clan's attack: as a rule, the one at which it is aimed (G-39)."""
        return victim

    def losses(self, state: GothsState, clan: i64, order: Order, victim: i64, units: i64) -> i64:
        """How many units the victim of a clan's attack really loses, as the attack lands (G-27)."""
        return units

    def wastes_shot(self, state: GothsState, clan: i64, wastes: bool) -> bool:
        """Whether a loaded engine fires even with no army in reach (G-24)."""
        return wastes

    def engine(self, state: GothsState, clan: i64, engine: Engine | None) -> Engine | None:
        """The clan's siege engine, or None if it has none (G-23)."""
        return engine

    def may_build(self, state: GothsState, clan: i64, place: i64, allowed: bool) -> bool:
        """Whether an army may put up a barricade on a place (G-20)."""
        return allowed

    def may_advance(self, state: GothsState, clan: i64, allowed: bool) -> bool:
        """Whether an advance moves the army (G-18)."""
        return allowed

    def recruits(self, state: GothsState, clan: i64, units: i64) -> i64:
        """How many units a recruitment adds, if the reserve has them (G-26)."""
        return units

    def trap_casualties(self, state: GothsState, clan: i64, units: i64) -> i64:
        """How many units an army loses as it enters the trap (G-19)."""
        return units

    def saves_queen(self, state: GothsState, clan: i64, saves: bool) -> bool:
        """Whether an army that enters the queen's card wins the game (G-30)."""
        return saves

    def limit_winner(self, state: GothsState, camp: i64) -> i64:
        """The camp that wins at the turn limit; none for a draw (G-32)."""
        return camp

    def fog_place(self, state: GothsState, place: i64) -> i64:
        """The card of each lane on which a fog of war token starts (G-33)."""
        return place

    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        """For the bots: what an order would be worth to a clan if it succeeded now, in units."""
        return merit
