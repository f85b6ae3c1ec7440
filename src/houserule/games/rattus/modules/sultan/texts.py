"""What the Sultan says."""

from houserule.engine import N_, SEAT, Phrase
from houserule.games.rattus import REGIONS

TITLE = N_("Sultan")
CARD = N_("Give one of your cubes a diplomat. The most diplomats score at the end.")
BUTTON = N_("Send a diplomat")
DIPLOMAT = N_("Diplomat")
EFFECT = N_("The most diplomats on the board earn extra points at the end.")
LOADS = (N_("with a diplomat"), N_("with two diplomats"), N_("with three diplomats"))
MOST = N_("Most diplomats")
SENT = Phrase("sultan", "{seat}'s Sultan sends a diplomat to {region}.", seat=SEAT, region=REGIONS)
ALREADY = Phrase("", "You already have a diplomat in {region}.", region=REGIONS)
