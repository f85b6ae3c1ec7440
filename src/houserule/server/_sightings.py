"""The workshop's job for a worker: a game in which a rule comes into play."""

from houserule import workshop
from houserule.engine import CHANCE, Setup
from houserule.engine._replay import load
from houserule.server._worker import Progress


def sight(_progress: Progress, setup: Setup, module: str, seconds: float) -> str | None:
    """Its record up to the first decision after that, or None if the bots never got there."""
    found = workshop.show(setup, module, seconds)
    if found is None:
        return None
    match = load(found.record, chance="manual")
    while match.to_act == (CHANCE,):
        match.roll()
    return match.record()
