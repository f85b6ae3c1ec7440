"""Bots that play every game. They see a match only as their own seat does."""

from importlib import import_module
from typing import TYPE_CHECKING

from houserule.bots._analysis import Verdict, analyse, chances
from houserule.bots._bots import Bot, play_out
from houserule.bots._roster import BotInfo, available, bot, parse
from houserule.bots._seating.entrants import Entrant, entrant, register
from houserule.bots._seating.players import Player
from houserule.bots._seating.program import Forfeit
from houserule.bots._weights import Weights

if TYPE_CHECKING:
    from houserule.bots._training.trainer import Progress, Training, train

__all__ = [
    "Bot",
    "BotInfo",
    "Entrant",
    "Forfeit",
    "Player",
    "Progress",
    "Training",
    "Verdict",
    "Weights",
    "analyse",
    "available",
    "bot",
    "chances",
    "entrant",
    "parse",
    "play_out",
    "register",
    "train",
]


def __getattr__(name: str) -> object:
    """Training needs NumPy and SciPy, which are slow to load."""
    if name not in ("Progress", "Training", "train"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("houserule.bots._training.trainer"), name)
