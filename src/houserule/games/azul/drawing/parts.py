"""What the displays and the boards both need."""

from functools import cache, lru_cache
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


def wall_print(pen: Pen) -> tuple[str | None, ...]:
    """The colour of each wall space, row by row; None for a grey one."""
    return _wall_print(rules_of(pen))


@lru_cache(maxsize=16)
def _wall_print(rules: AzulRules) -> tuple[str | None, ...]:
    colours = [rules.printed_at(row, column) for row in range(SIDE) for column in range(SIDE)]
    return tuple(None if colour == NO_COLOUR else COLOURS.ids[colour] for colour in colours)


def last_take(view: View) -> View | None:
    """The move that was just made, until the tiling has overtaken it."""
    events = {event["event"]: event for event in view["recent"]}
    return None if "tiling" in events else events.get("took")


@cache
def voice(lang: str) -> Voice:
    """For the parts that are cached by language, and name no player."""
    return Voice(lang, folder=Path(__file__).parent.parent)
