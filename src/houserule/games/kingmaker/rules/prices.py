"""What the things that change hands are worth, in troops and votes, for the offer dialog."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NUMBER, Line, Phrase, plain
from houserule.games.kingmaker.rules.ending import SENIOR_VOTES
from houserule.games.kingmaker.rules.numbers import (
    CARD_COUNT,
    EVENT_GOODS,
    FIRST_AWARD,
    FREE_MOVE,
    HEIR_GOODS,
    KIND_GOODS,
    LANCASTER,
    NONE,
    WRIT,
    YORK,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

_CARD: Final = Phrase(
    "", "{troops} troops, {count} vote", "{troops} troops, {count} votes", troops=NUMBER, count=NUMBER
)
_WITH_SHIPS: Final = Phrase(
    "", "{troops} troops, {count} vote, ships for {room}", "{troops} troops, {count} votes, ships for {room}",
    troops=NUMBER, count=NUMBER, room=NUMBER,
)  # fmt: skip
_SENIOR: Final = Phrase("", "Next in line for the crown: {count} votes", count=NUMBER)


def worth_of(state: KingmakerState, good: i64) -> Line | None:
    if good < CARD_COUNT:
        return _card_worth(state, good)
    if good < EVENT_GOODS:
        senior = good - HEIR_GOODS in (state.senior(LANCASTER), state.senior(YORK))
        return _SENIOR.of(SENIOR_VOTES) if senior else plain("A royal heir: no troops or votes yet")
    kind = good - KIND_GOODS if good >= KIND_GOODS else state.board.event_kind[good - EVENT_GOODS]
    if kind < WRIT:
        return None
    if kind == WRIT:
        return plain("Sends a substitute, or compels a noble")
    return plain("A second move") if kind == FREE_MOVE else plain("Lets the Chancellor summon")


def _card_worth(state: KingmakerState, card: i64) -> Line:
    """A noble on the board is a captive, and counts with all that he holds."""
    board = state.board
    troops = state.strength(only(card)) if card < FIRST_AWARD and state.bearer(card) != NONE else board.troops[card]
    votes = board.card_votes[card]
    for place in board.card_places[card]:
        votes += board.place_votes[place]
    room = state.berths(board.card_ships[card])
    return _CARD.of(troops, votes) if room == 0 else _WITH_SHIPS.of(troops, votes, room)
