"""The components, as tables for the rules page."""

from houserule.engine import Components, Pen
from houserule.games.azul.drawing.board import wall_panel
from houserule.games.azul.drawing.parts import rules_of
from houserule.games.azul.rules.tiles import COLOURS


def components(pen: Pen) -> list[Components]:
    """The tiles, and the board."""
    return [tiles(pen), *board(pen)]


def tiles(pen: Pen) -> Components:
    """How many there are of each kind."""
    rules = rules_of(pen)
    counts = [rules.tiles_per_colour] * len(COLOURS) + [rules.colourless_tiles]
    rows = [(pen.say(label), count) for label, count in zip(rules.tiles.labels, counts, strict=False)]
    return Components(pen.say("Tiles"), [pen.say("Kind"), pen.say("Tiles")], rows, "published")


def board(pen: Pen) -> list[Components]:
    """What is printed on a player's board."""
    rules, points = rules_of(pen), pen.say("Points")
    bonuses = [
        (pen.say("Row bonus"), rules.row_bonus),
        (pen.say("Column bonus"), rules.column_bonus),
        (pen.say("Colour bonus"), rules.colour_bonus),
    ]
    floor = [(space, -cost) for space, cost in enumerate(rules.floor_penalties, 1)]
    return [
        Components(pen.say("The wall"), [pen.say("At the end"), points], bonuses, "published", picture=wall_panel(pen)),
        Components(pen.say("Floor penalties"), [pen.say("Space"), points], floor, "published"),
    ]
