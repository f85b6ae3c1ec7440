"""What house rules and games are written with. A rule file reads like its sheet.

A `HouseRule` or a `Game` is a class. Its attributes declare what it keeps and asks, and its methods say what
happens. A method names the values that it wants, such as `player` or `region`, and is given just those.
"""

from houserule.engine import Player
from houserule.rules._cards import Card, Deck
from houserule.rules._counters import Counter, Ending, PerPlayer, Secret, Setting
from houserule.rules._game import Game, rule_point
from houserule.rules._hooks import adds, after, before, changes, forbids, instead, step
from houserule.rules._house_rule import HouseRule
from houserule.rules._marks import Marks, Plans
from houserule.rules._questions import Ask, Luck
from houserule.rules._scene import Scene
from houserule.rules._trades import Trade
from houserule.rules._votes import Vote, VoteResult

__all__ = [
    "Ask",
    "Card",
    "Counter",
    "Deck",
    "Ending",
    "Game",
    "HouseRule",
    "Luck",
    "Marks",
    "PerPlayer",
    "Plans",
    "Player",
    "Scene",
    "Secret",
    "Setting",
    "Trade",
    "Vote",
    "VoteResult",
    "adds",
    "after",
    "before",
    "changes",
    "forbids",
    "instead",
    "rule_point",
    "step",
]
