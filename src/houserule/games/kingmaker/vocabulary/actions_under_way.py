"""What a Python rule can do to the deal, a call, a combat or a Parliament, at the moment that each names."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import UNSAFE, listed
from houserule.games.kingmaker.rules import (
    aftermath,
    attacks,
    calls,
    cards,
    cells,
    deaths,
    heirs,
    opening,
    parliament,
)
from houserule.games.kingmaker.rules.numbers import (
    DRAWN,
    FIRST_HEIR,
    HAND,
    INSIDE,
    TOWN_FIGHT,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState


def deal_again(state: KingmakerState) -> Annotated[None, UNSAFE]:
    """The Crown cards are dealt again.

    Instead of `find-noble`.
    """
    opening.deal_again(state)


def station(state: KingmakerState, piece: i64, place: i64) -> Annotated[None, UNSAFE]:
    """{piece} stands inside {place}, welcome or not.

    For a free heir, or a noble with his heirs.
    """
    if piece < FIRST_HEIR:
        state.march(only(piece), INSIDE + place)
    else:
        state.put(piece, INSIDE + place)


def turn_out(state: KingmakerState, noble: i64) -> Annotated[None, UNSAFE]:
    """{noble} steps into the open."""
    state.march(only(noble), state.square(noble))


def send_substitutes(state: KingmakerState, seat: i64) -> Annotated[None, UNSAFE]:
    """{player} spends a Writ to send the party.

    Instead of `commission`.
    """
    calls.commission(state, seat, state[cells.PARTY])
    state[cells.PARTY] = 0


def fight_inside(state: KingmakerState, seat: i64, place: i64) -> Annotated[None, UNSAFE]:
    """{player} gives battle inside {place}.

    In `combats`, for one of the `places_to_fight_inside`. The garrison fights for the owner, or against the attackers.
    """
    attacks.fight_inside(state, seat, place)
    state.then(state.rules.upkeep)
    state.then(state.rules.give_floor, seat)


def join_combat(state: KingmakerState, noble: i64) -> Annotated[None, UNSAFE]:
    """{noble} joins his ally's side.

    In a `combat-window`, for one who `could_join`.
    """
    if state[cells.COMBAT_KIND] != TOWN_FIGHT:
        attacks.step_out(state, only(noble))
    if among(state.friends(state.owner(noble)), state[cells.ACTOR]):
        state[cells.ATTACKERS] |= only(noble)
        state[cells.ATTACKED] |= only(noble)
    else:
        state[cells.RELIEF] |= only(noble)


def doom(state: KingmakerState, piece: i64) -> Annotated[None, UNSAFE]:
    """{piece} is struck down.

    He dies with the others at the next `deaths`.
    """
    state[cells.DOOMED] |= only(piece)


def storm(state: KingmakerState, seat: i64, place: i64) -> Annotated[None, UNSAFE]:
    """{place} falls to {player} (K-12).

    Before the `aftermath`.
    """
    aftermath.conquer(state, seat, place)


def disarm(state: KingmakerState, noble: i64) -> Annotated[None, UNSAFE]:
    """{noble} loses his heirs, and the cards that would be spoils (K-51).

    Before the `aftermath`. The heirs are free where they stand.
    """
    for heir in listed(state.wards(only(noble))):
        heirs.entrust(state, heir, 0)
    cards.discard_awards(state, state[cells.AWARDS + noble] & state[cells.TRANSFERABLE])


def take_captive(state: KingmakerState, seat: i64, noble: i64) -> Annotated[None, UNSAFE]:
    """{player} takes {noble} captive, and decides his fate (K-50).

    Before the `aftermath`.
    """
    aftermath.take_captive(state, noble)
    state.rules.judge.plan(state, seat, noble)


def put_to_death(state: KingmakerState, noble: i64) -> Annotated[None, UNSAFE]:
    """{noble} is put to death.

    Before the `aftermath`.
    """
    deaths.kill(state, only(noble))


def forfeit_spoils(state: KingmakerState) -> Annotated[None, UNSAFE]:
    """The cards won are discarded, and all captives die.

    Before the `spoils`.
    """
    prisoners = state[cells.PRISONERS]
    state[cells.SPOILS] = 0
    state[cells.PRISONERS] = 0
    deaths.kill(state, prisoners)


def return_to_hand(state: KingmakerState, seat: i64, noble: i64) -> Annotated[None, UNSAFE]:
    """The card of {noble} returns to {player}.

    Before his `burial`.
    """
    state.rules.crown.move(state, noble, HAND + seat)


def pass_drawn_cards(state: KingmakerState, seat: i64) -> Annotated[None, UNSAFE]:
    """{player} takes the cards from Chancery that are still to be awarded.

    In a Parliament.
    """
    state[cells.DRAWER] = seat
    for card in state.rules.crown.listed(state, DRAWN):
        state.rules.crown.show(state, card, only(seat))


def show_card(state: KingmakerState, card: i64) -> Annotated[None, UNSAFE]:
    """{card} is shown to everyone."""
    state.rules.crown.show(state, card)


def award_drawn_card(state: KingmakerState, noble: i64, card: i64) -> Annotated[None, UNSAFE]:
    """{noble} is awarded {card} by Parliament.

    For one of the `drawn_cards` that he `may_hold`.
    """
    parliament.award_card(state, state[cells.DRAWER], card, noble)
