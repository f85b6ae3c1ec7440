"""What the displays and the boards both need."""

from functools import cache
from pathlib import Path

from houserule.engine import Pen, View, Voice
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.state import NO_COLOUR
from houserule.games.azul.rules.tiles import COLOURS
from houserule.games.azul.rules.wall import SIDE

WIDTH = 384


def rules_of(pen: Pen) -> AzulRules:
    """For what is printed on the boards, which modules may change."""
    rules = pen.setup.rules
    assert isinstance(rules, AzulRules)
    return rules


def wall_print(rules: AzulRules) -> tuple[str | None, ...]:
    """The colour of each wall space, row by row; None for a grey one."""
    colours = [rules.printed_at(row, column) for row in range(SIDE) for column in range(SIDE)]
    return tuple(None if colour == NO_COLOUR else COLOURS.ids[colour] for colour in colours)


class News:
    """What has happened since the last player's move."""

    def __init__(self, view: View) -> None:
        self.took: View | None = None  # the move that was just made, until the tiling has overtaken it
        self.fell = 0  # of its tiles
        self.placed: list[View] = []
        self.paid: dict[int, int] = {}  # for the floor, by seat
        self.scored: int | None = None  # the seat whose wall or floor was scored last, until the next deal
        tiling = False
        for event in view["recent"]:
            match event["event"]:
                case "took":
                    self.took = event
                case "overflow":
                    self.fell += event["count"]
                case "tiling":
                    tiling = True
                case "placed":
                    self.placed.append(event)
                    self.scored = event["seat"]
                case "floor":
                    self.paid[event["seat"]] = event["count"]
                    self.scored = event["seat"]
                case "no-space":
                    self.scored = event["seat"]
                case "round":
                    self.scored = None
        if tiling:
            self.took = None


@cache
def voice(lang: str) -> Voice:
    """For the parts that are cached by language, and name no player."""
    return Voice(lang, folder=Path(__file__).parent.parent)
