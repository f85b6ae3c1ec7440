"""The kinds of thing in Azul."""

from houserule.engine import Position, Thing
from houserule.games.azul.rules.state import CENTRE, FLOOR_SPACES
from houserule.games.azul.rules.wall import SIDE
from houserule.games.azul.rules.words import DESTINATIONS, DISPLAYS, SOURCES


class Colour(Thing, words=lambda rules: rules.tiles):
    """A tile's colour, or the kind of tile that a module adds."""


class Display(Thing, words=DISPLAYS, in_use=lambda rules, display: display < rules.displays):
    """A factory display."""


class Source(Thing, words=SOURCES, in_use=lambda rules, source: source < rules.displays or source == CENTRE):
    """A display, or the centre."""


class Destination(Thing, words=DESTINATIONS):
    """A pattern line, or the floor."""


class Line(Position, count=SIDE):
    """A pattern line, from the top."""


class Row(Position, count=SIDE):
    """A row of the wall, from the top."""


class Column(Position, count=SIDE):
    """A column of the wall, from the left."""


class Space(Position, count=FLOOR_SPACES):
    """A space of the floor."""
