"""What a seat knows of The King's Will. Spaces, positions and slots count from 1 here, as they do in moves."""

from houserule.engine import EVERYONE, SPECTATOR, Moves, View, has, listed, size
from houserule.games.kings_will.names import (
    ACTIONS,
    ASSETS,
    CARDS,
    GOODS,
    LANDSCAPES,
    SETTLEMENTS,
    TILES,
    TOWNS,
)
from houserule.games.kings_will.rules.box import GIFT_COUNT
from houserule.games.kings_will.rules.goods import RESOURCE_COUNT, WOOD
from houserule.games.kings_will.rules.prices import price_view
from houserule.games.kings_will.rules.state import HANDS, NONE, ROUND_COUNT, SLOT_COUNT, SPACE_COUNT, KingsWillState
from houserule.games.kings_will.rules.tally import slot_points
from houserule.games.kings_will.rules.turns import is_offered


def view(state: KingsWillState, seat: int) -> View:
    rules = state.rules
    hand = [] if seat == SPECTATOR else rules.will.known(state, HANDS + seat, seat)
    acting = not state.over and state.step in (rules.act.code, rules.bribed.code)
    duchies = [_duchy(state, each) for each in range(state.players)]
    standing = [state.score(each) + duchy["holdings"] for each, duchy in enumerate(duchies)]
    return {
        **({} if state.over else {"standing": standing}),
        "counted": state.counted,
        "round": state.round,
        "turns": state.turns,
        "travelling": state.travelling,
        "active": state.active,
        "row": [TILES.ids[state.tile_on(space)] for space in range(SPACE_COUNT)],
        "picked": None if state.picked == NONE else TILES.ids[state.picked],
        "offered": [ACTIONS.ids[action.number] for action in rules.actions if acting and is_offered(state, action)],
        "usable": None if seat == SPECTATOR or state.round == 0 else _usable(state, seat),
        "towns": [_town(state, number) for number in range(1, ROUND_COUNT + 1)],
        "lands": [name for kind, name in enumerate(LANDSCAPES.ids) for _ in range(state.lands_on_display(kind))],
        "lands_in_stack": sum(state.lands_in_stack(kind) for kind in range(len(LANDSCAPES))),
        "buildings": [state.rules.box.building_words.ids[building] for building in listed(state.building_display)],
        "buildings_in_stack": size(state.building_stack),
        "settlements": {name: state.in_stock(kind) for kind, name in enumerate(SETTLEMENTS.ids)},
        "hand": [CARDS.ids[card] for card in hand],
        "will": [_slot(state, seat, slot) for slot in range(SLOT_COUNT)],
        "duchies": duchies,
    }


def _usable(state: KingsWillState, seat: int) -> list[str]:
    """The actions that the seat could take as things stand, if their tile were picked."""
    found = []
    for action in state.rules.actions:
        moves = Moves()
        if action.priced_by_item or action.affords(state, seat, 0):
            action.moves(state, seat, moves)
        if moves.listed():
            found.append(ACTIONS.ids[action.number])
    return found


def _town(state: KingsWillState, number: int) -> str | None:
    return None if state.town(number) == NONE else TOWNS.ids[state.town(number)]


def _slot(state: KingsWillState, seat: int, slot: int) -> View:
    card, seats = state.card_in(slot), range(state.players)
    seen_by = 0 if card == NONE else state.rules.will.seen_by(state, card)
    known = has(seen_by, seat)
    return {
        "filled": card != NONE,
        "card": CARDS.ids[card] if known else None,
        "face_up": seen_by == EVERYONE,
        "seen_by": [each for each in seats if has(seen_by, each)],
        "pledged": [each for each in seats if state.has_pledged(each, slot)],
        "measures": [state.rules.box.cards[card].measure.of(state, each) for each in seats] if known else None,
        "points": [slot_points(state, each, slot) for each in seats] if slot < state.tallied else None,
    }


def _duchy(state: KingsWillState, seat: int) -> View:
    rules = state.rules
    return {
        **{name: state.amount(seat, asset) for asset, name in enumerate(ASSETS.ids)},
        "warehouse": rules.limit(state, seat, WOOD),
        "lands": [_land(state, seat, position) for position in range(state.lands(seat))],
        "yields": {GOODS.ids[good]: rules.gather_yield(state, seat, good) for good in range(RESOURCE_COUNT)},
        "idle": {
            GOODS.ids[good]: reason for good in range(RESOURCE_COUNT) if (reason := rules.why_idle(state, seat, good))
        },
        "tax": {"coins": rules.tax_coins(state, seat), "mood": rules.tax_mood(state, seat)},
        "costs": _costs(state, seat),
        "journey": _journey(state, seat) if state.town(1) != NONE else None,
        "holdings": rules.settlement_points(state, seat) + rules.building_points(state, seat),
    }


def _land(state: KingsWillState, seat: int, position: int) -> View:
    kind, building = state.settlement_on(seat, position), state.building_below(seat, position)
    return {
        "landscape": LANDSCAPES.ids[state.landscape(seat, position)],
        "peasants": state.peasants_on(seat, position),
        "settlement": None if kind == NONE else SETTLEMENTS.ids[kind],
        "building": None if building == NONE else state.rules.box.building_words.ids[building],
    }


def _costs(state: KingsWillState, seat: int) -> dict[str, dict[str, int]]:
    """What the seat would pay for each action, each kind of settlement and each building on display."""
    rules = state.rules
    found, build = rules.actions[ACTIONS.index["found"]], rules.actions[ACTIONS.index["build"]]
    wares = [
        *((ACTIONS.ids[action.number], action, 0) for action in rules.actions if not action.priced_by_item),
        *((name, found, kind) for kind, name in enumerate(SETTLEMENTS.ids)),
        *(
            (state.rules.box.building_words.ids[building], build, building)
            for building in listed(state.building_display)
        ),
    ]
    return {name: price_view(price) for name, action, item in wares if (price := rules.cost(state, seat, action, item))}


def _journey(state: KingsWillState, seat: int) -> View:
    rules = state.rules
    return {
        "dues": price_view(rules.dues(state, seat)),
        "gifts_allowed": rules.gifts_allowed(state, seat),
        "gift_points": [rules.gift_points(state, seat, gift) for gift in range(GIFT_COUNT)],
    }
