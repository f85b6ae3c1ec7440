"""What a rule can ask about the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from mypy_extensions import i64

from houserule.engine import NOBODY, listed, lowest, size
from houserule.games.rattus.rules.plague import discarded
from houserule.games.rattus.rules.state import SUPPLY, RattusState, among, only, spot_in
from houserule.games.rattus.rules.words import PALACE, REGION_COUNT

if TYPE_CHECKING:
    from houserule.engine import SECRET, Player
    from houserule.games.rattus.vocabulary.kinds import Load, Region, Spot, Symbol


def turn(state: RattusState) -> i64:
    """The number of the turn."""
    return state.turn


def round_number(state: RattusState) -> i64:
    """The number of the round.

    In a round, each player has one turn.
    """
    return (state.turn + state.players - 1) // state.players


def is_final_round(state: RattusState) -> bool:
    """Regular play is over (R-32)."""
    return state.final_round


def is_last_ravage(state: RattusState) -> bool:
    """The last ravage has begun (R-36)."""
    return state.in_last_ravage


def is_active(state: RattusState, seat: i64) -> bool:
    """It is the turn of {player}."""
    return state.active == seat


def has_placed_cubes(state: RattusState) -> bool:
    """Cubes have been placed this turn (R-9).

    In the final round it is always so.
    """
    return state.placed_cubes


def kills(state: RattusState) -> i64:
    """The number of rivals' cubes that outbreaks took this turn."""
    return state.kills


def score(state: RattusState, seat: i64) -> i64:
    """The score of {player}."""
    return state.rules.score(state, seat)


def cubes(state: RattusState, seat: i64, region: i64) -> i64:
    """The number of cubes of {player} in {region}."""
    return state.cubes(region, seat)


def all_cubes(state: RattusState, region: i64) -> i64:
    """The number of all cubes in {region}."""
    return state.all_cubes(region)


def cubes_on_board(state: RattusState, seat: i64) -> i64:
    """The number of cubes of {player} on the board.

    Those in the palace count.
    """
    return state.on_board(seat)


def cubes_in_palace(state: RattusState, seat: i64) -> i64:
    """The number of cubes of {player} in the palace."""
    return state.cubes(PALACE, seat)


def cubes_in_supply(state: RattusState, seat: i64) -> i64:
    """The number of cubes in the supply of {player}."""
    return state.cubes(SUPPLY, seat)


def cubes_to_place(state: RattusState, seat: i64, region: i64) -> i64:
    """The number of cubes that {player} would place in {region} (R-9)."""
    return state.rules.cubes_to_place(state, seat, region)


def has_fewest_cubes(state: RattusState, seat: i64) -> bool:
    """{player} alone has the fewest cubes on the board."""
    for rival in range(state.players):
        if rival != seat and state.on_board(rival) <= state.on_board(seat):
            return False
    return True


def has_most_cubes(state: RattusState, seat: i64) -> bool:
    """{player} alone has the most cubes on the board."""
    for rival in range(state.players):
        if rival != seat and state.on_board(rival) >= state.on_board(seat):
            return False
    return True


def has_majority(state: RattusState, seat: i64, region: i64) -> bool:
    """{player} has the most cubes in {region}.

    A tie counts (R-18).
    """
    return state.cubes(region, seat) > 0 and state.cubes(region, seat) == state.most_cubes(region)


def holds_alone(state: RattusState, seat: i64, region: i64) -> bool:
    """{player} alone has cubes in {region}."""
    return state.cubes(region, seat) > 0 and state.cubes(region, seat) == state.all_cubes(region)


def regions_settled(state: RattusState, seat: i64) -> i64:
    """The number of regions in which {player} has cubes."""
    return len([region for region in range(REGION_COUNT) if state.cubes(region, seat) > 0])


def regions_held_alone(state: RattusState, seat: i64) -> i64:
    """The number of regions that {player} holds alone."""
    return len([region for region in range(REGION_COUNT) if holds_alone(state, seat, region)])


def largest_group(state: RattusState, seat: i64) -> i64:
    """The number of regions in the largest connected group that {player} has settled."""
    left, largest = i64(0), i64(0)
    for region in range(i64(REGION_COUNT)):
        if state.cubes(region, seat) > 0:
            left |= only(region)
    while left != 0:
        group, joining = i64(0), only(lowest(left))
        while joining != 0:
            group |= joining
            left &= ~joining
            joining = state.rules.board.around(joining) & left
        largest = max(largest, size(group))
    return largest


def majorities(state: RattusState, seat: i64) -> i64:
    """The number of regions in which {player} has the most cubes."""
    return len([region for region in range(REGION_COUNT) if has_majority(state, seat, region)])


def loads(state: RattusState, seat: i64, region: i64) -> Annotated[list[int], Load]:
    """What the cubes of {player} in {region} carry.

    Each kind of token is listed once, and so is no token.
    """
    return [load for load in range(len(state.rules.loads)) if state.loaded_cubes(region, seat, load) != 0]


def plain_cubes(state: RattusState, seat: i64, region: i64) -> i64:
    """The number of cubes of {player} in {region} that carry no token."""
    return size(state.plain_cubes(region, seat))


def plague(state: RattusState) -> Annotated[i64, Region]:
    """The plague region."""
    return state.plague


def is_in_use(state: RattusState, region: i64) -> bool:
    """{region} is in use (R-1)."""
    return state.rules.board.in_use(region)


def neighbours(state: RattusState, region: i64) -> Annotated[list[int], Region]:
    """The neighbours of {region}."""
    return listed(state.rules.board.neighbours(region))


def are_neighbours(state: RattusState, region: i64, other_region: i64) -> bool:
    """{region} is next to {other_region}."""
    return state.rules.board.adjacent(region, other_region)


def rats(state: RattusState, region: i64) -> i64:
    """The number of rats in {region}."""
    return state.rats(region)


def rats_left(state: RattusState) -> i64:
    """The number of rats in the rat supply."""
    return state.rats_left


def rats_discarded(state: RattusState) -> i64:
    """The number of rats that ravages have discarded."""
    return len(discarded(state))


def rat_may_enter(state: RattusState, region: i64) -> bool:
    """A rat may enter {region} (R-14)."""
    return state.rules.rat_may_enter(state, region)


def rat_spots(state: RattusState, region: i64) -> Annotated[list[int], Spot]:
    """The spots of {region} that hold a rat."""
    return listed(state.rat_spots(region))


def has_rat(state: RattusState, region: i64, spot: i64) -> bool:
    """A rat lies on spot {spot} of {region}."""
    return state.has_rat(region, spot)


def rat_limit(state: RattusState, region: i64, spot: i64) -> Annotated[i64, SECRET]:
    """The limit of the rat on spot {spot} of {region}.

    It is 0 where there is none.
    """
    return state.rules.faces.limit(state.rat_on(spot_in(region, spot))) if state.has_rat(region, spot) else i64(0)


def rat_shows(state: RattusState, region: i64, spot: i64, symbol: i64) -> Annotated[bool, SECRET]:
    """The rat on spot {spot} of {region} shows {symbol}."""
    faces = state.rules.faces
    return state.has_rat(region, spot) and among(faces.symbol_set(state.rat_on(spot_in(region, spot))), symbol)


def holds(state: RattusState, seat: i64, card: i64) -> bool:
    """{player} holds {card}."""
    return state.holds(seat, card)


def may_use(state: RattusState, seat: i64, card: i64) -> bool:
    """{player} holds {card} and has not used it this turn (R-11)."""
    return among(state.ready_cards(seat), card)


def holder(state: RattusState, card: i64) -> Annotated[i64, Player]:
    """The holder of {card}."""
    return state.holder(card)


def cards_held(state: RattusState, seat: i64) -> i64:
    """The number of cards that {player} holds."""
    return size(state.hand(seat))


def cards_of_holder(state: RattusState, card: i64) -> i64:
    """The number of cards that the holder of {card} has.

    It is 0 for a card that nobody holds.
    """
    return i64(0) if state.holder(card) == NOBODY else cards_held(state, state.holder(card))


def class_of(state: RattusState, card: i64) -> Annotated[i64, Symbol]:
    """The class of {card}."""
    return state.rules.cards[card].social_class


def cubes_on_card(state: RattusState, seat: i64, card: i64) -> i64:
    """The number of cubes of {player} that lie on {card}."""
    return state.rules.cards[card].cubes_on(state, seat)


def tokens(state: RattusState, seat: i64, token: i64) -> i64:
    """The number of cubes of {player} that carry {token}."""
    return state.rules.tokens[token].held(state, seat)


def figures(state: RattusState, region: i64, figure: i64) -> i64:
    """The number of figures of the kind {figure} in {region}."""
    return state.rules.figures[figure].count(state, region)
