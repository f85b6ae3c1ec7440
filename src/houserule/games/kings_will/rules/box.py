"""The values printed on the components, as one rule set has them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Entry, Setup, SetupError, Words
from houserule.games.kings_will.components import read_files, read_loss, read_set, set_or
from houserule.games.kings_will.names import (
    ACTIONS,
    BUILDINGS,
    CARDS,
    LANDSCAPES,
    QUANTITIES,
    RESOURCES,
    SETTLEMENTS,
    TILES,
    TOWNS,
)
from houserule.games.kings_will.rules.buildings import Building, make_building
from houserule.games.kings_will.rules.goods import COINS, count_in, goods
from houserule.games.kings_will.rules.prices import read_price
from houserule.games.kings_will.rules.state import KING, MAX_LANDS, ROUND_COUNT, SLOT_COUNT, SPACE_COUNT
from houserule.games.kings_will.rules.will import WillCard, make_card

TOP_LEVEL: Final = 4
GIFT_COUNT: Final = 3
MOST_BUILDINGS: Final = 32


def _table(values: list[int]) -> vec[i64]:
    return vec[i64]([i64(value) for value in values])


@final
class Settlement:
    def __init__(self, entry: Entry) -> None:
        self.price: i64 = read_price(entry["cost"])
        self.stock: i64 = entry["stock"].number()
        self.points: i64 = entry["vp"].number()
        self.gather: i64 = entry["gather"].number()
        self.tax: i64 = entry["tax"].number()
        self.mood: i64 = entry["mood"].number()


@final
class Town:
    """A travel tile: what the king demands there, and the gifts that he accepts."""

    def __init__(self, entry: Entry) -> None:
        gifts = entry["gifts"].items(GIFT_COUNT, GIFT_COUNT)
        self.round: i64 = entry["round"].number(1, ROUND_COUNT)
        self.dues: i64 = read_price(entry["dues"])
        self.gift_prices = _table([read_price(gift["pay"]) for gift in gifts])
        self.gift_points = _table([gift["vp"].number() for gift in gifts])


@final
class Start:
    """What lies on the table and in each duchy before the first move."""

    def __init__(self, setup: Setup, base: Entry) -> None:
        start, limits = base["start"], base["limits"]
        printed: i64 = read_price(start["goods"])
        coins = count_in(printed, COINS)
        self.goods: i64 = printed + goods(COINS, set_or(setup, "starting-coins", coins) - coins)
        self.extra_coins = _table(start["extra_coins_by_seat"].numbers(4))
        self.mood: i64 = start["mood"].number(0, limits["mood"].number())
        self.duchy = [land.word(LANDSCAPES) for land in start["duchy"].items(1, limits["landscapes"].number())]
        self.own_order = start["own_order"].flag()
        self.points: i64 = start["points"].number()
        self.settlements = [kind.word(SETTLEMENTS) for kind in start["settlements"].items(0, len(self.duchy))]
        room = sum([base["landscapes"][LANDSCAPES.ids[land]]["spaces"].number() for land in self.duchy])
        self.peasants: i64 = start["peasants"].number(0, min(room, limits["peasants"].number()))
        self.row = base["row"]["start"].distinct_words(TILES, SPACE_COUNT, SPACE_COUNT)
        self.land_stack = [land["stack"].number() for land in base["landscapes"].each(LANDSCAPES)]


@final
class Box:
    def __init__(self, setup: Setup) -> None:
        base, buildings, travel, will = read_files(setup)
        limits, actions, journey = base["limits"], base["actions"], base["journey"]
        education, development, lands = base["education"], base["development"], base["landscapes"].each(LANDSCAPES)
        base["game"]["rounds"].number(ROUND_COUNT, ROUND_COUNT)
        will["slots"].number(SLOT_COUNT, SLOT_COUNT)

        self.max_lands: i64 = limits["landscapes"].number(1, MAX_LANDS)
        self.max_peasants: i64 = limits["peasants"].number(1)
        self.max_coins: i64 = limits["coins"].number(1)
        self.max_mood: i64 = limits["mood"].number(1, 12)
        self.warehouse: i64 = limits["warehouse"].number(1)
        self.extended_warehouse: i64 = limits["warehouse_extended"].number(self.warehouse)
        self.extension_level: i64 = development["extension_level"].number(0, TOP_LEVEL)
        self.land_display: i64 = limits["land_display"].number(1, 5)
        self.building_display: i64 = limits["building_display"].number(1, 10)
        self.start = Start(setup, base)

        self.turn_limit: i64 = set_or(setup, "turn-limit", base["game"]["max_turns_per_round"].number(1))
        self.locked: i64 = base["row"]["locked"].number(0, SPACE_COUNT - 2)
        self.crown_points: i64 = set_or(setup, "crown-points", base["row"]["crown_vp"].number())
        self.tile_actions = _tile_actions(base["tiles"])

        self.tax_coins: i64 = actions["tax_coins"].number()
        self.tax_mood: i64 = read_loss(actions["tax_mood"])
        self.move_steps: i64 = actions["move_steps"].number(1)
        self.trade_max: i64 = actions["trade_max"].number(1, len(QUANTITIES))
        self.expand_price: i64 = read_price(actions["expand_cost"])
        self.recruit_price: i64 = read_price(actions["recruit_cost"])
        self.bribe_price: i64 = read_price(actions["bribe_cost"])
        self.education_prices = _table([read_price(level) for level in education["cost"].items(TOP_LEVEL, TOP_LEVEL)])
        self.education_mood: i64 = education["mood"].number()
        self.coin_discount = _table(education["coin_discount"].numbers(TOP_LEVEL + 1))
        self.development_prices = _table(
            [read_price(level) for level in development["cost"].items(TOP_LEVEL, TOP_LEVEL)]
        )
        self.gather_bonus = _table(development["gather_bonus"].numbers(TOP_LEVEL + 1))

        # For each landscape: room for peasants, the set of its resources, the set of its settlements.
        self.spaces = _table([land["spaces"].number(1, 4) for land in lands])
        self.yields = _table([read_set(land["yields"], RESOURCES) for land in lands])
        self.sites = _table([read_set(land["sites"], SETTLEMENTS) for land in lands])
        self.settlements = [Settlement(entry) for entry in base["settlements"].each(SETTLEMENTS)]
        self.buildings: list[Building] = [make_building(entry) for entry in buildings["buildings"].each(BUILDINGS)]
        self.building_words = Words(BUILDINGS.ids, BUILDINGS.labels, capacity=MOST_BUILDINGS)  # modules add to these
        self.building_prices = _table([building.price for building in self.buildings])

        self.towns = _towns(travel["tiles"])
        self.gifts_by_mood = _table(base["mood"]["gifts"].numbers(self.max_mood + 1))
        self.unrest_penalty: i64 = read_loss(base["mood"]["vp_per_step_below_zero"])
        self.dues_penalty: i64 = set_or(setup, "dues-penalty", read_loss(journey["vp_per_missing_unit"]))
        self.settlement_income: i64 = journey["coins_per_settlement"].number()
        self.reveal_after = [item.number(1, ROUND_COUNT) for item in journey["reveal_after"].items(0, ROUND_COUNT)]

        self.cards: list[WillCard] = [make_card(card, entry) for card, entry in enumerate(will["cards"].each(CARDS))]
        self.cards_dealt: i64 = will["dealt"].number(2, 3)
        self.pledges: i64 = will["pledges"].number(0, ROUND_COUNT)
        self.wrath: i64 = set_or(setup, "wrath", read_loss(will["wrath"]))


def _tile_actions(tiles: Entry) -> list[list[int]]:
    """Two actions for each tile, and each action on one tile."""
    pairs = [tiles[tile].distinct_words(ACTIONS, 2, 2) for tile in TILES.ids[:KING]]
    tiles.refuse_repeats([action for pair in pairs for action in pair])
    return pairs


def _towns(tiles: Entry) -> list[Town]:
    towns = [Town(entry) for entry in tiles.each(TOWNS)]
    for number in range(1, ROUND_COUNT + 1):
        if number not in [town.round for town in towns]:
            raise SetupError("The entry {entry} has no tile for round {round}.", entry=tiles.place, round=number)
    return towns
