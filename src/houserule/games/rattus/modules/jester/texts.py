"""What the Jester says."""

from typing import Final

from houserule.engine import NUMBER, SEAT, Phrase
from houserule.games.rattus.rules.words import AREAS, CUBE_NAMES, RATS, REGIONS, SPOT_NUMBERS, SYMBOLS

DROPS: Final = Phrase(
    "aimed",
    "{seat}'s Jester drops {count} cube from a height of {height} cm.",
    "{seat}'s Jester drops {count} cubes from a height of {height} cm.",
    seat=SEAT, count=NUMBER, height=NUMBER, x=NUMBER, y=NUMBER,
)  # fmt: skip
# For the drawing:
FELL: Final = Phrase("fell", "", cube=CUBE_NAMES, seat=SEAT)
KNOCKED: Final = Phrase("knocked", "", cube=CUBE_NAMES, seat=SEAT, x=NUMBER, y=NUMBER)
GONE: Final = Phrase("gone", "", cube=CUBE_NAMES, x=NUMBER, y=NUMBER)
TURNED: Final = Phrase("turned", "", region=REGIONS, spot=SPOT_NUMBERS, rat=RATS)
NUDGED_RAT: Final = Phrase("nudged-rat", "", region=REGIONS, spot=SPOT_NUMBERS)
NUDGED_PLAGUE: Final = Phrase("nudged-plague", "")
NUDGED_FIGURE: Final = Phrase("nudged-figure", "", figure=NUMBER, region=REGIONS)

AT_REST: Final = Phrase("at-rest", "Down they come!", pause=True)
JOINS: Final = Phrase("joined", "A cube of {seat} comes to rest in {region}.", seat=SEAT, region=REGIONS)
JOINS_PALACE: Final = Phrase("joined", "A cube of {seat} comes to rest in the palace.", seat=SEAT)
ON_BORDER: Final = Phrase("on-border", "A cube of {seat} comes to rest on a border.", seat=SEAT)
IS_LOST: Final = Phrase(
    "missed", "A cube of {seat} ends outside the land in play, and goes back to the supply.", seat=SEAT
)
IS_KNOCKED: Final = Phrase("was-knocked", "A cube of {seat} is knocked from its place.", seat=SEAT)
FLIPPED: Final = Phrase(
    "flipped", "A rat in {region} is flipped, and everyone sees it: limit {limit}, showing {symbols}.",
    region=REGIONS, limit=NUMBER, symbols=SYMBOLS.several(),
)  # fmt: skip
PUT_BACK: Final = Phrase("put-back", "The rats and figures that were pushed aside are put back.")
REPLACED: Final = Phrase(
    "replaced",
    "A new rat takes the place of the flipped one in {region}, which is shuffled into the rat supply.",
    region=REGIONS,
)
NOT_REPLACED: Final = Phrase(
    "not-replaced",
    "The rat supply has no rat to spare, so the flipped one in {region} is turned face down again.",
    region=REGIONS,
)
WHICH_SIDE: Final = Phrase(
    "", "{cube} of {seat} lies on a border. Choose the side that it joins.", cube=CUBE_NAMES, seat=SEAT
)
SIDE_CHOSEN: Final = Phrase(
    "border", "{seat} chooses the side of the border for {cube}: {area}.", seat=SEAT, area=AREAS, cube=CUBE_NAMES
)
NOT_TOUCHED: Final = Phrase(
    "", "On the border lies {cube}, and it touches only these: {areas}.", cube=CUBE_NAMES, areas=AREAS.several()
)
WITHIN: Final = Phrase("", "half of the cubes stop within {count} cm", count=NUMBER)
OFF_BOARD: Final = Phrase("", "Aim at the board: it is {width} by {height} millimetres.", width=NUMBER, height=NUMBER)
