"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Rules
from houserule.games.kings_will.rules.points import KingsWillModule
from houserule.games.kings_will.rules.state import KingsWillState


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.at_space_points: list[KingsWillModule] = rules.point("space_points")
        self.at_space_offer: list[KingsWillModule] = rules.point("space_offer")
        self.at_actions_allowed: list[KingsWillModule] = rules.point("actions_allowed")
        self.at_king_travels: list[KingsWillModule] = rules.point("king_travels")
        self.at_limit: list[KingsWillModule] = rules.point("limit")
        self.at_coin_cost: list[KingsWillModule] = rules.point("coin_cost")
        self.at_cost: list[KingsWillModule] = rules.point("cost")
        self.at_land_works: list[KingsWillModule] = rules.point("land_works")
        self.at_idle_reason: list[KingsWillModule] = rules.point("idle_reason")
        self.at_gather_yield: list[KingsWillModule] = rules.point("gather_yield")
        self.at_tax_coins: list[KingsWillModule] = rules.point("tax_coins")
        self.at_income: list[KingsWillModule] = rules.point("income")
        self.at_dues: list[KingsWillModule] = rules.point("dues")
        self.at_gifts_allowed: list[KingsWillModule] = rules.point("gifts_allowed")
        self.at_gift_points: list[KingsWillModule] = rules.point("gift_points")
        self.at_game_ends: list[KingsWillModule] = rules.point("game_ends")
        self.at_card_points: list[KingsWillModule] = rules.point("card_points")
        self.at_end_bonus: list[KingsWillModule] = rules.point("end_bonus")

    def space_points(self, state: KingsWillState, seat: i64, space: i64, points: i64) -> i64:
        for module in self.at_space_points:
            points = module.space_points(state, seat, space, points)
        return points

    def space_offer(self, state: KingsWillState, seat: i64, space: i64) -> None:
        for module in self.at_space_offer:
            module.space_offer(state, seat, space)

    def actions_allowed(self, state: KingsWillState, seat: i64, count: i64) -> i64:
        for module in self.at_actions_allowed:
            count = module.actions_allowed(state, seat, count)
        return count

    def king_travels(self, state: KingsWillState, travels: bool) -> bool:
        for module in self.at_king_travels:
            travels = module.king_travels(state, travels)
        return travels

    def limit(self, state: KingsWillState, seat: i64, asset: i64, most: i64) -> i64:
        for module in self.at_limit:
            most = module.limit(state, seat, asset, most)
        return most

    def coin_cost(self, state: KingsWillState, seat: i64, action: i64, coins: i64) -> i64:
        for module in self.at_coin_cost:
            coins = module.coin_cost(state, seat, action, coins)
        return coins

    def cost(self, state: KingsWillState, seat: i64, action: i64, item: i64, price: i64) -> i64:
        for module in self.at_cost:
            price = module.cost(state, seat, action, item, price)
        return price

    def land_works(self, state: KingsWillState, seat: i64, position: i64, works: bool) -> bool:
        for module in self.at_land_works:
            works = module.land_works(state, seat, position, works)
        return works

    def idle_reason(self, state: KingsWillState, seat: i64, position: i64, reason: str) -> str:
        for module in self.at_idle_reason:
            reason = module.idle_reason(state, seat, position, reason)
        return reason

    def gather_yield(self, state: KingsWillState, seat: i64, resource: i64, count: i64) -> i64:
        for module in self.at_gather_yield:
            count = module.gather_yield(state, seat, resource, count)
        return count

    def tax_coins(self, state: KingsWillState, seat: i64, coins: i64) -> i64:
        for module in self.at_tax_coins:
            coins = module.tax_coins(state, seat, coins)
        return coins

    def income(self, state: KingsWillState, seat: i64, asset: i64, count: i64) -> i64:
        for module in self.at_income:
            count = module.income(state, seat, asset, count)
        return count

    def dues(self, state: KingsWillState, seat: i64, price: i64) -> i64:
        for module in self.at_dues:
            price = module.dues(state, seat, price)
        return price

    def gifts_allowed(self, state: KingsWillState, seat: i64, count: i64) -> i64:
        for module in self.at_gifts_allowed:
            count = module.gifts_allowed(state, seat, count)
        return count

    def gift_points(self, state: KingsWillState, seat: i64, gift: i64, points: i64) -> i64:
        for module in self.at_gift_points:
            points = module.gift_points(state, seat, gift, points)
        return points

    def game_ends(self, state: KingsWillState, ends: bool) -> bool:
        for module in self.at_game_ends:
            ends = module.game_ends(state, ends)
        return ends

    def card_points(self, state: KingsWillState, seat: i64, card: i64, pledged: bool, points: i64) -> i64:
        for module in self.at_card_points:
            points = module.card_points(state, seat, card, pledged, points)
        return points

    def end_bonus(self, state: KingsWillState, seat: i64, points: i64) -> i64:
        for module in self.at_end_bonus:
            points = module.end_bonus(state, seat, points)
        return points
