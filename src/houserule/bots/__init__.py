"""Bots that play every game. They see a match only as their own seat does."""

from houserule.bots._analysis import Verdict, analyse, chances
from houserule.bots._bots import Bot, play_out
from houserule.bots._roster import BotInfo, available, bot, parse
from houserule.bots._weights import Weights

__all__ = ["Bot", "BotInfo", "Verdict", "Weights", "analyse", "available", "bot", "chances", "parse", "play_out"]
