"""Kingmaker, by Andrew McNeil. A house rule for it subclasses `KingmakerModule`."""

from pathlib import Path

from houserule.engine import Game, Metric, Number, read_rules
from houserule.games.kingmaker import art, components, description, drawing, view
from houserule.games.kingmaker.bot.heuristic import KingmakerHeuristic
from houserule.games.kingmaker.names import CARDS, NOBLES, PIECES, PLACES, POSITIONS, SPOILS
from houserule.games.kingmaker.rules import cells, numbers
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.points import KingmakerModule
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.vocabulary import VOCABULARY
from houserule.games.kingmaker.vocabulary.kinds import Card, CardKind, Heir, House, Noble, Piece, Place, Square

__all__ = [
    "CARDS",
    "GAME",
    "NOBLES",
    "PIECES",
    "PLACES",
    "POSITIONS",
    "SPOILS",
    "Card",
    "CardKind",
    "Heir",
    "House",
    "KingmakerModule",
    "KingmakerRules",
    "KingmakerState",
    "Noble",
    "Piece",
    "Place",
    "Square",
    "cells",
    "numbers",
]

_FOLDER = Path(__file__).parent

GAME = Game(
    id="kingmaker",
    title="Kingmaker",
    summary="Lead a faction in the Wars of the Roses: raise nobles, seize royal heirs, bargain and betray, and crown the last heir alive.",
    credit="Designed by Andrew McNeil; published by Ariel and by Avalon Hill.",
    trust="Follows the 1976 Basic Game with five of its optional rules. The map's grid, the Event cards, the timing of deals and the blockade rule are our reconstruction, and some rules are from memory.",
    players=(2, 3, 4, 5, 6, 7),
    minutes=150,
    revision=2,
    folder=_FOLDER,
    make=KingmakerRules,
    metrics=(
        Metric("rounds", "Rounds played", "A game lasts {value} rounds."),
        Metric("turns", "Turns played", "A game lasts {value} turns."),
        Metric("heirs_alive", "Heirs alive at the end", "A game ends with {value} heirs alive."),
        Metric(
            "crowned_winner_rate",
            "Games won with the last crowned heir",
            "The last crowned heir decides {value} of the games.",
        ),
    ),
    heuristic=lambda rules: KingmakerHeuristic(_FOLDER),
    vocabulary=VOCABULARY,
    components=components.tables,
    module_class=KingmakerModule,
    view=view.view,
    describe=description.describe,
    draw=drawing.draw,
    defs=art.DEFS,
    rules=read_rules(_FOLDER / "texts" / "rules.toml"),
    settings=(
        Number("max-rounds", "Round limit", "After this round, the votes in Parliament decide.", 40, 1, 200),
        Number(
            "cards-dealt", "Crown cards dealt", "How many are shared out among the players at the start.", 36, 14, 56
        ),
        Number("move-steps", "Steps in a move", "How far nobles and ships go in one move, off the roads.", 5, 3, 8),
        Number(
            "offers-a-turn",
            "Offers in a turn",
            "How many trades and alliances each player may offer during one turn.",
            99,
            0,
            99,
        ),
    ),
    routine=("finished", "passes"),
    how_to_play=(
        "Seven royal heirs, the roses on the map, claim the throne. You lead a faction of nobles, and win by holding the last heir alive, crowned.",
        "Your turn opens with an Event. Then each noble may move five squares, or any distance along open roads. Gather them into one army: their troops add up.",
        "Heirs start behind walls. Walk into an open town or a place of your own to seize one. Elsewhere, bring as many troops as the garrison, finish moving, and besiege it.",
        "Attack rivals in your square to take their heirs. The larger army wins if a card's odds allow, and you see your chances first. Any fight may kill nobles.",
        "Keep one heir, and execute the others whom you catch. One waits in Calais, so someone will need ships. Crown a house's senior heir at a cathedral, with an archbishop or two bishops.",
        "You draw a card each turn: a new noble, or a title, an office or troops for one. With the only King and a Writ you can summon Parliament, which hands out more. Trade and ally as you like.",
        "Your score shows your votes in Parliament. They decide only if nobody has won the crown by the round limit.",
    ),
)
