"""For a game that lets rules add components of its own, such as a class card: what to build the declaration on."""

from houserule.rules._moves import HasMoves, MoveList
from houserule.rules._scope import Call, Declared, Made, Scope
from houserule.rules._sheet import Sheet

__all__ = ["Call", "Declared", "HasMoves", "Made", "MoveList", "Scope", "Sheet"]
