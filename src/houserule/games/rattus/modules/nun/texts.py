"""What the Nun says."""

from houserule.engine import N_, NUMBER, SEAT, Phrase
from houserule.games.rattus import REGIONS

TITLE = N_("Nun")
CARD = N_("Place or move all three nuns. Each raises the rats' limits in her region.")
FIRST_CARD = N_("Place or move a nun. Rats need more cubes to break out near her.")
FIGURE = N_("Each nun raises the limit of every rat in her region.")
BUTTON = N_("Place or move a nun")
STAY = N_("Leave the other nuns")
PLACED = Phrase("nun", "{seat} puts a nun in {region}.", seat=SEAT, region=REGIONS)
MOVED = Phrase("nun", "{seat} moves a nun from {source} to {region}.", seat=SEAT, region=REGIONS, source=REGIONS)
SENT = Phrase("nuns", "{seat} moves the nuns. They now stand in {regions}.", seat=SEAT, regions=REGIONS.several())
PLACE_NEXT = Phrase(
    "", "Choose a region for the last nun.", "Choose a region for the next nun: {count} are still to go.", count=NUMBER
)
MOVE_NEXT = Phrase(
    "",
    "You may move the last nun too: choose her region, and then where she goes.",
    "You may move {count} more nuns: choose a nun's region, and then where she goes.",
    count=NUMBER,
)
HAS_MOVED = Phrase("", "No nun in {region} is still to move.", region=REGIONS)
