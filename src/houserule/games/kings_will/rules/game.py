"""The flow of The King's Will, and its rule points with their answers in the base game."""

from typing import Final, final

from librt.vecs import append
from mypy_extensions import i64

from houserule.engine import (
    N_,
    SEAT,
    Entry,
    Line,
    Phrase,
    Rules,
    Setup,
    Steps,
    Task,
    Verb,
    first,
    has,
    lowest,
    verb_code,
)
from houserule.games.kings_will.names import NAMED_POSITIONS, POSITIONS
from houserule.games.kings_will.rules import journey, setting_up, tally, turns
from houserule.games.kings_will.rules.actions import Action, Tile, make_actions
from houserule.games.kings_will.rules.answers import Answers
from houserule.games.kings_will.rules.audit import audit
from houserule.games.kings_will.rules.box import TOP_LEVEL, Box, Town
from houserule.games.kings_will.rules.buildings import Promo, answering
from houserule.games.kings_will.rules.goods import COINS, DEVELOPMENT, GOOD_COUNT, MOOD, MOST_IN_PRICE, count_in, goods
from houserule.games.kings_will.rules.state import (
    BOARD,
    DECK,
    FOR_DUES,
    FOR_GIFTS,
    FOR_START,
    KING,
    LAST_SPACE,
    NONE,
    ROUND_COUNT,
    SETTLEMENT_COUNT,
    SLOT_COUNT,
    KingsWillState,
    make_layout,
)
from houserule.games.kings_will.rules.words import BUILD, FINAL_TALLY, GATHER, PASS, VERBS

_ASK_KEEP: Final = "Keep one will card. It is scored at the end, and for now only you know it. The other is put away."
_IDLE: Final = N_("A house rule keeps your land from giving this.")
_ASK_PLACE: Final = "Place a peasant on one of your lands. It will gather that land's resource."
_ASK_PICK: Final = "Pick an action tile. You take two of its actions, then everyone else may take one."
_ASK_PLEDGE: Final = "Pledge to a will card that you expect to do well on. At the end, only those can reward you."


@final
class KingsWillRules(Rules[KingsWillState]):
    """The game under one rule set. A method named after a rule point gives the answer with all modules asked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, make_layout(setup.players))
        self.box = Box(setup)
        self.actions = make_actions()
        self.tiles = [Tile(self.actions[one], self.actions[other]) for one, other in self.box.tile_actions]
        self.will = self.pieces("will", len(self.box.cards), BOARD + SLOT_COUNT)
        for verb in VERBS:
            self.verb(verb)
        self.ending(FINAL_TALLY)
        # The verbs for buildings that modules add. They match no move until `add_building`.
        self.build_promo, self.draw_promo = Verb("build"), Verb("building")
        self.built = Phrase(
            "built", "{seat} builds the {building} below land {position}.",
            seat=SEAT, building=self.box.building_words, position=POSITIONS,
        )  # fmt: skip

        self.refill_lands = self.step(setting_up.RefillLands("refill-lands", "Which landscape joins the display?"))
        self.refill_buildings = self.step(
            setting_up.RefillBuildings("refill-buildings", "Which building joins the display?")
        )
        self.keep = setting_up.Keep("keep", _ASK_KEEP, secret=True)
        self.arrange = self.step(setting_up.Arrange("arrange"))
        settle = self.step(setting_up.Settle("settle", automatic=True))
        place = self.step(setting_up.PlacePeasant("place", _ASK_PLACE, automatic=True))
        self.set_up = self.sequence(
            "setup",
            self.each_seat("dealing", setting_up.Deal("deal", secret=True)),
            self.each_seat("keeping", self.keep),
            setting_up.FillBoard("fill-board", secret=True),
            setting_up.PlanTravels("plan-travels"),
            Steps("displays", self.refill_lands, self.refill_buildings),
            self.each_seat("placing", Steps("move-in", self.arrange, settle, place)),
        )
        self.act = self.step(turns.Act("act", automatic=True))
        self.bribed = self.step(turns.Bribed(self, self.act))
        self.pick = turns.Pick("pick", _ASK_PICK, automatic=True)
        self.turn = self.sequence("turn", self.pick, turns.Actions("actions"), turns.Slide("slide"))
        self.pledge = journey.Pledge("pledge", _ASK_PLEDGE, automatic=True)
        self.journey = self.sequence(
            "journey",
            journey.Arrival("arrival"),
            self.each_seat("income", journey.Earn("earn")),
            self.each_seat("dues", journey.PayDues("pay-dues")),
            self.each_seat("gifts", journey.Give("gift", automatic=True)),
            self.each_seat("pledges", self.pledge),
            journey.Reveal("reveal"),
        )
        self.round = self.sequence(
            "round", turns.OpenRound("open-round"), turns.Turns("turns"), self.journey, journey.EndRound("end-round")
        )
        self.tally = self.sequence("tally", tally.ReadWill("read-will"), tally.FinalScoring("final-scoring"))

        self.ask: Final = Answers(self)
        self._cheapening = answering(self.box.buildings, "cost")
        self._producing = answering(self.box.buildings, "gather_yield")
        self._earning = answering(self.box.buildings, "income")
        self._taxing = answering(self.box.buildings, "tax_coins")
        self._calming = answering(self.box.buildings, "tax_mood")

    def add_building(self, name: str, label: str, values: Entry, text: str) -> i64:
        """Put a building with a `cost` and `vp` into the stack, and return its number. Its module gives it an effect."""
        box = self.box
        if name in box.building_words.index:
            raise ValueError(f"there is already a building {name}")
        if self.build_promo.code < 0:
            self.build_promo = self.verb(Verb("build", box.building_words, NAMED_POSITIONS))
            self.draw_promo = self.verb(Verb("building", box.building_words))
        number, building = box.building_words.add(name, label), Promo(values, text)
        box.buildings.append(building)
        box.building_prices = append(box.building_prices, building.price)
        return number

    def sequence(self, name: str, *steps: Task) -> Steps:
        """Declare a named list of steps, and those of them that are new."""
        return self.step(
            Steps(name, *[step if self.steps.get(step.name) is step else self.step(step) for step in steps])
        )

    def each_seat(self, name: str, step: Task) -> Task:
        """Declare a step, and another that runs it for every seat in journey order."""
        return self.step(turns.EachSeat(name, self.step(step)))

    def new_state(self) -> KingsWillState:
        return KingsWillState(self)

    def prepare(self, state: KingsWillState) -> None:
        """W-1, W-2, W-6, W-7."""
        start = self.box.start
        for space, tile in enumerate(start.row):
            state.lay_tile(space, tile)
        for landscape, count in enumerate(start.land_stack):
            state.stack_lands(landscape, count)
        for kind, settlement in enumerate(self.box.settlements):
            state.stock_settlements(kind, settlement.stock)
        for building in range(len(self.box.buildings)):
            state.stack_building(building)
        self.will.shuffle(state, DECK)
        for seat in range(self.players):
            for landscape in start.duchy:
                state.add_land(seat, landscape)
            for good in range(i64(GOOD_COUNT)):
                state.gain(seat, good, count_in(start.goods, good))
            state.gain(seat, COINS, start.extra_coins[seat])
            state.gain(seat, MOOD, start.mood)
            state.add_points(seat, start.points, FOR_START)

    def begin(self, state: KingsWillState) -> None:
        state.then(self.set_up)
        state.then(self.round)

    def score(self, state: KingsWillState, seat: i64) -> i64:
        return state.score(seat)

    def breakdown(self, state: KingsWillState, seat: i64) -> list[tuple[Line, int]]:
        return tally.breakdown(state, seat)

    def metrics(self, state: KingsWillState) -> dict[str, float]:
        """The turns of all seats, and means over the seats."""
        seats = range(state.players)
        cards = [tally.slot_points(state, seat, slot) for slot in range(SLOT_COUNT) for seat in seats]
        totals = {
            "lands": sum(state.lands(seat) for seat in seats),
            "peasants": sum(state.peasants(seat) for seat in seats),
            "settlement_points": sum(self.settlement_points(state, seat) for seat in seats),
            "building_points": sum(self.building_points(state, seat) for seat in seats),
            "gift_points": sum(state.points_for(seat, FOR_GIFTS) for seat in seats),
            "points_lost_to_dues": -sum(state.points_for(seat, FOR_DUES) for seat in seats),
            "will_rewards": sum(points for points in cards if points > 0),
            "points_lost_to_wrath": -sum(points for points in cards if points < 0),
        }
        return {"turns": float(state.all_turns)} | {name: int(total) / len(seats) for name, total in totals.items()}

    def leaders(self, state: KingsWillState, seats: i64) -> i64:
        return tally.leaders(state, seats)

    def audit(self, state: KingsWillState) -> list[str]:
        return audit(state)

    # Turns

    def action_of(self, move: i64) -> Action | None:
        """The verbs of the actions come first and in their order, with one verb for the four gatherings."""
        if GATHER.matches(move):
            return self.actions[first(move)]
        code = BUILD.code if self.build_promo.matches(move) else verb_code(move)
        return self.actions[code + 3] if code < PASS.code else None

    def space_points(self, state: KingsWillState, seat: i64, space: i64) -> i64:
        points = self.box.crown_points if space == LAST_SPACE else i64(0)
        return self.ask.space_points(state, seat, space, points)

    def space_offer(self, state: KingsWillState, seat: i64, space: i64) -> None:
        self.ask.space_offer(state, seat, space)

    def actions_allowed(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 2 if seat == state.active else 1
        return self.ask.actions_allowed(state, seat, count)

    def king_travels(self, state: KingsWillState) -> bool:
        travels = state.tile_on(LAST_SPACE) == KING or state.turns >= self.box.turn_limit
        return self.ask.king_travels(state, travels)

    # Actions

    def limit(self, state: KingsWillState, seat: i64, asset: i64) -> i64:
        box = self.box
        if asset < COINS:
            printed = (
                box.extended_warehouse if state.amount(seat, DEVELOPMENT) >= box.extension_level else box.warehouse
            )
        else:
            printed = box.max_coins if asset == COINS else box.max_mood if asset == MOOD else i64(TOP_LEVEL)
        most = self.ask.limit(state, seat, asset, printed)
        return most if asset <= COINS else min(most, printed)

    def cost(self, state: KingsWillState, seat: i64, action: Action, item: i64) -> i64:
        price = action.price(state, seat, item)
        owned = state.buildings(seat) & self._cheapening
        while owned != 0:
            price = self.box.buildings[lowest(owned)].cost(action.number, price)
            owned &= owned - 1
        if len(self.ask.at_coin_cost) > 0:
            coins = count_in(price, COINS)
            wanted = min(max(self.ask.coin_cost(state, seat, action.number, coins), i64(0)), i64(MOST_IN_PRICE))
            price += goods(COINS, wanted) - goods(COINS, coins)
        return self.ask.cost(state, seat, action.number, item, price)

    def land_works(self, state: KingsWillState, seat: i64, position: i64) -> bool:
        works = state.peasants_on(seat, position) > 0
        return self.ask.land_works(state, seat, position, works)

    def why_idle(self, state: KingsWillState, seat: i64, resource: i64) -> str:
        """Why a peasant on a land that gives a resource does not gather it; empty if there is no such peasant."""
        for position in range(state.lands(seat)):
            is_manned = state.peasants_on(seat, position) > 0
            gives = has(self.box.yields[state.landscape(seat, position)], resource)
            if is_manned and gives and not self.land_works(state, seat, position):
                return self.ask.idle_reason(state, seat, position, _IDLE)
        return ""

    def land_yield(self, state: KingsWillState, seat: i64, resource: i64) -> i64:
        """What the peasants and settlements on working lands give of a resource."""
        count: i64 = 0
        for position in range(state.lands(seat)):
            landscape = state.landscape(seat, position)
            if (self.box.yields[landscape] >> resource) & 1 != 0 and self.land_works(state, seat, position):
                kind = state.settlement_on(seat, position)
                count += state.peasants_on(seat, position) + (
                    i64(0) if kind == NONE else self.box.settlements[kind].gather
                )
        return count

    def gather_yield(self, state: KingsWillState, seat: i64, resource: i64) -> i64:
        count = self.land_yield(state, seat, resource)
        if count == 0:
            return 0
        level, owned = state.amount(seat, DEVELOPMENT), state.buildings(seat) & self._producing
        count += self.box.gather_bonus[level]
        while owned != 0:
            count = self.box.buildings[lowest(owned)].gather_yield(resource, count)
            owned &= owned - 1
        return self.ask.gather_yield(state, seat, resource, count)

    def tax_coins(self, state: KingsWillState, seat: i64) -> i64:
        coins, owned = self.box.tax_coins, state.buildings(seat) & self._taxing
        for kind in range(i64(SETTLEMENT_COUNT)):
            coins += state.settlements(seat, kind) * self.box.settlements[kind].tax
        while owned != 0:
            coins = self.box.buildings[lowest(owned)].tax_coins(coins)
            owned &= owned - 1
        return self.ask.tax_coins(state, seat, coins)

    def tax_mood(self, state: KingsWillState, seat: i64) -> i64:
        """The steps of mood that a seat loses by raising taxes, given its buildings."""
        steps, owned = self.box.tax_mood, state.buildings(seat) & self._calming
        while owned != 0:
            steps = self.box.buildings[lowest(owned)].tax_mood(steps)
            owned &= owned - 1
        return steps

    def trade_yield(self, state: KingsWillState, seat: i64, given: i64) -> i64:
        """How many goods a seat gets for those that it gives in a trade, given its buildings."""
        count, owned = given, state.buildings(seat)
        while owned != 0:
            count = self.box.buildings[lowest(owned)].trade_yield(count)
            owned &= owned - 1
        return count

    # The journey

    def town(self, state: KingsWillState) -> Town:
        """This round's travel tile; during the setup, the first round's."""
        return self.box.towns[state.town(max(state.round, 1))]

    def income(self, state: KingsWillState, seat: i64, asset: i64) -> i64:
        count: i64 = 0
        if asset == COINS:
            for kind in range(i64(SETTLEMENT_COUNT)):
                count += state.settlements(seat, kind) * self.box.settlement_income
        owned = state.buildings(seat) & self._earning
        while owned != 0:
            count = self.box.buildings[lowest(owned)].income(asset, count)
            owned &= owned - 1
        return self.ask.income(state, seat, asset, count)

    def dues(self, state: KingsWillState, seat: i64) -> i64:
        price = self.town(state).dues
        return self.ask.dues(state, seat, price)

    def gifts_allowed(self, state: KingsWillState, seat: i64) -> i64:
        count = self.box.gifts_by_mood[state.amount(seat, MOOD)]
        return self.ask.gifts_allowed(state, seat, count)

    def gift_points(self, state: KingsWillState, seat: i64, gift: i64) -> i64:
        points, owned = self.town(state).gift_points[gift], state.buildings(seat)
        while owned != 0:
            points = self.box.buildings[lowest(owned)].gift_points(points)
            owned &= owned - 1
        return self.ask.gift_points(state, seat, gift, points)

    # The tally

    def game_ends(self, state: KingsWillState) -> bool:
        is_last = state.round == ROUND_COUNT
        return self.ask.game_ends(state, is_last) or is_last

    def card_points(self, state: KingsWillState, seat: i64, card: i64, pledged: bool) -> i64:
        wish = self.box.cards[card]
        measure = wish.measure.of(state, seat)
        points = -self.box.wrath if measure < wish.base else wish.reward(state, seat, measure) if pledged else i64(0)
        return self.ask.card_points(state, seat, card, pledged, points)

    def settlement_points(self, state: KingsWillState, seat: i64) -> i64:
        """What a seat's settlements score at the end."""
        points: i64 = 0
        for kind in range(i64(SETTLEMENT_COUNT)):
            points += state.settlements(seat, kind) * self.box.settlements[kind].points
        return points

    def building_points(self, state: KingsWillState, seat: i64) -> i64:
        """What a seat's buildings score at the end."""
        points: i64 = 0
        owned = state.buildings(seat)
        while owned != 0:
            points += self.box.buildings[lowest(owned)].final_points(state, seat)
            owned &= owned - 1
        return points

    def end_bonus(self, state: KingsWillState, seat: i64) -> i64:
        return self.ask.end_bonus(state, seat, 0)
