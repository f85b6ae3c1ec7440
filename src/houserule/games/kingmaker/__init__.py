"""Kingmaker, by Andrew McNeil. A house rule for it subclasses `KingmakerModule`."""

from pathlib import Path

from houserule.engine import Game, Metric, Number, read_rules
from houserule.games.kingmaker import art, description, drawing, view
from houserule.games.kingmaker.names import CARDS, PIECES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells, numbers
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.points import KingmakerModule
from houserule.games.kingmaker.rules.state import KingmakerState

__all__ = [
    "CARDS",
    "GAME",
    "PIECES",
    "PLACES",
    "POSITIONS",
    "KingmakerModule",
    "KingmakerRules",
    "KingmakerState",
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
    folder=_FOLDER,
    make=KingmakerRules,
    metrics=(
        Metric("rounds", "Rounds played", "A game lasts {value} rounds."),
        Metric("heirs_alive", "Heirs alive at the end", "A game ends with {value} heirs alive."),
        Metric(
            "crowned_winner_rate",
            "Games won with the last crowned heir",
            "The last crowned heir decides {value} of the games.",
        ),
    ),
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
            "How many trades and alliances you may offer in your own turn.",
            2,
            0,
            9,
        ),
    ),
    how_to_play=(
        "You lead a faction of nobles. Titles, offices and mercenaries make them stronger. You win by holding the last living royal heir, crowned.",
        "Your turn opens with an Event. Then each noble may move five squares, or along open roads: pick him, add companions, and pick where to go.",
        "The heirs start inside towns and castles. Gather at least as many troops as the garrison in that square, finish moving, and besiege it.",
        "In the open, the larger army wins if the card's odds allow. The winner takes heirs, bishops, towns, ships and mercenaries, and judges the captives.",
        "To crown a house's senior heir, bring him to a cathedral with an archbishop or two bishops. Rival heirs must die: you may execute those you hold. One waits in Calais, so you will need ships.",
        "With the only King and a Writ you can summon Parliament, which hands out spare titles and offices. Trade and ally as you like, but promises never bind.",
        "If nobody has won by the round limit, the most votes in Parliament win. Your score shows your votes.",
    ),
)
