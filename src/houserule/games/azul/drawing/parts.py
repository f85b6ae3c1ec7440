"""What the displays and the boards both need."""

from functools import cache
from pathlib import Path

from houserule.engine import View, Voice

WIDTH = 384


def last_take(view: View) -> View | None:
    """The move that was just made, until the tiling has overtaken it."""
    events = {event["event"]: event for event in view["recent"]}
    return None if "tiling" in events else events.get("took")


@cache
def voice(lang: str) -> Voice:
    """For the parts that are cached by language, and name no player."""
    return Voice(lang, folder=Path(__file__).parent.parent)
