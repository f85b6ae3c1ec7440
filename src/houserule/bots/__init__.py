"""Bots that play every game. They see a match only as their own seat does."""

from houserule.bots._bots import Bot, bot

__all__ = ["Bot", "bot"]
