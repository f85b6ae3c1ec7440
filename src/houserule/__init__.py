"""Tabletop games in which every expansion and house rule is a switch."""

from houserule import _groups  # noqa: F401  (it must come before any compiled import)
from houserule.bots import Bot, analyse, bot
from houserule.engine import CHANCE, GameInfo, HouseruleError, IllegalMove, RecordError, RuleError, SetupError
from houserule.engine._match import Match, new
from houserule.engine._playouts import COMPILED, Playouts, playouts
from houserule.engine._registry import games, register, unregister
from houserule.engine._replay import load, tours
from houserule.engine._rule_files import load_rule_file
from houserule.engine._rule_sets import read_rule_set, write_rule_set

__version__ = "0.1.0"
__all__ = [
    "CHANCE",
    "COMPILED",
    "Bot",
    "GameInfo",
    "HouseruleError",
    "IllegalMove",
    "Match",
    "Playouts",
    "RecordError",
    "RuleError",
    "SetupError",
    "analyse",
    "bot",
    "games",
    "load",
    "load_rule_file",
    "new",
    "playouts",
    "read_rule_set",
    "register",
    "tours",
    "unregister",
    "write_rule_set",
]
