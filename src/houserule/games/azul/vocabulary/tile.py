"""The component that a rule can add to Azul."""

from houserule.games.azul.rules.game import AzulRules
from houserule.rules.components import Declared, Made, Scope


class Tile(Declared):
    """A sixth kind of tile, as in `gold = Tile(4)`: so many go into the bag. A game has room for one such kind.

    It has no colour. It is taken like one, fits any line with room, and goes to the wall before the line's other tiles.
    Its face is the symbol `azul-NAME` in the module's `defs`, or else a plain one.
    """

    def __init__(self, count: int, *, label: str = "") -> None:
        self.count, self.label = count, label

    def declare(self, scope: Scope) -> Made:
        assert isinstance(scope.rules, AzulRules)
        label = self.label or self.id.replace("-", " ")
        scope.rules.add_tile(self.id, label, self.count)
        scope.texts.append(label)
        return Made()
