"""How far a run has come."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    """`games` counts pairs, `fraction` runs from 0 to 1, and `seconds_left` is None until it is known.

    The `stage` is "training", "searching" or "playing".
    """

    games: int
    fraction: float
    seconds_left: float | None
    bot: str
    stage: str = "playing"
