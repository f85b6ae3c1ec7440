"""What the fitted habits know of a move: the regions that it names, or who holds the card. Each is about 1 in size."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NOBODY, first, second, size, third, verb_code
from houserule.games.rattus.bot.risk import Threat
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.words import REGIONS

MOST_TRAITS: Final = 20


def traits_of(state: RattusState, seat: i64, move: i64) -> list[float]:
    if state.rules.act.take.matches(move):
        return _card(state, seat, first(move))
    slots = state.rules.verbs[verb_code(move)].slots
    if len(slots) == 0 or slots[0] is not REGIONS:
        return []
    traits = _region(state, seat, first(move))
    if len(slots) > 2 and (slots[1] is REGIONS or slots[2] is REGIONS):
        traits += _region(state, seat, second(move) if slots[1] is REGIONS else third(move))
    return traits


def _card(state: RattusState, seat: i64, card: i64) -> list[float]:
    worth, holder = state.rules.cards[card].worth(state, seat), state.holder(card)
    if holder == NOBODY:
        return [worth]
    lead = float(state.on_board(holder) - state.on_board(seat)) / 3.0
    return [worth, 1.0, lead, float(size(state.hand(holder))) / 2.0, float(holder == (seat + 1) % state.players)]


def _region(state: RattusState, seat: i64, region: i64) -> list[float]:
    own, crowd, rats = state.cubes(region, seat), state.all_cubes(region), state.rats(region)
    most, ahead = i64(0), i64(0)
    for rival in range(state.players):
        if rival != seat:
            most = max(most, state.cubes(region, rival))
            ahead += state.cubes(region, rival) * (state.on_board(rival) - state.on_board(seat))
    is_near = state.plague >= 0 and state.rules.board.adjacent(state.plague, region)
    return [
        float(own) / 2.0,
        float(crowd - own) / 3.0,
        float(own - most) / 2.0,
        float(ahead) / 8.0,
        float(crowd == 0),
        float(rats) / 2.0,
        float(rats == 0),
        float(is_near),
        float(region == state.plague),
        Threat(state, region, False).loss(seat, state.hand(seat)) if own > 0 else 0.0,
    ]
