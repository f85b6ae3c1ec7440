"""What the Bishop says."""

from houserule.engine import N_, SEAT, Phrase
from houserule.games.rattus import REGIONS

TITLE = N_("Bishop")
CARD = N_("Place or move a bishop. No rat may enter his region.")
FIGURE = N_("No rat may enter a bishop's region.")
BUTTON = N_("Place or move a bishop")
PLACED = Phrase("bishop", "{seat} puts a bishop in {region}.", seat=SEAT, region=REGIONS)
MOVED = Phrase("bishop", "{seat} moves a bishop from {source} to {region}.", seat=SEAT, region=REGIONS, source=REGIONS)
