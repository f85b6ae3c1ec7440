"""What the Wizard says."""

from houserule.engine import N_, SEAT, Phrase
from houserule.games.rattus import REGIONS

TITLE = N_("Wizard")
CARD = N_("Give one of your cubes a potion. It survives one loss.")
BUTTON = N_("Give a potion")
POTION = N_("Potion")
EFFECT = N_("An outbreak takes the potion and leaves its cube.")
LOADS = (N_("with a potion"), N_("with two potions"), N_("with three potions"))
BREWED = Phrase("wizard", "{seat}'s Wizard gives a potion to a cube in {region}.", seat=SEAT, region=REGIONS)
