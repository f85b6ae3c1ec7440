"""Bots that play every game. They see a match only as their own seat does."""

from houserule.bots._bots import Bot, play_out
from houserule.bots._roster import BotInfo, available, bot, parse

__all__ = ["Bot", "BotInfo", "available", "bot", "parse", "play_out"]
