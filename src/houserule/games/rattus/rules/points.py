"""The rule points of Rattus. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Ending, Module
from houserule.games.rattus.rules.state import RattusState


@mypyc_attr(allow_interpreted_subclasses=True)
class RattusModule(Module[RattusState]):
    def may_take_card(self, state: RattusState, seat: i64, card: i64, allowed: bool) -> bool:
        """Whether a seat may take a card that it does not hold; `state.rules.cards[card]` is the card (R-7)."""
        return allowed

    def cubes_to_place(self, state: RattusState, seat: i64, region: i64, cubes: i64) -> i64:
        """How many cubes a seat would place in a region, if its supply has them (R-9)."""
        return cubes

    def plague_may_enter(self, state: RattusState, seat: i64, region: i64, allowed: bool) -> bool:
        """Whether a seat may move the plague piece to a region. With no such region, it stays (R-12)."""
        return allowed

    def plague_steps(self, state: RattusState, seat: i64, steps: i64) -> i64:
        """How many steps a seat may move the plague piece (R-12, R-25)."""
        return steps

    def ravages_in_final_round(self, state: RattusState, seat: i64, allowed: bool) -> bool:
        """Whether a seat may move the plague piece in the final round, and have its region ravaged (R-32)."""
        return allowed

    def rats_to_spread(self, state: RattusState, region: i64, rats: i64) -> i64:
        """How many new rats spread from the plague region (R-13)."""
        return rats

    def rat_may_enter(self, state: RattusState, region: i64, allowed: bool) -> bool:
        """Whether a rat may be spread or moved to a region that has a free spot (R-14)."""
        return allowed

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        """How many cubes a region must hold for a rat with this limit to break out (R-17)."""
        return limit

    def cubes_lost(self, state: RattusState, seat: i64, region: i64, symbol: i64, cubes: i64) -> i64:
        """How many cubes a seat loses each time that a symbol strikes it (R-18 to R-20)."""
        return cubes

    def game_ends(self, state: RattusState, seat: i64, ending: Ending | None) -> Ending | None:
        """Why regular play ends after a seat's turn, or None if it goes on (R-30)."""
        return ending

    def end_bonus(self, state: RattusState, seat: i64, points: i64) -> i64:
        """What a seat adds to its cubes after the last ravage (R-37)."""
        return points
