"""Goths Save the Queen, by Vincent Bonnard. Its kinds of thing, for house rules, and the fast path's names."""

from pathlib import Path

from houserule.engine import N_, Game, Metric, Number, read_data, read_rules
from houserule.games.goths import art, contents, description, drawing, view
from houserule.games.goths.bot.heuristic import GothsHeuristic
from houserule.games.goths.components import MOST_UNITS
from houserule.games.goths.rules.attacks import Aimed, Attack
from houserule.games.goths.rules.game import GothsRules
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.points import GothsModule
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.weapons import Engine, Reach, read_reach
from houserule.games.goths.rules.words import (
    BARBARIAN,
    CAMPS,
    CATAPULT,
    CHARACTERS,
    FINDS,
    FIRST_OBJECTIVE,
    FOREST,
    MAX_CLANS,
    NO_TARGET,
    NONE,
    OBJECTIVE_COUNT,
    OBJECTIVES,
    PLACES,
    PLAIN,
    PLAINS1,
    PLAINS2,
    QUEEN,
    RECRUITER,
    TRAP,
    VULTURE,
    camp_of,
)
from houserule.games.goths.vocabulary import VOCABULARY
from houserule.games.goths.vocabulary.kinds import Camp, Character, Clan, Find, King, Objective, Place
from houserule.games.goths.vocabulary.kinds import Order as OrderCard
from houserule.games.goths.vocabulary.new_order import NewOrder

__all__ = [
    "BARBARIAN",
    "CAMPS",
    "CATAPULT",
    "CHARACTERS",
    "FINDS",
    "FIRST_OBJECTIVE",
    "FOREST",
    "GAME",
    "MAX_CLANS",
    "MOST_UNITS",
    "NONE",
    "NO_TARGET",
    "OBJECTIVES",
    "OBJECTIVE_COUNT",
    "PLACES",
    "PLAIN",
    "PLAINS1",
    "PLAINS2",
    "QUEEN",
    "RECRUITER",
    "TRAP",
    "VULTURE",
    "Aimed",
    "Attack",
    "Camp",
    "Character",
    "Clan",
    "Engine",
    "Find",
    "GothsModule",
    "GothsRules",
    "GothsState",
    "King",
    "NewOrder",
    "Objective",
    "Order",
    "OrderCard",
    "Place",
    "Reach",
    "camp_of",
    "read_reach",
]

_FOLDER = Path(__file__).parent
_DATA = read_data(_FOLDER / "data" / "components.toml")
_GOAL = N_(
    "Your camp wins by marching an army onto the queen, who hides under one of the three objectives, or by destroying every enemy unit."
)
_FIGHTING = N_(
    "Successful orders resolve by rank, low first. Axes and catapults hit armies in the open, and a catapult also drives them back. Rats hit those behind a barricade. Scout before you enter an objective: one of them is a deadly trap."
)

GAME = Game(
    id="goths",
    title="Goths Save the Queen",
    summary="Two camps race to a hidden queen. The king gives a half-hidden command, and his warchief has to guess it.",
    credit="Designed by Vincent Bonnard; published by Sit Down!",
    trust="Oh My Goth! follows its sheet. Much of the base game is our reconstruction, since most of its rulebook was not available: the card backs, the ranks, the reach of attacks and the harmful tokens may differ from the printed game.",
    players=(2, 3, 4, 6, 7, 8),
    minutes=15,
    revision=2,
    folder=_FOLDER,
    make=GothsRules,
    vocabulary=VOCABULARY,
    heuristic=GothsHeuristic,
    metrics=(
        Metric("turns", "Turns played", "A game lasts {value} turns."),
        Metric("failed_orders_rate", "Orders that fail", "A warchief misreads his king {value} of the time."),
        Metric("units_left", "Units in both camps at the end", "The two camps end with {value} units between them."),
    ),
    module_class=GothsModule,
    view=view.view,
    components=contents.contents,
    describe=description.describe,
    draw=drawing.draw,
    defs=art.DEFS,
    rules=read_rules(_FOLDER / "texts" / "rules.toml"),
    settings=(
        Number(
            "starting-units",
            "Starting units",
            "How many units each army starts with.",
            _DATA["starting_units"],
            1,
            MOST_UNITS,
        ),
        Number("army-size", "Army size", "How many units an army can have at most.", _DATA["army_size"], 1, MOST_UNITS),
        Number("turn-limit", "Turn limit", "With no winner after this turn, the game is a draw.", 60, 1, 200),
    ),
    how_to_play=(
        _GOAL,
        "A camp has kings, who command, and warchiefs, who move the armies. Each turn, every king lays a card face down. Its back shows two characters, and only he knows which one is on its face. Partners may not talk.",
        "Then every warchief lays an order. It succeeds only if it needs the character on the face of his king's card, so think about what your partner would want. A clever king pairs the character that he means with the most useless one.",
        _FIGHTING,
        "A player without a king always succeeds, but may not give the same order twice running.",
    ),
    how_to_play_at={
        2: (
            _GOAL,
            "Each turn, both of you lay an order face down. It always succeeds, but you may not give the same one twice running.",
            _FIGHTING,
        )
    },
)
