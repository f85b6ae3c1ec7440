"""What games and house rules are written with. The engine knows no game."""

from houserule.engine import svg
from houserule.engine._components import Components
from houserule.engine._core.alliances import Alliances
from houserule.engine._core.bits import (
    CHANCE,
    EVERYONE,
    MAX_SEATS,
    NOBODY,
    SPECTATOR,
    bit,
    has,
    listed,
    lowest,
    nth,
    size,
)
from houserule.engine._core.dealing import Dealing
from houserule.engine._core.division import Division
from houserule.engine._core.drafts import Draft, TakeBack
from houserule.engine._core.heuristic import Heuristic, Learned
from houserule.engine._core.layout import HIDDEN, OWN, PUBLIC, Features, Field, Layout
from houserule.engine._core.moves import NO_MOVE, Moves, Verb, fifth, first, fourth, second, third, verb_code
from houserule.engine._core.network import Network, read_network
from houserule.engine._core.offers import Market, Offers
from houserule.engine._core.pieces import NO_PIECE, Pieces
from houserule.engine._core.rng import Rng
from houserule.engine._core.rules import Module, Rules
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import Ending, Listener, State, Task
from houserule.engine._core.steps import Amendment, Chance, Decision, Simultaneous, Step, Steps
from houserule.engine._core.votes import Vote
from houserule.engine._core.words import N_, NUMBER, SEAT, SEATS, Line, Phrase, Words, numbers, plain, positions
from houserule.engine._entries import Entry
from houserule.engine._errors import HouseruleError, IllegalMove, RecordError, RuleError, SetupError
from houserule.engine._kinds import Packed, Player, Position, Thing
from houserule.engine._manifest import Bundle, Game, GameInfo, Manifest, Metric, Rule, Tool, View, read_rules
from houserule.engine._picture import Panel, Pen, recent
from houserule.engine._settings import Choice, Flag, Names, Number, Numbers, Setting, Text
from houserule.engine._setup import Setup, read_data
from houserule.engine._talk import Channel, Talk
from houserule.engine._vocabulary import SECRET, UNSAFE, Argument, Moment, MoveMoment, Term, Vocabulary, kinds_in
from houserule.engine._voice import LANGUAGES, Voice

__all__ = [
    "CHANCE",
    "EVERYONE",
    "HIDDEN",
    "LANGUAGES",
    "MAX_SEATS",
    "NOBODY",
    "NO_MOVE",
    "NO_PIECE",
    "NUMBER",
    "N_",
    "OWN",
    "PUBLIC",
    "SEAT",
    "SEATS",
    "SECRET",
    "SPECTATOR",
    "UNSAFE",
    "Alliances",
    "Amendment",
    "Argument",
    "Bundle",
    "Chance",
    "Channel",
    "Choice",
    "Components",
    "Dealing",
    "Decision",
    "Division",
    "Draft",
    "Ending",
    "Entry",
    "Features",
    "Field",
    "Flag",
    "Game",
    "GameInfo",
    "Heuristic",
    "HouseruleError",
    "IllegalMove",
    "Layout",
    "Learned",
    "Line",
    "Listener",
    "Manifest",
    "Market",
    "Metric",
    "Module",
    "Moment",
    "MoveMoment",
    "Moves",
    "Names",
    "Network",
    "Number",
    "Numbers",
    "Offers",
    "Packed",
    "Panel",
    "Pen",
    "Phrase",
    "Pieces",
    "Player",
    "Position",
    "RecordError",
    "Rng",
    "Rule",
    "RuleError",
    "Rules",
    "Runner",
    "Setting",
    "Setup",
    "SetupError",
    "Simultaneous",
    "State",
    "Step",
    "Steps",
    "TakeBack",
    "Talk",
    "Task",
    "Term",
    "Text",
    "Thing",
    "Tool",
    "Verb",
    "View",
    "Vocabulary",
    "Voice",
    "Vote",
    "Words",
    "bit",
    "fifth",
    "first",
    "fourth",
    "has",
    "kinds_in",
    "listed",
    "lowest",
    "nth",
    "numbers",
    "plain",
    "positions",
    "read_data",
    "read_network",
    "read_rules",
    "recent",
    "second",
    "size",
    "svg",
    "third",
    "verb_code",
]
