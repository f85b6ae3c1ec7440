"""How much of the game is thought to be left."""

from typing import Final

from mypy_extensions import i64

from houserule.games.kings_will.rules.state import KING, LAST_SPACE, ROUND_COUNT, KingsWillState

ROUND_TURNS: Final = 11.0
GAME_TURNS: Final = 44.0
_TURNS_PER_SLIDE: Final = 1.35  # the king only slides when a tile to his right is picked


def turns_to_journey(state: KingsWillState) -> float:
    if state.travelling:
        return 0.0
    by_limit = float(state.rules.box.turn_limit - state.turns)
    by_king = _TURNS_PER_SLIDE * float(LAST_SPACE - state.space_of(KING))
    return by_limit if by_limit < by_king else by_king


def turns_to_end(state: KingsWillState) -> float:
    limit = float(state.rules.box.turn_limit)
    return turns_to_journey(state) + float(_later_rounds(state)) * (limit if limit < ROUND_TURNS else ROUND_TURNS)


def journeys_to_come(state: KingsWillState) -> float:
    return float(_later_rounds(state)) + (0.0 if state.travelling else 1.0)


def _later_rounds(state: KingsWillState) -> i64:
    return ROUND_COUNT - max(state.round, i64(1))
