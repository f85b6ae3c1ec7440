"""The rule points of Rattus. Each gets the value so far as its last argument, and returns the value to use."""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Ending, Module
from houserule.games.rattus.rules.state import RattusState


@mypyc_attr(allow_interpreted_subclasses=True)
class RattusModule(Module[RattusState]):
    """A module of Rattus on the fast path. It overrides the rule points that it changes."""

    def may_take_card(self, state: RattusState, seat: i64, card: i64, allowed: bool) -> bool:
        """{player} may take {card} (R-7)."""
        return allowed

    def cubes_to_place(self, state: RattusState, seat: i64, region: i64, cubes: i64) -> i64:
        """The number of cubes that {player} places in {region} (R-9).

        The supply must have them.
        """
        return cubes

    def plague_may_enter(self, state: RattusState, seat: i64, region: i64, allowed: bool) -> bool:
        """{player} may move the plague to {region} (R-12).

        With no such region, it stays.
        """
        return allowed

    def plague_steps(self, state: RattusState, seat: i64, steps: i64) -> i64:
        """The number of steps that {player} may move the plague (R-12, R-25)."""
        return steps

    def ravages_in_final_round(self, state: RattusState, seat: i64, allowed: bool) -> bool:
        """{player} may move the plague and ravage in the final round (R-32)."""
        return allowed

    def rats_to_spread(self, state: RattusState, region: i64, rats: i64) -> i64:
        """The number of rats that spread from {region} (R-13)."""
        return rats

    def rat_may_enter(self, state: RattusState, region: i64, allowed: bool) -> bool:
        """A rat may enter {region} (R-14).

        It is asked only of a region with a free spot.
        """
        return allowed

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        """The limit of a rat in {region} (R-17)."""
        return limit

    def cubes_lost(self, state: RattusState, seat: i64, region: i64, symbol: i64, cubes: i64) -> i64:
        """The number of cubes that {player} loses in {region} to the symbol {symbol} (R-18 to R-20)."""
        return cubes

    def game_ends(self, state: RattusState, seat: i64, ending: Ending | None) -> Ending | None:
        """Why regular play ends after the turn of {player} (R-30).

        With None it goes on.
        """
        return ending

    def end_bonus(self, state: RattusState, seat: i64, points: i64) -> i64:
        """The end bonus of {player} (R-37).

        It is added to the cubes after the last ravage.
        """
        return points
