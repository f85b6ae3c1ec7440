"""Azul in its rulebook's words."""

from houserule.engine import Argument, Moment, MoveMoment, Vocabulary
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.vocabulary import actions, facts
from houserule.games.azul.vocabulary.kinds import Colour, Column, Destination, Display, Line, Row, Source, Space

VOCABULARY = Vocabulary(
    functions=(facts, actions),
    points=AzulModule,
    kinds=(Colour, Display, Source, Destination, Line, Row, Column, Space),
    arguments={"target": Argument(Source, "the target")},
    moments=(
        Moment("setup", "the game is set up"),
        Moment("deal", "the displays are filled"),
        Moment("turn", "a player takes a turn", "player"),
        MoveMoment("take", "a player takes tiles", verb="take", steps=["turn"], slots="source colour destination"),
        Moment("tiling", "the walls are tiled"),
        Moment("place-tile", "a tile goes to the wall", "player row column"),
        Moment("pay-floor", "a player pays for the floor", "player"),
        Moment("end-round", "a round ends"),
        Moment("final-scoring", "the end bonuses are scored"),
    ),
    periods={"round": "deal", "turn": "turn"},
    changeable={"placement_points": (0, 99), "floor_penalty": (0, 99), "end_bonus": (-99, 999), "line_is_open": (0, 1)},
)
