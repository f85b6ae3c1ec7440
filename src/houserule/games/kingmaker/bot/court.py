"""How a bot ranks cards, heirs, Writs, Parliament and diplomacy."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.kingmaker.bot.plans import headquarters, quarry
from houserule.games.kingmaker.bot.worth import TROOP, army, claim, favourite, front_runner, good_worth, stake
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.calls import called_place
from houserule.games.kingmaker.rules.cards import fit_to_hold
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BEAUFORT,
    CARD_COUNT,
    CHANCERY,
    FIRST_AWARD,
    FREE_MOVE,
    INSIDE,
    KIND_GOODS,
    LANCASTER,
    NONE,
    OFFICE,
    WRIT,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

NEVER: Final = -1000.0
_COURTING: Final = 6  # a bot asks the same seat for an alliance at most once in so many rounds


def _from_headquarters(state: KingmakerState, seat: i64, square: i64) -> float:
    base = headquarters(state, seat)
    return 0.0 if base == NONE else float(min(state.board.distance[square][base], i64(25)))


def rank_entry(state: KingmakerState, seat: i64, position: i64) -> float:
    return 40.0 - 0.3 * _from_headquarters(state, seat, state.board.square[position])


def rank_holder(state: KingmakerState, seat: i64, card: i64, noble: i64) -> float:
    """Cards go to the main army, spread out so that no single death costs much."""
    if state.owner(noble) != seat:
        return -TROOP * float(army(state, state.owner(noble))) / 4.0
    points = 30.0 - 0.2 * _from_headquarters(state, seat, state.square(noble))
    points -= 0.01 * float(state.strength(only(noble))) + 0.3 * float(size(state[cells.AWARDS + noble]))
    if card < CARD_COUNT:
        points += 0.02 * float(state.board.troops[card] + state.board.bonus[card] // 4)
        points += 2.0 if state.board.card_ships[card] != 0 else 0.0
    return points


def rank_execution(state: KingmakerState, seat: i64, heir: i64) -> float:
    """Spare heirs of the favourite's house are insurance, until only they stand between him and the throne."""
    own = state.heirs(seat)
    best = favourite(state, own)
    alone = state[cells.ON_BOARD] & ALL_HEIRS == own
    if heir == best:
        for_beaufort = alone and state.owner(BEAUFORT) == seat and among(state[cells.CROWNED], BEAUFORT)
        return 20.0 if for_beaufort else -100.0
    same_house = among(state.board.house[LANCASTER], heir) == among(state.board.house[LANCASTER], best)
    if among(state[cells.CROWNED], best):
        return 20.0 if alone or not same_house else -5.0
    return -10.0


def rank_forsaking(state: KingmakerState, seat: i64, house: i64) -> float:
    return -claim(state, favourite(state, state.heirs(seat) & state.board.house[house]))


def rank_substitute(state: KingmakerState, seat: i64, noble: i64) -> float:
    called = state[cells.RESPONDERS]
    if state.owners(called) != only(seat):
        return -20.0
    goal = state.board.square[INSIDE + called_place(state)]
    away = min(_from_headquarters(state, seat, goal) / 6.0, 1.0)
    points = 0.3 * away * stake(state, called) - (4.0 if _may_convene(state, seat) else 1.5)
    if not among(state.friends(seat), state.owner(noble)):
        return points + 0.2 * stake(state, only(noble))
    return points - 0.3 * away * stake(state, only(noble))


def _may_convene(state: KingmakerState, seat: i64) -> bool:
    return state.sole_king() != NONE and state.owner(state.sole_king()) == seat


def rank_summons(state: KingmakerState, seat: i64) -> float:
    """Parliament hands out Chancery's cards, and gathers the seat's own nobles at no cost."""
    nobles = state.nobles(seat)
    takers = min(state.rules.crown.count(state, CHANCERY), size(nobles & ~state[cells.OFFICERS]))
    base = headquarters(state, seat)
    scattered = nobles if base == NONE else nobles & ~state.in_square(base)
    return 5.0 * float(takers) + 0.3 * TROOP * float(state.strength(scattered)) - 3.0


def rank_writ(state: KingmakerState, seat: i64, noble: i64) -> float:
    if state[cells.PARTY] != 0:
        return -3.0
    return 0.1 * stake(state, only(noble)) - (10.0 if among(state.friends(seat), state.owner(noble)) else 0.0)


def rank_attendance(state: KingmakerState, seat: i64) -> float:
    """The summoner's nobles come; others follow if an heir of theirs must."""
    compelled = state[cells.PARTY] & state.nobles(seat)
    return 5.0 if seat == state[cells.ACTOR] or state.wards(compelled) != 0 else -3.0


def wants_alliance(state: KingmakerState, seat: i64, other: i64) -> bool:
    """The weak band together against a seat that is well ahead."""
    leader = front_runner(state)
    if leader in (seat, other) or state.players < 3 or among(state.friends(leader), other):
        return False
    behind = 4 * army(state, leader) > 5 * max(army(state, seat), army(state, other))
    return behind and not _covets(state, seat, other)


def _covets(state: KingmakerState, seat: i64, other: i64) -> bool:
    return state.heirs(other) != 0 and 2 * army(state, seat) > 3 * army(state, other)


def rank_courting(state: KingmakerState, seat: i64, other: i64) -> float:
    due = (state[cells.ROUND] + other) % _COURTING == 0 and state[cells.OFFERS_MADE + seat] == 0
    if due and seat == state[cells.ACTOR] and not state.in_combat() and state.friends(seat) == only(seat):
        return 0.5 if wants_alliance(state, seat, other) else NEVER
    return NEVER


def rank_breaking(state: KingmakerState, seat: i64, other: i64) -> float:
    leader = front_runner(state)
    in_the_way = state.heirs(other) != 0 and quarry(state, seat) & ALL_HEIRS == 0
    return 15.0 if in_the_way or _covets(state, seat, other) or (leader == seat and state.heirs(other) != 0) else -15.0


def _is_spare(state: KingmakerState, seat: i64, other: i64, good: i64) -> bool:
    """A title or an office in hand that only the ally has a holder for."""
    if not FIRST_AWARD <= good < CARD_COUNT or state.board.kind[good] > OFFICE or not among(state.friends(seat), other):
        return False
    fit = fit_to_hold(state, good)
    return among(state.rules.tradable_kinds(state), state.board.kind[good]) and state.owners(fit) & (
        only(seat) | only(other)
    ) == only(other)


def rank_offer(state: KingmakerState, seat: i64, other: i64) -> float:
    if among(state.friends(seat), other) and state[cells.OFFERS_MADE + seat] == 0:
        for card in state.crown_hand(seat):
            if seat == state[cells.ACTOR] and not state.in_combat() and _is_spare(state, seat, other, card):
                return 0.5
    return NEVER


def rank_gift(state: KingmakerState, seat: i64, good: i64) -> float:
    return 2.0 if _is_spare(state, seat, state.rules.offers.recipient.get(state), good) else NEVER


def rank_wish(state: KingmakerState, good: i64) -> float:
    offers = state.rules.offers
    ransom = offers.pledge.get(state) != NONE and len(offers.wishes(state)) == 0
    return 1.0 if ransom and good in (KIND_GOODS + WRIT, KIND_GOODS + FREE_MOVE) else NEVER


def rank_bargain(state: KingmakerState) -> float:
    """A loss is never worth weighing: bots make no such offers, so training knows nothing of them."""
    offers = state.rules.offers
    gain = sum([good_worth(state, good) for good in offers.gifts(state)])
    price = 1.3 if offers.proposer.get(state) == front_runner(state) else 1.0
    gain -= price * sum([good_worth(state, good) for good in offers.wishes(state)]) + 0.1
    return gain if gain > 0.0 else NEVER


def rank_ransom(state: KingmakerState, noble: i64) -> float:
    """Only a harmless captive is worth a card."""
    harmless = state.strength(only(noble)) <= 10 and state.event_count(state.owner(noble)) > 0
    return 6.0 if harmless else -5.0
