"""How a bot king and a bot warchief read each other.

They share no code, only what a person sees too. If one character on a back would do far more good than
the other, the king means that one. If both would do good, the warchief cannot know, and gives the order
that he likes best himself.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import first, has, lowest, second, size
from houserule.games.goths.bot.merits import answer_merit, order_merit
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    camp_of,
    card_of,
    decoy_of,
    face_of,
)

PLAINLY: Final = 2.0  # so many times the other's merit make a character the obvious one
SURE: Final = 0.95  # how far a warchief trusts the obvious reading
DOUBT: Final = 0.5
NEARLY: Final = 0.86  # a plan with this share of the best merit seems as good
EVERY_FACE: Final = 15
_SUCCESS: Final = 0.1  # what a success is worth by itself, since the king takes his cards back


def face_merits(state: GothsState, king: i64, faces: i64) -> vec[float]:
    """For each of a set of characters, what the best orders that need it would be worth to a king's clans."""
    rules = state.rules
    totals = vec[float]([0.0] * 4)
    for clan in range(camp_of(king), rules.clans, 2):
        if rules.seating.king_of(clan) == king and state.in_play(clan):
            best = vec[float]([0.0] * 4)
            for order in rules.orders:
                if has(faces, order.character) and state.holds(clan, order):
                    best[order.character] = max(best[order.character], order_merit(state, clan, order))
            for face in range(i64(4)):
                totals[face] += best[face]
    return totals


def clarity(state: GothsState, king: i64, move: i64, merits: vec[float]) -> float:
    """The chance that a king's card is read rightly, given his `face_merits`."""
    face, decoy = first(move), second(move)
    return _readability(merits[face], merits[decoy]) if has(state.king_hand(king), card_of(decoy, face)) else 1.0


def command_merit(state: GothsState, king: i64, move: i64, merits: vec[float]) -> float:
    """A good card has a strong face, and a decoy that nobody would take for it."""
    return (merits[first(move)] + _SUCCESS) * clarity(state, king, move, merits) - 0.01 * merits[second(move)]


def beliefs(state: GothsState, seat: i64, king: i64) -> vec[float]:
    """For each character, how likely a seat finds it that an order of the king's clans needing it succeeds."""
    cards = cards_seen(state, seat, king)
    if cards == 0:
        return vec[float]([1.0] * 4)
    chances = vec[float]([0.0] * 4)
    face, decoy = face_of(lowest(cards)), decoy_of(lowest(cards))
    chances[face] = 1.0
    if size(cards) == 2:
        merits = face_merits(state, king, state.back(king))
        chances[face] = _readability(merits[face], merits[decoy])
        chances[decoy] = 1.0 - chances[face]
    return chances


def expected_merit(state: GothsState, clan: i64, index: i64, chances: vec[float]) -> float:
    order = state.rules.orders[index]
    chance = chances[order.character]
    return -1.0 if chance == 0.0 else chance * (answer_merit(state, clan, order) + _SUCCESS)


def likely_order(state: GothsState, seat: i64, clan: i64) -> i64:
    """The order that a seat expects a clan to give."""
    chances = beliefs(state, seat, state.rules.seating.king_of(clan))
    orders = state.rules.playable_orders(state, clan)
    likeliest, best = lowest(orders), -99.0
    while orders != 0:
        merit = expected_merit(state, clan, lowest(orders), chances)
        if merit > best:
            likeliest, best = lowest(orders), merit
        orders &= orders - 1
    return likeliest


def _readability(face: float, decoy: float) -> float:
    """The chance that a character is taken for the one meant, from its merit and that of the other on the back."""
    if face > PLAINLY * decoy:
        return SURE
    return 1.0 - SURE if decoy > PLAINLY * face else DOUBT
