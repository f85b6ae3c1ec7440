"""Azul's moves, log lines and endings."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Ending, Phrase, Verb, Words, first, positions, second, third
from houserule.games.azul.rules.tiles import COLOURS

_DISPLAY_IDS: Final = ["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9"]
_DISPLAY_LABELS: Final = [f"display {number}" for number in range(1, 10)]
DISPLAYS: Final = Words(_DISPLAY_IDS, _DISPLAY_LABELS)
SOURCES: Final = Words(_DISPLAY_IDS + ["centre"], _DISPLAY_LABELS + ["the centre"], aliases={"center": "centre"})
DESTINATIONS: Final = Words(
    ["1", "2", "3", "4", "5", "floor"], ["line 1", "line 2", "line 3", "line 4", "line 5", "the floor"]
)
ONE_TO_FIVE: Final = positions(5)

TAKE: Final = Verb("take", SOURCES, COLOURS, DESTINATIONS, label="Take")
DRAW: Final = Verb("draw", COLOURS, label="Draw")

ROUND_OPENS: Final = Phrase("round", "Round {round} begins, and {seat} opens it.", round=NUMBER, seat=SEAT)
BAG_REFILLED: Final = Phrase("refill", "The bag is empty, so the tiles in the lid go into it.")
TOOK: Final = Phrase(
    "took",
    "{seat} takes {count} {colour} from {source} to {destination}.",
    seat=SEAT, count=NUMBER, colour=COLOURS, source=SOURCES, destination=DESTINATIONS,
)  # fmt: skip
TOOK_MARKER: Final = Phrase("marker", "{seat} also takes the start marker.", seat=SEAT)
OVERFLOWED: Final = Phrase(
    "overflow", "{count} tile does not fit and falls to the floor.", "{count} tiles do not fit and fall to the floor.",
    count=NUMBER,
)  # fmt: skip
TILING_BEGINS: Final = Phrase("tiling", "All tiles are taken. Now the walls are tiled.", pause=True)
PLACED: Final = Phrase(
    "placed",
    "{seat} puts {colour} on the wall in row {row}, column {column}, for {count} point.",
    "{seat} puts {colour} on the wall in row {row}, column {column}, for {count} points.",
    pause=True, seat=SEAT, colour=COLOURS, row=ONE_TO_FIVE, column=ONE_TO_FIVE, count=NUMBER,
)  # fmt: skip
NO_ROOM: Final = Phrase(
    "no-space", "{seat} has no space for {colour} in row {row}, so the whole line falls to the floor.",
    pause=True, seat=SEAT, colour=COLOURS, row=ONE_TO_FIVE,
)  # fmt: skip
PAID_FLOOR: Final = Phrase(
    "floor", "{seat} loses {count} point for the floor.", "{seat} loses {count} points for the floor.",
    pause=True, seat=SEAT, count=NUMBER,
)  # fmt: skip
BONUS: Final = Phrase(
    "bonus", "{seat} earns an end bonus of {count} point.", "{seat} earns an end bonus of {count} points.",
    seat=SEAT, count=NUMBER,
)  # fmt: skip
SPARED: Final = Phrase(
    "spared", "{seat} keeps {count} piece off the floor, at no cost.", "{seat} keeps {count} pieces off the floor, at no cost.",
    seat=SEAT, count=NUMBER,
)  # fmt: skip
TIE_BROKEN: Final = Phrase("tie", "The scores are tied, so complete rows decide.")

ROW_COMPLETE: Final = Ending("row", "A wall row is complete, so the game ends.")
NO_TILES: Final = Ending("no-tiles", "No tile is left to deal, so the game ends.")
ROUND_LIMIT: Final = Ending("round-limit", "The round limit is reached, so the game ends.", cut_short=True)


def read_take(move: i64) -> tuple[i64, i64, i64]:
    """The source, the colour and the destination."""
    return first(move), second(move), third(move)
