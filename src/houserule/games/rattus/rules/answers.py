"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Ending, Rules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import RattusState


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.at_may_take_card: list[RattusModule] = rules.point("may_take_card")
        self.at_cubes_to_place: list[RattusModule] = rules.point("cubes_to_place")
        self.at_plague_may_enter: list[RattusModule] = rules.point("plague_may_enter")
        self.at_plague_steps: list[RattusModule] = rules.point("plague_steps")
        self.at_ravages_in_final_round: list[RattusModule] = rules.point("ravages_in_final_round")
        self.at_rats_to_spread: list[RattusModule] = rules.point("rats_to_spread")
        self.at_rat_may_enter: list[RattusModule] = rules.point("rat_may_enter")
        self.at_outbreak_limit: list[RattusModule] = rules.point("outbreak_limit")
        self.at_cubes_lost: list[RattusModule] = rules.point("cubes_lost")
        self.at_game_ends: list[RattusModule] = rules.point("game_ends")
        self.at_end_bonus: list[RattusModule] = rules.point("end_bonus")

    def may_take_card(self, state: RattusState, seat: i64, card: i64, allowed: bool) -> bool:
        for module in self.at_may_take_card:
            allowed = module.may_take_card(state, seat, card, allowed)
        return allowed

    def cubes_to_place(self, state: RattusState, seat: i64, region: i64, cubes: i64) -> i64:
        for module in self.at_cubes_to_place:
            cubes = module.cubes_to_place(state, seat, region, cubes)
        return cubes

    def plague_may_enter(self, state: RattusState, seat: i64, region: i64, allowed: bool) -> bool:
        for module in self.at_plague_may_enter:
            allowed = module.plague_may_enter(state, seat, region, allowed)
        return allowed

    def plague_steps(self, state: RattusState, seat: i64, steps: i64) -> i64:
        for module in self.at_plague_steps:
            steps = module.plague_steps(state, seat, steps)
        return steps

    def ravages_in_final_round(self, state: RattusState, seat: i64, allowed: bool) -> bool:
        for module in self.at_ravages_in_final_round:
            allowed = module.ravages_in_final_round(state, seat, allowed)
        return allowed

    def rats_to_spread(self, state: RattusState, region: i64, rats: i64) -> i64:
        for module in self.at_rats_to_spread:
            rats = module.rats_to_spread(state, region, rats)
        return rats

    def rat_may_enter(self, state: RattusState, region: i64, allowed: bool) -> bool:
        for module in self.at_rat_may_enter:
            allowed = module.rat_may_enter(state, region, allowed)
        return allowed

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        for module in self.at_outbreak_limit:
            limit = module.outbreak_limit(state, region, limit)
        return limit

    def cubes_lost(self, state: RattusState, seat: i64, region: i64, symbol: i64, cubes: i64) -> i64:
        for module in self.at_cubes_lost:
            cubes = module.cubes_lost(state, seat, region, symbol, cubes)
        return cubes

    def game_ends(self, state: RattusState, seat: i64, ending: Ending | None) -> Ending | None:
        for module in self.at_game_ends:
            ending = module.game_ends(state, seat, ending)
        return ending

    def end_bonus(self, state: RattusState, seat: i64, points: i64) -> i64:
        for module in self.at_end_bonus:
            points = module.end_bonus(state, seat, points)
        return points
