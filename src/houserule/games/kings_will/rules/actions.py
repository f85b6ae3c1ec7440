"""The sixteen actions (W-19 to W-29), in the order of ACTIONS."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, Line, Moves, Phrase, Verb, bit, first, has, lowest, plain, second, third
from houserule.games.kings_will.names import BUILDINGS, GOODS, POSITIONS, RESOURCES
from houserule.games.kings_will.rules import words
from houserule.games.kings_will.rules.goods import (
    COINS,
    DEVELOPMENT,
    EDUCATION,
    FREE,
    GOOD_COUNT,
    MOOD,
    RESOURCE_COUNT,
    count_in,
    reduced,
)
from houserule.games.kings_will.rules.state import (
    LANDSCAPE_COUNT,
    NONE,
    SETTLEMENT_COUNT,
    SLOT_COUNT,
    KingsWillState,
)
from houserule.games.kings_will.rules.words import (
    BRIBE,
    BUILD,
    DEVELOP,
    EDUCATE,
    EXPAND,
    FOUND,
    GATHER,
    INCITE,
    MOVE,
    RECRUIT,
    SCOUT,
    TAX,
    TRADE,
)

_PRINTED_BUILDINGS: Final = len(BUILDINGS)
_GAIN: Final = Phrase("", "+{count} {asset}", count=NUMBER, asset=RESOURCES)
_COINS: Final = Phrase("", "+{count} coin", "+{count} coins", count=NUMBER)
_LEVEL: Final = Phrase("", "to level {level}", level=NUMBER)
_SWAP: Final = Phrase("", "give {given}, take {taken}", given=NUMBER, taken=NUMBER)
_NO_WORKER: Final = Phrase("", "You need a peasant on a working land that gives {asset}.", asset=RESOURCES)
_NO_LAND: Final = Phrase("", "Your duchy has no land {position}.", position=POSITIONS)
_LAND_FULL: Final = Phrase("", "Land {position} has no room for another peasant.", position=POSITIONS)
_TOO_FEW: Final = Phrase("", "You do not have enough {good}.", good=GOODS)
_SHORT_OF: Final = Phrase("", "You cannot pay for that. Not enough: {goods}.", goods=GOODS.several())


class Action:
    """Whoever takes an action has paid its cost by the time of `play`."""

    def __init__(self, verb: Verb, priced_by_item: bool = False) -> None:
        self.verb = verb
        self.number: i64 = NONE
        # Such an action's first word names what is bought, and its `moves` asks what the seat can pay.
        self.priced_by_item = priced_by_item

    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        """The cost before buildings and modules change it."""
        return FREE

    def affords(self, state: KingsWillState, seat: i64, item: i64) -> bool:
        return state.can_pay(seat, state.rules.cost(state, seat, self, item))

    def item(self, move: i64) -> i64:
        return first(move) if self.priced_by_item else i64(0)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        out.add(self.verb.of())

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        raise NotImplementedError

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return None

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        """Why a move that the seat can pay for is illegal."""
        return None


def _store(state: KingsWillState, seat: i64, good: i64, count: i64, phrase: Phrase) -> None:
    kept = state.gain(seat, good, count)
    state.tell(phrase, seat, kept, good, state.amount(seat, good))
    if kept < count:
        state.tell(words.OVERFLOWED, count - kept)


def _room(state: KingsWillState, seat: i64, good: i64, count: i64) -> i64:
    return max(min(count, state.rules.limit(state, seat, good) - state.amount(seat, good)), 0)


def _discounted(state: KingsWillState, seat: i64, price: i64) -> i64:
    """W-24."""
    level = state.amount(seat, EDUCATION)
    return reduced(price, COINS, state.rules.box.coin_discount[level])


def why_unaffordable(state: KingsWillState, seat: i64, price: i64) -> Line | None:
    lacking: i64 = 0
    for good in range(i64(GOOD_COUNT)):
        if state.amount(seat, good) < count_in(price, good):
            lacking |= bit(good)
    return None if lacking == 0 else _SHORT_OF.of(lacking)


def why_no_peasant(state: KingsWillState, seat: i64, position: i64) -> Line | None:
    """Why a peasant cannot go to a position."""
    if position >= state.lands(seat):
        return _NO_LAND.of(position)
    return None if state.has_room(seat, position) else _LAND_FULL.of(position)


@final
class Gather(Action):
    def __init__(self, resource: i64) -> None:
        super().__init__(GATHER)
        self.resource = resource

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if state.rules.land_yield(state, seat, self.resource) > 0:
            out.add(GATHER.of(self.resource))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        _store(state, seat, self.resource, state.rules.gather_yield(state, seat, self.resource), words.GATHERED)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        count = state.rules.gather_yield(state, seat, self.resource)
        return _GAIN.of(_room(state, seat, self.resource, count), self.resource)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        reason = state.rules.why_idle(state, seat, self.resource)
        return plain(reason) if reason else _NO_WORKER.of(self.resource)


@final
class Scout(Action):
    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for slot in range(i64(SLOT_COUNT)):
            if not state.knows_slot(seat, slot):
                out.add(SCOUT.of(slot))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        slot = first(move)
        card = state.card_in(slot)
        state.rules.will.show(state, card, bit(seat))
        state.whisper(bit(seat), words.SCOUTED, seat, slot, card)
        state.whisper(~bit(seat), words.SCOUTED_UNSEEN, seat, slot)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You already know that card.")


@final
class Tax(Action):
    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if state.amount(seat, MOOD) > 0 or state.rules.tax_mood(state, seat) == 0:
            out.add(TAX.of())

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        _store(state, seat, COINS, state.rules.tax_coins(state, seat), words.TAXED)
        state.shift_track(seat, MOOD, -state.rules.tax_mood(state, seat))

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _COINS.of(_room(state, seat, COINS, state.rules.tax_coins(state, seat)))

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("At mood 0 your people pay no tax.")


@final
class Found(Action):
    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        return _discounted(state, seat, state.rules.box.settlements[item].price)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for kind in range(i64(SETTLEMENT_COUNT)):
            if state.in_stock(kind) > 0 and self.affords(state, seat, kind):
                for position in range(state.lands(seat)):
                    if state.is_site(seat, position, kind):
                        out.add(FOUND.of(kind, position))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        kind, position = first(move), second(move)
        state.add_settlement(seat, position, kind)
        state.tell(words.FOUNDED, seat, kind, position)
        state.shift_track(seat, MOOD, state.rules.box.settlements[kind].mood)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        kind, position = first(move), second(move)
        if state.in_stock(kind) == 0:
            return plain("None of that kind is left in the stock.")
        if position >= state.lands(seat):
            return _NO_LAND.of(position)
        if state.settlement_on(seat, position) != NONE:
            return plain("That land already has a settlement.")
        return plain("That kind of settlement cannot stand on that landscape.")


@final
class Build(Action):
    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        return _discounted(state, seat, state.rules.box.building_prices[item])

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        shown = state.building_display
        while shown != 0:
            building = lowest(shown)
            shown &= shown - 1
            if self.affords(state, seat, building):
                verb = BUILD if building < _PRINTED_BUILDINGS else state.rules.build_promo
                for position in range(state.lands(seat)):
                    if state.building_below(seat, position) == NONE:
                        out.add(verb.of(building, position))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        building, position = first(move), second(move)
        state.add_building(seat, position, building)
        state.tell(state.rules.built, seat, building, position)
        state.rules.box.buildings[building].built(state, seat)
        state.then(state.rules.refill_buildings)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        building, position = first(move), second(move)
        if not has(state.building_display, building):
            return plain("That is not on display.")
        if position >= state.lands(seat):
            return _NO_LAND.of(position)
        return plain("That land already has a building.")


class Advance(Action):
    """Buys the next level of a track."""

    def __init__(self, verb: Verb, track: i64) -> None:
        super().__init__(verb)
        self.track = track

    def at_top(self, state: KingsWillState, seat: i64) -> bool:
        return state.amount(seat, self.track) >= state.rules.limit(state, seat, self.track)

    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        box, level = state.rules.box, state.amount(seat, self.track)
        if self.at_top(state, seat):
            return FREE
        return box.education_prices[level] if self.track == EDUCATION else box.development_prices[level]

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if not self.at_top(state, seat):
            out.add(self.verb.of())

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return _LEVEL.of(state.amount(seat, self.track) + 1)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You are already at the top of that track.")


@final
class Educate(Advance):
    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        state.gain(seat, EDUCATION, 1)
        state.tell(words.EDUCATED, seat, state.amount(seat, EDUCATION))
        state.shift_track(seat, MOOD, state.rules.box.education_mood)


@final
class Develop(Advance):
    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        state.gain(seat, DEVELOPMENT, 1)
        state.tell(words.DEVELOPED, seat, state.amount(seat, DEVELOPMENT))


@final
class Move(Action):
    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        steps, lands = state.rules.box.move_steps, state.lands(seat)
        for origin in range(lands):
            if state.peasants_on(seat, origin) > 0:
                for target in range(max(origin - steps, 0), min(origin + steps + 1, lands)):
                    if target != origin and state.has_room(seat, target):
                        out.add(MOVE.of(origin, target))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        origin, target = first(move), second(move)
        state.add_peasants(seat, origin, -1)
        state.add_peasants(seat, target, 1)
        state.tell(words.MOVED, seat, origin, target)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        origin, target = first(move), second(move)
        if state.peasants_on(seat, origin) == 0:
            return plain("You have no peasant there.")
        return why_no_peasant(state, seat, target) or plain("The peasant must go to another land within reach.")


def read_trade(move: i64) -> tuple[i64, i64, i64]:
    """The good that is given, the one that is taken, and how many are given."""
    return first(move), second(move), third(move) + 1


@final
class Trade(Action):
    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for given in range(i64(GOOD_COUNT)):
            most = min(state.amount(seat, given), state.rules.box.trade_max)
            for taken in range(i64(GOOD_COUNT)):
                if taken != given:
                    for count in range(most):
                        out.add(TRADE.of(given, taken, count))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        sold, bought, count = read_trade(move)
        given = state.lose(seat, sold, count)
        taken = state.gain(seat, bought, state.rules.trade_yield(state, seat, given))
        state.tell(words.TRADED, seat, sold, bought, given, taken)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        _, bought, count = read_trade(move)
        return _SWAP.of(count, _room(state, seat, bought, state.rules.trade_yield(state, seat, count)))

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        sold, bought, count = read_trade(move)
        if sold == bought:
            return plain("You must take another good than you give.")
        if count > state.rules.box.trade_max:
            return plain("You cannot trade that many at once.")
        return _TOO_FEW.of(sold)


@final
class Expand(Action):
    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        return state.rules.box.expand_price

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if state.lands(seat) < state.rules.box.max_lands:
            for landscape in range(i64(LANDSCAPE_COUNT)):
                if state.lands_on_display(landscape) > 0:
                    out.add(EXPAND.of(landscape))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        landscape = first(move)
        state.display_lands(landscape, -1)
        state.add_land(seat, landscape)
        state.tell(words.EXPANDED, seat, landscape, state.lands(seat) - 1)
        state.then(state.rules.refill_lands)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        landscape = first(move)
        if state.lands_on_display(landscape) == 0:
            return plain("That is not on display.")
        return plain("Your duchy cannot grow any larger.")


@final
class Recruit(Action):
    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        return state.rules.box.recruit_price

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if state.peasants(seat) < state.rules.box.max_peasants:
            for position in range(state.lands(seat)):
                if state.has_room(seat, position):
                    out.add(RECRUIT.of(position))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        position = first(move)
        state.add_peasants(seat, position, 1)
        state.tell(words.PLACED, seat, position)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        position = first(move)
        return why_no_peasant(state, seat, position) or plain("All your peasants are already in play.")


@final
class Bribe(Action):
    """The step `bribed` follows, and offers the other tiles."""

    def price(self, state: KingsWillState, seat: i64, item: i64) -> i64:
        return state.rules.box.bribe_price

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        """It is told once the action that it opens is chosen."""

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("one action of any other tile")


@final
class Incite(Action):
    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for rival in range(state.players):
            if state.amount(rival, MOOD) > state.amount(seat, MOOD):
                out.add(INCITE.of(rival))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        rival = first(move)
        state.tell(words.INCITED, seat, rival)
        state.shift_track(rival, MOOD, -1)
        state.shift_track(seat, MOOD, 1)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You can only incite a rival whose mood is higher than yours.")


@final
class Tile:
    """An action tile."""

    def __init__(self, one: Action, other: Action) -> None:
        self.one = one
        self.other = other

    def offers(self, action: Action) -> bool:
        return action is self.one or action is self.other

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        if self.one.priced_by_item or self.one.affords(state, seat, 0):
            self.one.moves(state, seat, out)
        if self.other.priced_by_item or self.other.affords(state, seat, 0):
            self.other.moves(state, seat, out)


def make_actions() -> list[Action]:
    actions: list[Action] = [Gather(resource) for resource in range(RESOURCE_COUNT)]
    actions += [Scout(SCOUT), Tax(TAX), Found(FOUND, True), Build(BUILD, True)]
    actions += [Educate(EDUCATE, EDUCATION), Develop(DEVELOP, DEVELOPMENT), Move(MOVE), Trade(TRADE)]
    actions += [Expand(EXPAND), Recruit(RECRUIT), Bribe(BRIBE), Incite(INCITE)]
    for number, action in enumerate(actions):
        action.number = number
    return actions
