"""What the fitted evaluation knows of a seat's position. Each fact is about 1 in size."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.rattus.bot.risk import Threat
from houserule.games.rattus.rules.state import SUPPLY, RattusState, only
from houserule.games.rattus.rules.words import CARDS_IN_A_GAME, PALACE, REGION_COUNT, SPOTS

_CROWDED: Final = 4  # most rats have a limit of this or more
_CROWDS: Final = 6  # regions are told apart up to so many cubes
_STACKS: Final = 4  # and up to so many of the seat's own
_PACE: Final = 4  # cubes that a seat places in a turn


def facts_of(state: RattusState, seat: i64) -> list[float]:
    ravaging = _is_ravaging(state)
    return _board(state, seat, ravaging) + _race(state, seat, ravaging) + _turn_and_cards(state, seat, ravaging)


def _is_ravaging(state: RattusState) -> bool:
    """Whether the plague has moved, and its ravage is still to come."""
    rules = state.rules
    return not state.final_round and (state.step == rules.send_rat.code or state.step == rules.knight.ask.code)


def _board(state: RattusState, seat: i64, ravaging: bool) -> list[float]:
    """The likely loss to the rats, in all and by kind of region."""
    loss = looming = exposed = exposed_most = 0.0
    rats = among_rats = crowded = leading = most_rats = safe = i64(0)
    by_crowd, by_stack = [0.0] * (_CROWDS * SPOTS), [0.0] * _STACKS
    for region in range(i64(REGION_COUNT)):
        cubes, here, now = state.cubes(region, seat), state.rats(region), ravaging and region == state.plague
        rats += here
        if here > most_rats and not now:
            most_rats = here
        if cubes == 0:
            continue
        likely, crowd = Threat(state, region, now).loss(seat, state.hand(seat)), state.all_cubes(region)
        loss += likely
        by_stack[min(cubes, i64(_STACKS)) - 1] += likely
        if here == 0:
            safe += cubes
        else:
            by_crowd[(min(crowd, i64(_CROWDS)) - 1) * SPOTS + here - 1] += 1.0
        if now:
            looming = likely
        elif here > 0 and state.plague >= 0 and state.rules.board.adjacent(state.plague, region):
            exposed += likely
            exposed_most = max(exposed_most, likely)
        among_rats += cubes * here
        if crowd >= _CROWDED:
            crowded += cubes
            leading += i64(cubes == state.most_cubes(region))
    losses = [loss / 2.0, looming, exposed, exposed_most]
    counts = [float(rats) / 15.0, float(most_rats) - 2.0, float(among_rats) / 20.0, float(crowded) / 5.0]
    havens = [float(leading), float(safe) / 3.0, float(state.cubes(PALACE, seat)) / 2.0]
    return losses + counts + havens + by_crowd + by_stack


def _race(state: RattusState, seat: i64, ravaging: bool) -> list[float]:
    """How near the end is, and who would like that."""
    supply = float(state.cubes(SUPPLY, seat))
    shortest, rivals = 20.0, 0.0
    own_finish, rivals_finish = _turns_to_finish(state, seat, ravaging), i64(999)
    for rival in range(state.players):
        if rival != seat:
            shortest = min(shortest, float(state.cubes(SUPPLY, rival)))
            rivals += float(state.cubes(SUPPLY, rival)) / float(state.players - 1)
            rivals_finish = min(rivals_finish, _turns_to_finish(state, rival, ravaging))
    finish = min(own_finish, rivals_finish)
    own_turns = (finish - _wait(state, seat) + state.players) // state.players
    regular = _flag(not state.final_round)
    return [
        1.0,
        float(state.players) - 3.0,
        supply / 10.0,
        max(0.0, 7.0 - supply) / 3.0,
        max(0.0, 4.0 - supply) / 2.0,
        _flag(supply == 0.0),
        (rivals - supply) / 3.0,
        (shortest - supply) / 3.0,
        max(0.0, 5.0 - shortest) / 2.0,
        float(state.rats_left) / 20.0,
        max(0.0, 6.0 - float(state.rats_left)) / 3.0,
        regular * float(finish) / float(2 * state.players),
        regular * float(own_turns) / 2.0,
        regular * _flag(own_finish < rivals_finish),
        regular * _flag(finish == 0),
        regular * _flag(finish <= _wait(state, seat) + state.players * i64(seat == state.active)),
        _flag(state.final_round),
    ]


def _wait(state: RattusState, seat: i64) -> i64:
    """How many turns begin until the seat's does: 0 in its own."""
    return (seat - state.active + state.players) % state.players


def _turns_to_finish(state: RattusState, seat: i64, ravaging: bool) -> i64:
    """Likewise until the turn in which it is likely to place its last cube."""
    supply = state.cubes(SUPPLY, seat)
    if seat == state.active and (ravaging or state.placed_cubes):
        supply += _PACE
    return _wait(state, seat) + state.players * (max(supply - 1, i64(0)) // _PACE)


def _turn_and_cards(state: RattusState, seat: i64, ravaging: bool) -> list[float]:
    acting, regular, hand = seat == state.active and not ravaging, not state.final_round, state.hand(seat)
    waits = (_wait(state, seat) + state.players - 1) % state.players
    usable = state.ready_cards(seat) if acting else i64(0)
    if state.final_round and _acts_later(state, seat):
        usable = hand
    held = ready = 0.0
    for card in state.rules.cards:
        if hand & only(card.number) != 0:
            worth = card.worth(state, seat)
            held += worth
            ready += worth if usable & only(card.number) != 0 else 0.0
    facts = [
        _flag(acting and regular),
        _flag(ravaging and seat == state.active),
        _flag(acting and not state.placed_cubes),
        _flag(acting and not state.took_card),
        _flag(regular and waits == 0),
        _flag(regular) * float(waits) / 2.0,
        _flag(not regular) * float((seat - state.last_seat - 1 + 2 * state.players) % state.players) / 2.0,
        ready,
        _flag(regular) * held,
        float(size(hand)) / 2.0,
        _flag(regular) * float(size(hand >> CARDS_IN_A_GAME)),
    ]
    for base_card in range(i64(CARDS_IN_A_GAME)):
        facts += [_flag(regular and state.holds(seat, base_card)), _flag(usable & only(base_card) != 0)]
    return facts


def _acts_later(state: RattusState, seat: i64) -> bool:
    """In the final round, which goes anticlockwise from the last seat."""
    players = state.players
    return (state.last_seat - seat + players) % players > (state.last_seat - state.active + players) % players


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0
