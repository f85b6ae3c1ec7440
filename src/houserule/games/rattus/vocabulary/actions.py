"""What a rule can do to the table. Each action does as much as the pieces at hand allow, and no more."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import UNSAFE, listed
from houserule.games.rattus.rules import turn, witch
from houserule.games.rattus.rules.state import (
    ON_A_CARD,
    OUT_OF_THE_GAME,
    SET_ASIDE,
    SUPPLY,
    RattusState,
    among,
    highest_cube,
    spot_in,
)
from houserule.games.rattus.rules.words import MAX_CUBES, PALACE, SPOTS


def _at_most(count: i64, limit: i64) -> i64:
    return i64(0) if count < 0 else count if count < limit else limit


def _add(state: RattusState, seat: i64, area: i64, count: i64) -> None:
    if among(state.rules.board.areas, area):
        state.add_cubes(seat, area, _at_most(count, state.cubes(SUPPLY, seat)))


def _remove(state: RattusState, seat: i64, area: i64, count: i64) -> None:
    for _cube in range(_at_most(count, state.cubes(area, seat))):
        state.return_cube(state.first_to_go(area, seat))


def _move(state: RattusState, seat: i64, area: i64, target: i64, count: i64) -> None:
    if area != target and among(state.rules.board.areas, target):
        for _cube in range(_at_most(count, state.cubes(area, seat))):
            state.move_cube(state.first_to_go(area, seat), target)


def add_cubes(state: RattusState, seat: i64, region: i64, count: i64) -> None:
    """{player} adds {count} cube(s) to {region}.

    They come from the supply.
    """
    _add(state, seat, region, count)


def remove_cubes(state: RattusState, seat: i64, region: i64, count: i64) -> None:
    """{player} loses {count} cube(s) in {region}.

    They go back to the supply, plain ones first.
    """
    _remove(state, seat, region, count)


def move_cubes(state: RattusState, seat: i64, region: i64, other_region: i64, count: i64) -> None:
    """{player} moves {count} cube(s) from {region} to {other_region}."""
    _move(state, seat, region, other_region, count)


def place_cubes(state: RattusState, seat: i64, region: i64, count: i64) -> Annotated[None, UNSAFE]:
    """{player} places {count} cube(s) in {region} as this turn's placement (R-9).

    The log tells of it.
    """
    if state.rules.board.in_use(region):
        turn.place_cubes(state, seat, region, _at_most(count, state.cubes(SUPPLY, seat)))


def add_to_palace(state: RattusState, seat: i64, count: i64) -> None:
    """{player} adds {count} cube(s) to the palace."""
    _add(state, seat, PALACE, count)


def remove_from_palace(state: RattusState, seat: i64, count: i64) -> None:
    """{player} loses {count} cube(s) in the palace."""
    _remove(state, seat, PALACE, count)


def move_to_palace(state: RattusState, seat: i64, region: i64, count: i64) -> None:
    """{player} moves {count} cube(s) from {region} to the palace."""
    _move(state, seat, region, PALACE, count)


def move_loaded_cube_to_palace(state: RattusState, seat: i64, region: i64, load: i64) -> Annotated[None, UNSAFE]:
    """{player} moves a cube with {load} from {region} to the palace (R-29)."""
    cubes = state.loaded_cubes(region, seat, load)
    if cubes != 0:
        state.move_cube(highest_cube(seat, cubes), PALACE)


def gain_points(state: RattusState, seat: i64, count: i64) -> None:
    """{player} gains {count} point(s).

    They count beside the cubes.
    """
    state.add_bonus(seat, count)


def lose_points(state: RattusState, seat: i64, count: i64) -> None:
    """{player} loses {count} point(s)."""
    state.add_bonus(seat, -count)


def move_plague(state: RattusState, region: i64) -> None:
    """The plague moves to {region}.

    Nothing spreads, and nothing is ravaged.
    """
    if state.rules.board.in_use(region):
        state.move_plague(region)


def hold_plague(state: RattusState) -> Annotated[None, UNSAFE]:
    """The plague stays where it is for this turn of the final round."""
    state.hold_plague()


def add_rat(state: RattusState, region: i64) -> None:
    """A rat from the rat supply comes to {region} (R-14).

    Chance draws it, unseen.
    """
    state.rules.new_rat.plan(state, state.seat, region, False)


def return_rat(state: RattusState, region: i64) -> None:
    """A discarded rat comes back to {region} (R-14).

    Chance draws it, unseen.
    """
    state.rules.new_rat.plan(state, state.seat, region, True)


def remove_rat_on(state: RattusState, region: i64, spot: i64) -> None:
    """The rat on spot {spot} of {region} leaves the game unseen."""
    if state.has_rat(region, spot):
        state.lift_rat(spot_in(region, spot), OUT_OF_THE_GAME)


def _last_spot(state: RattusState, region: i64) -> i64:
    spot: i64 = SPOTS - 1
    while spot > 0 and not state.has_rat(region, spot):
        spot -= 1
    return spot


def remove_rat(state: RattusState, region: i64) -> None:
    """A rat in {region} leaves the game unseen.

    It is the one on the last spot.
    """
    remove_rat_on(state, region, _last_spot(state, region))


def move_rat(state: RattusState, region: i64, other_region: i64) -> None:
    """A rat moves from {region} to {other_region} (R-14).

    It is the one on the last spot.
    """
    spot = _last_spot(state, region)
    if region != other_region and state.has_rat(region, spot) and state.rules.rat_may_enter(state, other_region):
        state.put_rat(state.lift_rat(spot_in(region, spot), SET_ASIDE), state.free_spot(other_region))


def shorten_rat_supply(state: RattusState, count: i64) -> None:
    """The rat supply loses {count} rat(s).

    Chance draws them, unseen.
    """
    for _rat in range(_at_most(count, state.rats_left)):
        state.then(state.rules.remove)


def look_at_rat(state: RattusState, seat: i64, region: i64, spot: i64) -> None:
    """{player} looks at the rat on spot {spot} of {region}.

    Nobody else sees it.
    """
    if state.has_rat(region, spot):
        witch.show_rat(state, seat, spot_in(region, spot))


def look_at_rats(state: RattusState, seat: i64, region: i64) -> None:
    """{player} looks at the rats in {region}.

    Nobody else sees them.
    """
    for spot in range(i64(SPOTS)):
        look_at_rat(state, seat, region, spot)


def give_card(state: RattusState, seat: i64, card: i64) -> None:
    """{player} gets {card}.

    Nothing happens if it is not one of this game's six.
    """
    if among(state.cards_in_play, card):
        state.give_card(seat, card)


def return_card(state: RattusState, card: i64) -> None:
    """{card} goes back beside the board."""
    state.return_card(card)


def use_card(state: RattusState, card: i64) -> None:
    """{card} counts as used for this turn (R-11)."""
    state.note_use(card)


def put_on_card(state: RattusState, seat: i64, card: i64) -> None:
    """{player} puts a cube on {card}.

    It comes from the supply, and only a card that keeps cubes takes it.
    """
    kept = state.rules.cards[card].kept
    if kept is not None and among(state.cards_in_play, card) and state.cubes(SUPPLY, seat) > 0:
        state.return_cube(state.next_from_supply(seat), ON_A_CARD)
        kept.add(state, 1, seat)


def empty_card(state: RattusState, card: i64, region: i64) -> None:
    """The cubes on {card} go to {region}."""
    kept = state.rules.cards[card].kept
    if kept is not None and state.rules.board.in_use(region):
        for seat in range(state.players):
            for cube in listed(state.cube_set(ON_A_CARD, seat))[: kept.get(state, seat)]:
                state.move_cube(seat * MAX_CUBES + cube, region)
        kept.clear(state)


def give_token(state: RattusState, seat: i64, region: i64, token: i64) -> None:
    """A cube of {player} in {region} gets {token}.

    It takes a plain cube, and a token in the stock.
    """
    plain, kind = state.plain_cubes(region, seat), state.rules.tokens[token]
    if plain != 0 and kind.stock(state) > 0:
        kind.put_under(state, highest_cube(seat, plain))


def take_token(state: RattusState, seat: i64, region: i64, token: i64) -> None:
    """A cube of {player} in {region} loses {token}."""
    kind = state.rules.tokens[token]
    if kind.count(state, region, seat) > 0:
        kind.take_from(state, kind.carrier(state, region, seat))


def add_figure(state: RattusState, region: i64, figure: i64) -> None:
    """{figure} comes from the stock to {region}."""
    kind = state.rules.figures[figure]
    if kind.stock(state) > 0 and state.rules.board.in_use(region) and kind.has_room(state, region):
        kind.add(state, region, 1)


def remove_figure(state: RattusState, region: i64, figure: i64) -> None:
    """{figure} goes from {region} back to the stock."""
    kind = state.rules.figures[figure]
    if kind.count(state, region) > 0:
        kind.add(state, region, -1)
