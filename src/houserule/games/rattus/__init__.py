"""Rattus, by Åse and Henrik Berg. A house rule names its things, such as a `Region`, and may add a `NewCard`."""

from pathlib import Path

from houserule.engine import Game, Metric, Names, Number, Numbers, read_rules
from houserule.games.rattus import art, description, drawing, inventory, view
from houserule.games.rattus.bot.heuristic import RattusHeuristic
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import SUPPLY, RattusState
from houserule.games.rattus.rules.units import Advice, Card, Figure, Token
from houserule.games.rattus.rules.words import ALL, MAJORITY, MAX_CUBES, PALACE, REGION_COUNT, REGIONS, SYMBOLS
from houserule.games.rattus.vocabulary import VOCABULARY
from houserule.games.rattus.vocabulary.kinds import ClassCard, FigureKind, Load, Region, Spot, Symbol, TokenKind
from houserule.games.rattus.vocabulary.new_card import NewCard

__all__ = [
    "ALL",
    "GAME",
    "MAJORITY",
    "PALACE",
    "REGIONS",
    "REGION_COUNT",
    "SUPPLY",
    "SYMBOLS",
    "Advice",
    "Card",
    "ClassCard",
    "Figure",
    "FigureKind",
    "Load",
    "NewCard",
    "Outlook",
    "RattusModule",
    "RattusRules",
    "RattusState",
    "Region",
    "Spot",
    "Symbol",
    "Token",
    "TokenKind",
    "read_class",
]

_FOLDER = Path(__file__).parent

GAME = Game(
    id="rattus",
    title="Rattus",
    summary="Europe, 1347. Spread your people, borrow the powers of the classes, and steer the plague towards your rivals.",
    credit="Designed by Åse and Henrik Berg; published by White Goblin Games.",
    trust="The turn and most cards follow the published rulebooks, and the Jester its sheet. The rats' faces, most borders, and the abilities of the Wizard, Bishop and Sultan are our reconstruction. The Jester's drop is simulated.",
    players=(2, 3, 4),
    minutes=45,
    folder=_FOLDER,
    make=RattusRules,
    heuristic=RattusHeuristic,
    metrics=(
        Metric("turns", "Turns played", "A game lasts {value} turns."),
        Metric("palace_cubes", "Cubes in the Palace at the end", "A game ends with {value} cubes in the Palace."),
    ),
    module_class=RattusModule,
    vocabulary=VOCABULARY,
    view=view.view,
    describe=description.describe,
    draw=drawing.draw,
    components=inventory.components,
    defs=art.DEFS,
    rules=read_rules(_FOLDER / "texts" / "rules.toml"),
    settings=(
        Names(
            "cards",
            "Class cards",
            "The usual ones, some at random, or six of your choice. An expansion's card needs its switch too.",
            ("default",),
            6,
            choices={"default": "The usual ones", "random": "At random"}
            | {name.lower(): name for name in ("Peasant", "Merchant", "Monk", "Knight", "Witch", "King")},
            alone=("default", "random"),
        ),
        Number("cubes", "Cubes", "How many cubes each player has.", MAX_CUBES, 2, MAX_CUBES),
        Number(
            "starting-cubes",
            "Starting cubes",
            "How many cubes a player puts down in each of the two opening placements.",
            2,
            1,
            5,
        ),
        Numbers(
            "rats-removed",
            "Rats removed",
            "How many rats leave the game unseen with two, three and four players. More make a shorter game.",
            (12, 6, 0),
            0,
            36,
        ),
        Number("turn-limit", "Turn limit", "Regular play ends after this many turns at the latest.", 200, 1, 1000),
    ),
    how_to_play=(
        "You want the most cubes on the board at the end. On your turn, click a region to place as many cubes there as it has rats.",
        "You may also take one class card, even from a rival, and use each card that you hold once. But every card makes more rats dangerous to you.",
        "End your turn by moving the plague to a neighbouring region. If rats are there, new ones spread to its neighbours, and then its rats are turned over one by one.",
        "A rat breaks out if the region holds at least as many cubes as its number. Its symbols say who loses a cube: the majority, everyone, or the holder of a class card.",
        "When the rat supply runs out or someone has no cube left to place, the others use their cards once more. Then all rats are turned over, and the survivors are counted.",
    ),
)
