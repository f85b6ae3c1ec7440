"""The names, moves, log lines and endings of Rattus."""

from typing import Final

from houserule.engine import NUMBER, SEAT, Ending, Phrase, Verb, Words, positions
from houserule.games.rattus.components import RAT_IDS, REGION_IDS, SYMBOL_IDS

REGION_COUNT: Final = 12
PALACE: Final = 12  # the area after the regions
MAX_PLAYERS: Final = 4
MAX_CUBES: Final = 20  # for each seat; cube n of a seat has the number seat * MAX_CUBES + n
MAX_CARDS: Final = 16
CARDS_IN_A_GAME: Final = 6
SPOTS: Final = 3  # for rats, in each region; spot n of a region has the number region * SPOTS + n

# A rat's symbols, in the order in which they strike. The classes lie between these two.
MAJORITY: Final = 0
ALL: Final = 7

_REGION_NAMES: Final = [name.capitalize() for name in REGION_IDS]
REGIONS: Final = Words(REGION_IDS, _REGION_NAMES, proper=True)
AREAS: Final = Words(REGION_IDS + ["palace"], _REGION_NAMES + ["Palace"])
SYMBOLS: Final = Words(
    SYMBOL_IDS,
    ["Majority", "Peasantry", "Bourgeoisie", "Church", "Chivalry", "Magic", "Royalty", "Everyone"],
)
RATS: Final = Words(RAT_IDS, kind="position")
SPOT_NUMBERS: Final = positions(SPOTS)
_CUBE_IDS: Final = [f"p{seat + 1}-{cube + 1}" for seat in range(MAX_PLAYERS) for cube in range(MAX_CUBES)]
_CUBE_COLOURS: Final = ["the red cube", "the blue cube", "the yellow cube", "the green cube"]
CUBE_NAMES: Final = Words(_CUBE_IDS, [colour for colour in _CUBE_COLOURS for _ in range(MAX_CUBES)])

START: Final = Verb("start", REGIONS, label="Settle")
PLACE: Final = Verb("place", REGIONS, label="Place cubes")
PLAGUE: Final = Verb("plague", REGIONS, label="Move the plague")
SPREAD: Final = Verb("spread", REGIONS, label="Send a rat")
DONE: Final = Verb("done", label="Done", declines=True)
DEAL: Final = Verb("deal", REGIONS, RATS, label="Deal")
REMOVE: Final = Verb("remove", RATS, label="Remove")
ORIGIN: Final = Verb("origin", REGIONS, label="The plague starts")
DRAW: Final = Verb("draw", REGIONS, RATS, label="Draw")
REVEAL: Final = Verb("reveal", REGIONS, SPOT_NUMBERS, label="Reveal")
VERBS: Final = [START, PLACE, PLAGUE, SPREAD, DONE, DEAL, REMOVE, ORIGIN, DRAW, REVEAL]

PLACED: Final = Phrase(
    "placed", "{seat} places {count} cube in {region}.", "{seat} places {count} cubes in {region}.",
    seat=SEAT, count=NUMBER, region=REGIONS,
)  # fmt: skip
CUBES: Final = Phrase("", "{count} cube", "{count} cubes", count=NUMBER)

NO_RATS_LEFT: Final = Ending("rats", "The rat supply ran out, and the last ravage is over.")
ALL_CUBES: Final = Ending("cubes", "A player had placed all of their cubes, and the last ravage is over.")
TURN_LIMIT: Final = Ending("turn-limit", "The turn limit was reached, and the last ravage is over.", cut_short=True)
