"""What a rule can ask and do about the helpful tokens."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import N_, SECRET, Thing
from houserule.games.goths import GothsState
from houserule.games.goths.modules.new_fog.rule_token import TOKENS
from houserule.games.goths.modules.new_fog.rule_windows import Hands


class Token(Thing, words=TOKENS, noun=N_("the token")):
    """A helpful fog of war token."""


def _hands(state: GothsState) -> Hands:
    hands = state.rules.steps["take-token"]
    assert isinstance(hands, Hands)
    return hands


def holds_token(state: GothsState, clan: i64) -> bool:
    """{clan} holds a token."""
    return _hands(state).holds_any(state, clan)


def token_held(state: GothsState, clan: i64) -> Annotated[i64, Token, SECRET]:
    """The token that {clan} holds."""
    return _hands(state).held(state, state.chief(clan))


def hand_token(state: GothsState, seat: i64, token: Annotated[i64, Token, SECRET]) -> None:
    """{player} gets {token} in place of his own token.

    Nothing happens to a king, or if either token has been played.
    """
    clan = state.rules.seating.clan_of(seat)
    if state.turn > 0 and state.chief(clan) == seat and state.in_play(clan):
        _hands(state).exchange(state, clan, token)
