"""What a seat knows."""

from houserule.engine import NOBODY, View, listed
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    CHARACTERS,
    FINDS,
    HINDRANCES,
    NONE,
    OBJECTIVE_COUNT,
    PLACES,
    camp_of,
    decoy_of,
    face_of,
)


def view(state: GothsState, seat: int) -> View:
    rules = state.rules
    return {
        "turn": state.turn,
        "turn_limit": rules.turn_limit,
        "initiative": state.initiative if state.turn > 0 else None,
        "kings": [_king(state, seat, king) for king in range(rules.seating.kings)],
        "clans": [_clan(state, seat, clan) for clan in range(rules.clans)],
        "objectives": [_objective(state, seat, objective) for objective in range(OBJECTIVE_COUNT)],
    }


def _card(card: int) -> list[str]:
    return [CHARACTERS.ids[face_of(card)], CHARACTERS.ids[decoy_of(card)]]


def _king(state: GothsState, seat: int, king: int) -> View:
    """`faces` are those that the face-down card may have, for all that the seat knows."""
    king_seat = state.rules.seating.king_seat(king)
    cards = 0 if king_seat == NOBODY else state.rules.king_cards
    return {
        "seat": None if king_seat == NOBODY else king_seat,
        "hand": [_card(card) for card in listed(state.king_hand(king))],
        "table": [_card(card) for card in listed(cards & ~state.king_hand(king))],
        "back": [CHARACTERS.ids[character] for character in listed(state.back(king))],
        "faces": [CHARACTERS.ids[face_of(card)] for card in listed(cards_seen(state, seat, king))],
        "revealed": None if state.command(king) == NONE else _card(state.command(king)),
    }


def _clan(state: GothsState, seat: int, clan: int) -> View:
    rules, names = state.rules, state.rules.order_words.ids
    engine = rules.engine(state, clan)
    hand = listed(state.hand(clan))
    return {
        "camp": camp_of(clan),
        "chief": state.chief(clan),
        "king": rules.seating.king_of(clan),
        "units": state.units(clan),
        "place": PLACES.ids[state.place(clan)],
        "barricades": [name for place, name in enumerate(PLACES.ids) if state.has_barricade(clan, place)],
        "engine": engine and {"id": engine.id, "label": engine.label, "summary": engine.summary, "help": engine.help},
        "loaded": state.is_loaded(clan),
        "hand": [names[order] for order in hand],
        "playable": [names[order] for order in listed(rules.playable_orders(state, clan))],
        "idle": {
            names[order]: HINDRANCES.ids[rules.orders[order].hindrance(state, clan)]
            for order in hand
            if not rules.orders[order].has_effect(state, clan)
        },
        "face_down": state.is_face_down(clan),
        "laid": names[state.laid(seat)] if state.is_face_down(clan) and seat == state.chief(clan) else None,
        "revealed": None
        if state.order(clan) == NONE
        else {"order": names[state.order(clan)], "succeeded": state.succeeded(clan), "now": state.is_revealed(clan)},
    }


def _objective(state: GothsState, seat: int, objective: int) -> View:
    find = state.known(seat, objective)
    return {
        "find": None if find == NONE else FINDS.ids[find],
        "face_up": state.face_up(objective) != NONE,
        "scouts": [clan for clan in range(state.rules.clans) if state.has_scouted(clan, objective)],
    }
