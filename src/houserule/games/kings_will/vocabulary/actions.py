"""What a rule can do in a game of The King's Will. Gains stop at their limits, and losses at 0 (W-15)."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import SECRET, bit, has, size
from houserule.games.kings_will.rules.goods import COINS, DEVELOPMENT, EDUCATION, MOOD
from houserule.games.kings_will.rules.state import BOARD, NONE, KingsWillState
from houserule.games.kings_will.vocabulary.kinds import Card, Land


def gain_points(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} gains {count} point(s)."""
    state.add_points(seat, count)


def lose_points(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} loses {count} point(s).

    A score can go below 0.
    """
    state.add_points(seat, -count)


def gain_resources(state: KingsWillState, seat: i64, resource: i64, count: i64) -> None:
    """{player} gains {count} of {resource}."""
    state.gain(seat, resource, count)


def lose_resources(state: KingsWillState, seat: i64, resource: i64, count: i64) -> None:
    """{player} loses {count} of {resource}."""
    state.lose(seat, resource, count)


def swap_resources(state: KingsWillState, seat: i64, resource: i64, count: i64, new_resource: i64) -> None:
    """{player} swaps {count} of {resource} for 1 of {new_resource}.

    Nothing happens if the player has fewer, or if the two are the same.
    """
    if state.amount(seat, resource) >= count and new_resource != resource:
        state.lose(seat, resource, count)
        state.gain(seat, new_resource, 1)


def gain_coins(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} gains {count} coin(s)."""
    state.gain(seat, COINS, count)


def lose_coins(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} loses {count} coin(s)."""
    state.lose(seat, COINS, count)


def gain_mood(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} gains {count} mood."""
    state.gain(seat, MOOD, count)


def lose_mood(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} loses {count} mood."""
    state.lose(seat, MOOD, count)


def gain_education(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} gains {count} level(s) of education."""
    state.gain(seat, EDUCATION, count)


def lose_education(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} loses {count} level(s) of education."""
    state.lose(seat, EDUCATION, count)


def gain_development(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} gains {count} level(s) of development."""
    state.gain(seat, DEVELOPMENT, count)


def lose_development(state: KingsWillState, seat: i64, count: i64) -> None:
    """{player} loses {count} level(s) of development."""
    state.lose(seat, DEVELOPMENT, count)


def add_peasants(state: KingsWillState, seat: i64, land: i64, count: i64) -> None:
    """{player} puts {count} new peasant(s) on land {land}."""
    if land < state.lands(seat):
        box = state.rules.box
        room = box.spaces[state.landscape(seat, land)] - state.peasants_on(seat, land)
        state.add_peasants(seat, land, min(count, min(room, box.max_peasants - state.peasants(seat))))


def remove_peasants(state: KingsWillState, seat: i64, land: i64, count: i64) -> None:
    """{player} loses {count} peasant(s) from land {land}."""
    state.add_peasants(seat, land, -min(count, state.peasants_on(seat, land)))


def move_peasant(state: KingsWillState, seat: i64, land: i64, new_land: Annotated[i64, Land]) -> None:
    """{player} moves a peasant from land {land} to land {new_land}."""
    if state.peasants_on(seat, land) > 0 and new_land < state.lands(seat) and state.has_room(seat, new_land):
        state.add_peasants(seat, land, -1)
        state.add_peasants(seat, new_land, 1)


def add_land(state: KingsWillState, seat: i64, landscape: i64) -> None:
    """{player} gets a land of the kind {landscape} from the stack."""
    if state.lands(seat) < state.rules.box.max_lands and state.lands_in_stack(landscape) > 0:
        state.stack_lands(landscape, -1)
        state.add_land(seat, landscape)


def add_settlement(state: KingsWillState, seat: i64, settlement: i64, land: i64) -> None:
    """{player} puts a settlement of the kind {settlement} on land {land}.

    The land must be free and suit it.
    """
    if land < state.lands(seat) and state.in_stock(settlement) > 0 and state.is_site(seat, land, settlement):
        state.add_settlement(seat, land, settlement)


def remove_settlement(state: KingsWillState, seat: i64, land: i64) -> None:
    """{player} loses the settlement on land {land}."""
    if state.settlement_on(seat, land) != NONE:
        state.remove_settlement(seat, land)


def add_building(state: KingsWillState, seat: i64, building: i64, land: i64) -> None:
    """{player} puts {building} below land {land}.

    It comes from the display or the stack, and does what it does when it is built.
    """
    is_free = has(state.building_stack | state.building_display, building)
    if is_free and land < state.lands(seat) and state.building_below(seat, land) == NONE:
        was_shown = has(state.building_display, building)
        state.add_building(seat, land, building)
        state.rules.box.buildings[building].built(state, seat)
        if was_shown:
            state.then(state.rules.refill_buildings)


def remove_building(state: KingsWillState, seat: i64, land: i64) -> None:
    """{player} loses the building below land {land}.

    It joins the display.
    """
    if state.building_below(seat, land) != NONE:
        state.remove_building(seat, land)


def display_building(state: KingsWillState, building: i64) -> None:
    """{building} joins the display from the stack."""
    if has(state.building_stack, building):
        state.display_building(building)


def move_tile(state: KingsWillState, tile: i64, space: i64) -> None:
    """{tile} changes places with the tile on space {space}."""
    state.lay_tile(state.space_of(tile), state.tile_on(space))
    state.lay_tile(space, tile)


def scout_slot(state: KingsWillState, seat: i64, slot: i64) -> None:
    """{player} looks at the card in slot {slot}."""
    if state.card_in(slot) != NONE:
        state.rules.will.show(state, state.card_in(slot), bit(seat))


def turn_up(state: KingsWillState, slot: i64) -> None:
    """The card in slot {slot} is turned face up."""
    if state.card_in(slot) != NONE:
        state.rules.will.show(state, state.card_in(slot))


def lay_card(state: KingsWillState, card: Annotated[i64, Card, SECRET], slot: i64) -> None:
    """{card} is laid in slot {slot}.

    The card that lay there takes its former place. Nothing happens during the setup or the tally.
    """
    will = state.rules.will
    if state.round > 0 and state.tallied == 0:
        will.move(state, state.card_in(slot), will.place_of(state, card))
        will.move(state, card, BOARD + slot)
        state.revealed = True


def add_pledge(state: KingsWillState, seat: i64, slot: i64) -> None:
    """{player} pledges to slot {slot}, if a disc is left."""
    if size(state.pledges(seat)) < state.rules.box.pledges and state.tallied == 0:
        state.pledge(seat, slot)
