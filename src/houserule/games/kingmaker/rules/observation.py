"""A seat's knowledge as small numbers, for learning agents. The engine adds the face-down cards."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Features
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import (
    CARD_COUNT,
    COLUMNS,
    FIRST_AWARD,
    FIRST_HEIR,
    FIRST_KEPT,
    FORT_COUNT,
    NONE,
    PIECE_COUNT,
)
from houserule.games.kingmaker.rules.opening import as_known
from houserule.games.kingmaker.rules.state import KingmakerState

_COUNTERS: Final = [cells.ROUND, cells.ACTOR, cells.STARTER, cells.EVENT, cells.CALL, cells.VENUE]
_COMBAT: Final = [
    cells.OUTCOME,
    cells.COMBAT_KIND,
    cells.FIELD,
    cells.TARGET,
    cells.ATTACK_STRENGTH,
    cells.DEFENCE_STRENGTH,
]
_PIECE_SETS: Final = [
    *(cells.SHELTERED, cells.CROWNED, cells.MOVED, cells.HASTENED, cells.ATTACKED, cells.PARTY),
    *(cells.RESPONDERS, cells.ATTACKERS, cells.DEFENDERS, cells.PRISONERS),
]


def add_members(out: Features, members: i64, count: i64) -> None:
    for member in range(count):
        out.add((members >> member) & 1)


def observe(state: KingmakerState, seat: i64, out: Features) -> None:
    state = as_known(state, seat)
    for cell in _COUNTERS + _COMBAT:
        out.add(state[cell])
    out.add(state[cells.OFFERS_MADE + seat])
    for cell in _PIECE_SETS:
        add_members(out, state[cell], PIECE_COUNT)
    add_members(out, state[cells.EVENT_DECK], FIRST_KEPT)
    add_members(out, state[cells.UNREADY], CARD_COUNT - FIRST_AWARD)
    for piece in range(i64(PIECE_COUNT)):
        square = i64(NONE) if state.position(piece) == NONE else state.square(piece)
        for value in (square % COLUMNS, square // COLUMNS, state.owner(piece), state[cells.TIE + piece]):
            out.add(value)
    for noble in range(i64(FIRST_HEIR)):
        out.add(state[cells.STRENGTH + noble])
    for card in range(i64(FIRST_AWARD), i64(CARD_COUNT)):
        out.add(state.bearer(card))
    for place in range(i64(FORT_COUNT)):
        out.add(state.lord(place))
        out.add(state[cells.BESIEGER + place])
    for house in range(i64(2)):
        out.add(state[cells.PLANTAGENET_HAND + house])
        out.add(state[cells.PATRON + house])
    for each in range(state.players):
        add_members(out, state.friends(each), state.players)
        add_members(out, state[cells.PEACE + each], state.players)
        out.add(state[cells.TRUCE + each])
    state.rules.offers.observe(state, seat, out)
    out.add(state.rules.alliances.suitor.get(state))
