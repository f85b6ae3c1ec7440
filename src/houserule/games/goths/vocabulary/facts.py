"""What a rule can ask about a game of Goths Save the Queen."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import SECRET, Player, size
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import FIRST_OBJECTIVE, NONE, OBJECTIVE_COUNT, camp_of, face_of
from houserule.games.goths.vocabulary.kinds import Character, Clan, Find, King, Order, Place


def turn_number(state: GothsState) -> i64:
    """The number of the turn."""
    return state.turn


def clan_of(state: GothsState, seat: i64) -> Annotated[i64, Clan]:
    """The army that {player} leads.

    For a king with two warchiefs, it is the first one's.
    """
    return state.rules.seating.clan_of(seat)


def is_warchief(state: GothsState, seat: i64) -> bool:
    """{player} is a warchief."""
    return not state.rules.seating.is_king(seat)


def warchief_of(state: GothsState, clan: i64) -> Annotated[i64, Player]:
    """The warchief who leads {clan}."""
    return state.chief(clan)


def king_of(state: GothsState, clan: i64) -> Annotated[i64, King]:
    """The king who commands {clan}."""
    return state.rules.seating.king_of(clan)


def opposite(state: GothsState, clan: i64) -> Annotated[i64, Clan]:
    """The enemy army that faces {clan}."""
    return clan ^ 1


def units(state: GothsState, clan: i64) -> i64:
    """The number of units in {clan}."""
    return state.units(clan)


def camp_units(state: GothsState, clan: i64) -> i64:
    """The number of units on the same side as {clan}."""
    return state.camp_units(camp_of(clan))


def enemy_units(state: GothsState, clan: i64) -> i64:
    """The number of units that fight against {clan}."""
    return state.camp_units(1 - camp_of(clan))


def place_of(state: GothsState, clan: i64) -> Annotated[i64, Place]:
    """The place where {clan} stands."""
    return state.place(clan)


def progress(state: GothsState, clan: i64) -> i64:
    """The number of cards that {clan} has come from its forest."""
    return min(state.place(clan), i64(FIRST_OBJECTIVE))


def is_barricaded(state: GothsState, clan: i64) -> bool:
    """{clan} is barricaded."""
    return state.is_barricaded(clan)


def is_loaded(state: GothsState, clan: i64) -> bool:
    """{clan} has a loaded siege engine."""
    return state.is_loaded(clan)


def has_initiative(state: GothsState, clan: i64) -> bool:
    """{clan} has the initiative."""
    return state.initiative == state.rules.seating.king_of(clan)


def last_order(state: GothsState, clan: i64) -> Annotated[i64, Order]:
    """The order that {clan} last revealed."""
    return state.order(clan)


def last_order_succeeded(state: GothsState, clan: i64) -> bool:
    """{clan} succeeded with its last order."""
    return state.succeeded(clan)


def failures_in_a_row(state: GothsState, clan: i64) -> i64:
    """The number of orders in a row with which {clan} has failed."""
    return state.failures_in_a_row(clan)


def last_command(state: GothsState, clan: i64) -> Annotated[i64, Character]:
    """The character that the king last revealed to {clan}."""
    card = state.command(state.rules.seating.king_of(clan))
    return i64(NONE) if card == NONE else face_of(card)


def cards_on_table(state: GothsState, clan: i64) -> i64:
    """The number of king's cards that {clan} has left on the table."""
    rules = state.rules
    if rules.seating.is_solo(clan):
        return 0
    return size(rules.king_cards & ~state.king_hand(rules.seating.king_of(clan)))


def face_laid(state: GothsState, king: i64) -> Annotated[i64, Character, SECRET]:
    """The character on the face-down card of {king}."""
    return i64(NONE) if state.back(king) == 0 else state.face_laid(king)


def is_face_up(state: GothsState, objective: i64) -> bool:
    """{objective} lies face up."""
    return state.face_up(objective) != NONE


def shown_on(state: GothsState, objective: i64) -> Annotated[i64, Find]:
    """What everyone sees on {objective}."""
    return state.face_up(objective)


def hidden_under(state: GothsState, objective: i64) -> Annotated[i64, Find, SECRET]:
    """What {objective} really is."""
    return state.find(objective)


def has_scouted(state: GothsState, clan: i64, objective: i64) -> bool:
    """{clan} has scouted {objective}."""
    return state.has_scouted(clan, objective)


def objectives_scouted(state: GothsState, clan: i64) -> i64:
    """The number of objectives that {clan} has scouted."""
    count: i64 = 0
    for objective in range(i64(OBJECTIVE_COUNT)):
        if state.has_scouted(clan, objective):
            count += 1
    return count
