"""What the special displays share: how they are placed, what they do, and how they look."""

from houserule.engine import N_

BOX = N_("Master Chocolatier")
SOURCE = N_("Azul: Master Chocolatier, Next Move Games, as Board Game Arena plays it; we have not seen its rulebook")
