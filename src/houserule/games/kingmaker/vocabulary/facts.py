"""What a rule can ask about the factions, their pieces and cards, and the places."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import NOBODY, OWN, Player, listed, size
from houserule.games.kingmaker.rules import (
    cards,
    cells,
    heirs,
    ships,
)
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BEAUFORT,
    BISHOPS,
    CHANCERY,
    DECK,
    FIRST_AWARD,
    FIRST_HEIR,
    FORT_COUNT,
    INSIDE,
    LANCASTER,
    NONE,
    OPEN_TOWN,
    PLANTAGENETS,
    UNDER_DECK,
    YORK,
    among,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.vocabulary.kinds import (
    Card,
    CardKind,
    Heir,
    House,
    Noble,
    Piece,
    Place,
    Square,
)


def round_number(state: KingmakerState) -> i64:
    """The number of the round."""
    return state[cells.ROUND]


def acting_player(state: KingmakerState) -> Annotated[i64, Player]:
    """The player whose turn it is."""
    return state[cells.ACTOR]


def score(state: KingmakerState, seat: i64) -> i64:
    """The number of votes of {player}."""
    return state.rules.score(state, seat)


def faction_troops(state: KingmakerState, seat: i64) -> i64:
    """The number of troops of {player}."""
    return state.strength(state.nobles(seat))


def nobles_of(state: KingmakerState, seat: i64) -> Annotated[list[int], Noble]:
    """The nobles of {player}."""
    return listed(state.nobles(seat))


def noble_count(state: KingmakerState, seat: i64) -> i64:
    """The number of nobles of {player}."""
    return size(state.nobles(seat))


def heirs_of(state: KingmakerState, seat: i64) -> Annotated[list[int], Heir]:
    """The heirs whom {player} holds."""
    return listed(state.heirs(seat))


def heir_count(state: KingmakerState, seat: i64) -> i64:
    """The number of heirs whom {player} holds."""
    return size(state.heirs(seat))


def ship_count(state: KingmakerState, seat: i64) -> i64:
    """The number of ships of {player}."""
    return size(state.ships(seat))


def places_of(state: KingmakerState, seat: i64) -> Annotated[list[int], Place]:
    """The places of {player}."""
    return [place for place in range(FORT_COUNT) if state.lord(place) == seat]


def place_count(state: KingmakerState, seat: i64) -> i64:
    """The number of places of {player}."""
    return len(places_of(state, seat))


def crown_cards(state: KingmakerState, seat: i64) -> i64:
    """The number of Crown cards in the hand of {player}."""
    return state.crown_count(seat)


def event_cards(state: KingmakerState, seat: i64) -> i64:
    """The number of Event cards in the hand of {player}."""
    return state.event_count(seat)


def hand(state: KingmakerState, seat: i64) -> Annotated[list[int], Card, OWN]:
    """The Crown cards in the hand of {player}."""
    return state.crown_hand(seat)


def cards_in_deck(state: KingmakerState) -> i64:
    """The number of cards in the Crown deck."""
    return state.rules.crown.count(state, DECK) + state.rules.crown.count(state, UNDER_DECK)


def cards_in_chancery(state: KingmakerState) -> i64:
    """The number of cards in Chancery."""
    return state.rules.crown.count(state, CHANCERY)


def are_allies(state: KingmakerState, seat: i64, other: i64) -> bool:
    """{player} and {other} are allies."""
    return seat != other and among(state.friends(seat), other)


def ally_count(state: KingmakerState, seat: i64) -> i64:
    """The number of allies of {player}."""
    return size(state.friends(seat)) - 1


def living_heirs(state: KingmakerState) -> i64:
    """The number of living heirs."""
    return size(state[cells.ON_BOARD] & ALL_HEIRS)


def kings(state: KingmakerState) -> Annotated[list[int], Piece]:
    """The Kings."""
    return listed(state[cells.CROWNED])


def sole_king(state: KingmakerState) -> Annotated[i64, Piece]:
    """The sole King.

    There is none while two Kings reign, or no King does.
    """
    return state.sole_king()


def holds_sole_king(state: KingmakerState, seat: i64) -> bool:
    """{player} holds the sole King."""
    return state.sole_king() != NONE and state.owner(state.sole_king()) == seat


def is_crowned(state: KingmakerState, piece: i64) -> bool:
    """{piece} is crowned."""
    return among(state[cells.CROWNED], piece)


def senior_heirs(state: KingmakerState) -> Annotated[list[int], Piece]:
    """The first in line of each house.

    A crowned Beaufort is among them (E-8).
    """
    beaufort: i64 = BEAUFORT if heirs.beaufort_reigns(state) else NONE
    return [piece for piece in (state.senior(LANCASTER), state.senior(YORK), beaufort) if piece != NONE]


def house_of(state: KingmakerState, heir: i64) -> Annotated[i64, House]:
    """The house of {heir}."""
    return YORK if among(state.board.house[YORK], heir) else LANCASTER


def owner(state: KingmakerState, piece: i64) -> Annotated[i64, Player]:
    """The player who has {piece}."""
    return state.owner(piece)


def is_on_board(state: KingmakerState, piece: i64) -> bool:
    """{piece} is on the board."""
    return state.position(piece) != NONE


def is_noble(state: KingmakerState, piece: i64) -> bool:
    """{piece} is a noble."""
    return piece < FIRST_HEIR


def is_plantagenet(state: KingmakerState, noble: i64) -> bool:
    """{noble} is a Plantagenet."""
    return among(PLANTAGENETS, noble)


def is_titled(state: KingmakerState, noble: i64) -> bool:
    """{noble} is titled."""
    return state.is_titled(noble)


def has_office(state: KingmakerState, noble: i64) -> bool:
    """{noble} holds an office."""
    return among(state[cells.OFFICERS], noble)


def has_bishop(state: KingmakerState, noble: i64) -> bool:
    """{noble} has a bishop."""
    return state[cells.AWARDS + noble] & BISHOPS != 0


def troops(state: KingmakerState, noble: i64) -> i64:
    """The number of troops of {noble}."""
    return state[cells.STRENGTH + noble]


def cards_of(state: KingmakerState, noble: i64) -> Annotated[list[int], Card]:
    """The cards on {noble}."""
    return [number + FIRST_AWARD for number in listed(state[cells.AWARDS + noble])]


def heirs_with(state: KingmakerState, noble: i64) -> Annotated[list[int], Heir]:
    """The heirs whom {noble} escorts."""
    return listed(state[cells.WARDS + noble])


def castles_of(state: KingmakerState, noble: i64) -> Annotated[list[int], Place]:
    """The castles of {noble}."""
    return places_on(state, noble)


def square_of(state: KingmakerState, piece: i64) -> Annotated[i64, Square]:
    """The square of {piece}."""
    return NONE if state.position(piece) == NONE else state.square(piece)


def place_of(state: KingmakerState, piece: i64) -> Annotated[i64, Place]:
    """The place that {piece} is inside."""
    return state.position(piece) - INSIDE if state.position(piece) >= INSIDE else NONE


def is_inside(state: KingmakerState, piece: i64) -> bool:
    """{piece} is inside a place."""
    return state.position(piece) >= INSIDE


def is_at_sea(state: KingmakerState, piece: i64) -> bool:
    """{piece} is at sea."""
    return state.position(piece) != NONE and state.is_at_sea(piece)


def is_overseas(state: KingmakerState, piece: i64) -> bool:
    """{piece} is off the mainland."""
    return state.position(piece) != NONE and state.board.mainland[state.square(piece)] == 0


def is_confined(state: KingmakerState, piece: i64) -> bool:
    """{piece} is shut in, as by a siege."""
    return state.is_confined(piece)


def kind_of(state: KingmakerState, card: i64) -> Annotated[i64, CardKind]:
    """The kind of {card}."""
    return state.board.kind[card]


def bearer(state: KingmakerState, card: i64) -> Annotated[i64, Noble]:
    """The noble who is or holds {card}."""
    return state.bearer(card)


def may_hold(state: KingmakerState, noble: i64, card: i64) -> bool:
    """{noble} could receive {card} (K-5)."""
    return card >= FIRST_AWARD and among(cards.fit_to_hold(state, card), noble)


def lords_votes(state: KingmakerState, card: i64) -> i64:
    """The votes of {card} in the Lords."""
    return state.board.lords[card]


def commons_votes(state: KingmakerState, card: i64) -> i64:
    """The votes of {card} in the Commons."""
    return state.board.card_votes[card] - state.board.lords[card]


def places_on(state: KingmakerState, card: i64) -> Annotated[list[int], Place]:
    """The places that {card} names."""
    return [int(place) for place in state.board.card_places[card]]


def lord(state: KingmakerState, place: i64) -> Annotated[i64, Player]:
    """The player who has {place}."""
    return state.lord(place) if place < FORT_COUNT else NOBODY


def is_conquered(state: KingmakerState, place: i64) -> bool:
    """{place} has been taken by force."""
    return place < FORT_COUNT and state[cells.CONQUEROR + place] != NOBODY


def is_walled(state: KingmakerState, place: i64) -> bool:
    """{place} keeps strangers out.

    An open town does not, nor does an unfortified one.
    """
    return place < FORT_COUNT and state.board.place_kind[place] != OPEN_TOWN


def is_friendly(state: KingmakerState, seat: i64, place: i64) -> bool:
    """{place} is friendly to {player} (K-13)."""
    return place >= FORT_COUNT or state.is_friendly(seat, place)


def is_under_siege(state: KingmakerState, place: i64) -> bool:
    """{place} is under siege."""
    return state.under_siege(place)


def defence(state: KingmakerState, place: i64) -> i64:
    """The troops that a siege of {place} takes (K-44)."""
    return state.defence(place)


def place_votes(state: KingmakerState, place: i64) -> i64:
    """The votes of {place}."""
    return state.board.place_votes[place]


def nobles_inside(state: KingmakerState, place: i64) -> Annotated[list[int], Noble]:
    """The nobles inside {place}."""
    return listed(state.nobles_at(INSIDE + place))


def ports_of(state: KingmakerState, seat: i64) -> Annotated[list[int], Place]:
    """The ports in which {player} has ships."""
    ports: list[int] = []
    for ship in listed(state.ships(seat) & state[cells.SHELTERED]):
        if state.position(ship) - INSIDE not in ports:
            ports.append(state.position(ship) - INSIDE)
    return ports


def is_watched(state: KingmakerState, seat: i64, place: i64) -> bool:
    """Ships hostile to {player} try to blockade {place} (K-37)."""
    return ships.blockaders(state, seat, place) != 0


def is_blockaded(state: KingmakerState, seat: i64, place: i64) -> bool:
    """A blockade holds the ships of {player} in {place} (K-37)."""
    return ships.is_blockaded(state, seat, place, 0)
