"""What a rule can ask about a game of The King's Will."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import SECRET, Player, has, size
from houserule.games.kings_will.rules.goods import COINS, DEVELOPMENT, EDUCATION, MOOD, RESOURCE_COUNT
from houserule.games.kings_will.rules.state import KING, LAST_SPACE, SETTLEMENT_COUNT, KingsWillState
from houserule.games.kings_will.vocabulary.kinds import Building, Card, Landscape, Settlement, Space, Tile


def round_number(state: KingsWillState) -> i64:
    """The number of the round."""
    return state.round


def turns_played(state: KingsWillState) -> i64:
    """The number of turns played in this round."""
    return state.turns


def active_player(state: KingsWillState) -> Annotated[i64, Player]:
    """The player whose turn it is.

    During a journey, the one whose turn comes next.
    """
    return state.active


def picked_tile(state: KingsWillState) -> Annotated[i64, Tile]:
    """The tile in use."""
    return state.picked


def space_of(state: KingsWillState, tile: i64) -> Annotated[i64, Space]:
    """The space on which {tile} lies."""
    return state.space_of(tile)


def king_distance(state: KingsWillState) -> i64:
    """The number of spaces from the king to the crown."""
    return LAST_SPACE - state.space_of(KING)


def score(state: KingsWillState, seat: i64) -> i64:
    """The score of {player}."""
    return state.score(seat)


def holdings(state: KingsWillState, seat: i64) -> i64:
    """The points that the settlements and buildings of {player} are worth."""
    return state.rules.settlement_points(state, seat) + state.rules.building_points(state, seat)


def stock(state: KingsWillState, seat: i64, resource: i64) -> i64:
    """What {player} has of {resource}."""
    return state.amount(seat, resource)


def resources(state: KingsWillState, seat: i64) -> i64:
    """The number of resources of {player}."""
    count: i64 = 0
    for resource in range(i64(RESOURCE_COUNT)):
        count += state.amount(seat, resource)
    return count


def coins(state: KingsWillState, seat: i64) -> i64:
    """The number of coins of {player}."""
    return state.amount(seat, COINS)


def mood(state: KingsWillState, seat: i64) -> i64:
    """The mood of {player}."""
    return state.amount(seat, MOOD)


def education(state: KingsWillState, seat: i64) -> i64:
    """The education of {player}."""
    return state.amount(seat, EDUCATION)


def development(state: KingsWillState, seat: i64) -> i64:
    """The development of {player}."""
    return state.amount(seat, DEVELOPMENT)


def lands(state: KingsWillState, seat: i64) -> i64:
    """The number of lands of {player}."""
    return state.lands(seat)


def lands_of_kind(state: KingsWillState, seat: i64, landscape: i64) -> i64:
    """The number of lands of {player} of the kind {landscape}."""
    count: i64 = 0
    for land in range(state.lands(seat)):
        if state.landscape(seat, land) == landscape:
            count += 1
    return count


def landscape_of(state: KingsWillState, seat: i64, land: i64) -> Annotated[i64, Landscape]:
    """The landscape of land {land} of {player}."""
    return state.landscape(seat, land)


def peasants(state: KingsWillState, seat: i64) -> i64:
    """The number of peasants of {player}."""
    return state.peasants(seat)


def peasants_on(state: KingsWillState, seat: i64, land: i64) -> i64:
    """The number of peasants on land {land} of {player}."""
    return state.peasants_on(seat, land)


def settlements(state: KingsWillState, seat: i64) -> i64:
    """The number of settlements of {player}."""
    count: i64 = 0
    for kind in range(i64(SETTLEMENT_COUNT)):
        count += state.settlements(seat, kind)
    return count


def settlements_of_kind(state: KingsWillState, seat: i64, settlement: i64) -> i64:
    """The number of settlements of {player} of the kind {settlement}."""
    return state.settlements(seat, settlement)


def settlement_on(state: KingsWillState, seat: i64, land: i64) -> Annotated[i64, Settlement]:
    """The settlement on land {land} of {player}."""
    return state.settlement_on(seat, land)


def buildings(state: KingsWillState, seat: i64) -> i64:
    """The number of buildings of {player}."""
    return size(state.buildings(seat))


def owns(state: KingsWillState, seat: i64, building: i64) -> bool:
    """{player} owns {building}."""
    return has(state.buildings(seat), building)


def building_below(state: KingsWillState, seat: i64, land: i64) -> Annotated[i64, Building]:
    """The building below land {land} of {player}."""
    return state.building_below(seat, land)


def is_on_display(state: KingsWillState, building: i64) -> bool:
    """{building} is on display."""
    return has(state.building_display, building)


def measure(state: KingsWillState, seat: i64, card: i64) -> i64:
    """What {card} counts for {player}."""
    return state.rules.box.cards[card].measure.of(state, seat)


def has_pledged(state: KingsWillState, seat: i64, slot: i64) -> bool:
    """{player} has pledged to slot {slot}."""
    return state.has_pledged(seat, slot)


def knows_slot(state: KingsWillState, seat: i64, slot: i64) -> bool:
    """{player} knows the card in slot {slot}."""
    return state.knows_slot(seat, slot)


def card_in(state: KingsWillState, slot: i64) -> Annotated[i64, Card, SECRET]:
    """The will card in slot {slot}."""
    return state.card_in(slot)
