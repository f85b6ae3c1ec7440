"""The rule points of The King's Will. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Module
from houserule.games.kings_will.rules.state import KingsWillState


@mypyc_attr(allow_interpreted_subclasses=True)
class KingsWillModule(Module[KingsWillState]):
    """A module of The King's Will on the fast path. It overrides the rule points that it changes."""

    def space_points(self, state: KingsWillState, seat: i64, space: i64, points: i64) -> i64:
        """What picking the tile on a space earns (W-9)."""
        return points

    def space_offer(self, state: KingsWillState, seat: i64, space: i64) -> None:
        """The player has picked the tile on a space. Steps that a rule adds come before its actions."""

    def actions_allowed(self, state: KingsWillState, seat: i64, count: i64) -> i64:
        """How many actions a player takes from the picked tile (W-10)."""
        return count

    def king_travels(self, state: KingsWillState, travels: bool) -> bool:
        """Whether the round's turns are over (W-13)."""
        return travels

    def limit(self, state: KingsWillState, seat: i64, asset: i64, most: i64) -> i64:
        """The most of a good that a player can hold (W-15).

        A track can be made shorter, but no longer.
        """
        return most

    def coin_cost(self, state: KingsWillState, seat: i64, action: i64, coins: i64) -> i64:
        """How many coins an action costs (W-15)."""
        return coins

    def cost(self, state: KingsWillState, seat: i64, action: i64, item: i64, price: i64) -> i64:
        """The price of an action; `item` numbers the kind of settlement or the building, and is otherwise 0."""
        return price

    def land_works(self, state: KingsWillState, seat: i64, position: i64, works: bool) -> bool:
        """Whether a land gives its resources (W-19)."""
        return works

    def idle_reason(self, state: KingsWillState, seat: i64, position: i64, reason: str) -> str:
        """What a player is told of a land that has a peasant, but does not work."""
        return reason

    def gather_yield(self, state: KingsWillState, seat: i64, resource: i64, count: i64) -> i64:
        """What gathering gives a player that has a working land for the resource (W-19)."""
        return count

    def tax_coins(self, state: KingsWillState, seat: i64, coins: i64) -> i64:
        """What a tax brings in (W-21)."""
        return coins

    def income(self, state: KingsWillState, seat: i64, asset: i64, count: i64) -> i64:
        """What a player gains of an asset on the king's journey (W-34)."""
        return count

    def dues(self, state: KingsWillState, seat: i64, price: i64) -> i64:
        """What the king demands of a player in this round (W-35)."""
        return price

    def gifts_allowed(self, state: KingsWillState, seat: i64, count: i64) -> i64:
        """How many gifts a player may make on one journey (W-36)."""
        return count

    def gift_points(self, state: KingsWillState, seat: i64, gift: i64, points: i64) -> i64:
        """What one of this round's gifts earns (W-36)."""
        return points

    def game_ends(self, state: KingsWillState, ends: bool) -> bool:
        """Whether the tally follows this journey. It follows the fourth in any case (W-38)."""
        return ends

    def card_points(self, state: KingsWillState, seat: i64, card: i64, pledged: bool, points: i64) -> i64:
        """What a will card earns or costs a player (W-40, W-41)."""
        return points

    def end_bonus(self, state: KingsWillState, seat: i64, points: i64) -> i64:
        """What a player adds to its score after the will cards, settlements and buildings (W-42)."""
        return points
