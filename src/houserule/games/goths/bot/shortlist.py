"""The moves that the search and its habits may choose from: those that a partner can follow without a code."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Moves, first
from houserule.games.goths.bot.convention import (
    DOUBT,
    EVERY_FACE,
    NEARLY,
    beliefs,
    clarity,
    expected_merit,
    face_merits,
)
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import COMMAND

_FREE_TURNS: Final = 35.0
_NARROWING: Final = 0.15  # in each turn after those


def _least_share(state: GothsState) -> float:
    """Of the best plan's merit. It grows in a long game, since two camps that may feint for ever will do so."""
    return min(_NARROWING * max(float(state.turn) - _FREE_TURNS, 0.0), NEARLY)


def sensible_commands(state: GothsState, king: i64, moves: Moves, ranks: list[float]) -> list[int]:
    """Each useful character's best card, unless it would plainly be misread; and any move that a module adds."""
    merits = face_merits(state, king, EVERY_FACE)
    best_of: dict[int, int] = {}
    added: list[int] = []
    need = 0.0
    for index, move in enumerate(moves.listed()):
        if not COMMAND.matches(move):
            added.append(index)
        elif clarity(state, king, move, merits) >= DOUBT and ranks[index] >= ranks[best_of.get(first(move), index)]:
            best_of[first(move)] = index
            need = max(need, merits[first(move)])
    return [index for face, index in best_of.items() if merits[face] >= _least_share(state) * need] + added


def plausible_orders(state: GothsState, seat: i64, moves: Moves) -> list[int]:
    """The useful orders of the character that a warchief reads on the back: in doubt, that of the order he likes best."""
    rules = state.rules
    clan = rules.seating.clan_of(seat)
    chances = beliefs(state, seat, rules.seating.king_of(clan))
    orders: list[tuple[float, int, int]] = []
    added: list[int] = []
    for index, move in enumerate(moves.listed()):
        if rules.play_order.matches(move):
            merit = expected_merit(state, clan, first(move), chances)
            orders.append((merit, rules.orders[first(move)].character, index))
        else:
            added.append(index)
    best, read, _ = max(orders) if orders else (0.0, 0, 0)
    least = min(_least_share(state) * best, best)
    return [index for merit, face, index in orders if merit >= least and (face == read or chances[face] == 1.0)] + added
