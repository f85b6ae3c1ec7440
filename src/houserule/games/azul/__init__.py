"""Azul, by Michael Kiesling. Rules for it speak in `vocabulary`; compiled ones subclass `AzulModule`."""

from pathlib import Path

from houserule.engine import Game, Metric, Number, Numbers, read_rules
from houserule.games.azul import art, description, drawing, inventory, view
from houserule.games.azul.bot.heuristic import AzulHeuristic
from houserule.games.azul.rules.drafting import falling, refusal, take_colourless
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import CENTRE, FLOOR, NO_COLOUR, USUAL_FLOOR, AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, COLOURS
from houserule.games.azul.rules.wall import NO_SPACE
from houserule.games.azul.rules.words import DESTINATIONS, DISPLAYS, ONE_TO_FIVE, SOURCES, TAKE
from houserule.games.azul.vocabulary import VOCABULARY
from houserule.games.azul.vocabulary.kinds import Colour, Column, Destination, Display, Line, Row, Source, Space
from houserule.games.azul.vocabulary.tile import Tile

__all__ = [
    "CENTRE",
    "COLOURLESS",
    "COLOURS",
    "DESTINATIONS",
    "DISPLAYS",
    "FLOOR",
    "GAME",
    "NO_COLOUR",
    "NO_SPACE",
    "ONE_TO_FIVE",
    "SOURCES",
    "TAKE",
    "AzulModule",
    "AzulRules",
    "AzulState",
    "Colour",
    "Column",
    "Destination",
    "Display",
    "Line",
    "Row",
    "Source",
    "Space",
    "Tile",
    "falling",
    "refusal",
    "take_colourless",
]

_FOLDER = Path(__file__).parent

GAME = Game(
    id="azul",
    title="Azul",
    summary="Draft coloured tiles and set them into your wall. What you cannot use costs you points.",
    credit="Designed by Michael Kiesling; published by Plan B Games / Next Move Games.",
    trust="Follows the published rulebook. Three small rulings are ours, where it is silent.",
    players=(2, 3, 4),
    minutes=30,
    usual_players=2,
    folder=_FOLDER,
    make=AzulRules,
    vocabulary=VOCABULARY,
    heuristic=lambda rules: AzulHeuristic(),
    turn="turn",
    metrics=(
        Metric("rounds", "Rounds played", "A game lasts {value} rounds."),
        Metric("wall_tiles", "Tiles on a player's wall at the end", "A player ends with {value} tiles on the wall."),
    ),
    module_class=AzulModule,
    view=view.view,
    describe=description.describe,
    draw=drawing.draw,
    components=inventory.components,
    defs=art.DEFS,
    rules=read_rules(_FOLDER / "texts" / "rules.toml"),
    settings=(
        Numbers(
            "floor-penalties",
            "Floor penalties",
            "What each of the seven floor spaces costs.",
            USUAL_FLOOR,
            0,
            50,
        ),
        Number("row-bonus", "Row bonus", "Points at the end for each complete row.", 2, 0, 50),
        Number("column-bonus", "Column bonus", "Points at the end for each complete column.", 7, 0, 50),
        Number(
            "colour-bonus",
            "Colour bonus",
            "Points at the end for each colour with all five tiles on the wall.",
            10,
            0,
            50,
        ),
        Number("display-size", "Tiles on a display", "How many tiles are dealt to each display.", 4, 2, 6),
        Number("round-limit", "Round limit", "The game ends after this round at the latest.", 100, 1, 100),
    ),
    how_to_play=(
        "On your turn, take all tiles of one colour from a display or from the centre. A display's other tiles go to the centre.",
        "Put them on one of your five lines. A line holds one colour, and whatever does not fit falls to your floor and costs points.",
        "When all tiles are taken, each full line moves one tile to your wall. It scores 1, or more if it joins a run of tiles across or down.",
        "The game ends when someone completes a wall row. Complete rows, columns and colours earn bonuses, and the highest score wins.",
    ),
)
