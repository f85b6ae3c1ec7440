"""A module for Pig."""

from houserule.engine import Manifest
from houserule_pig.rules import PigModule


class LuckySix(PigModule):
    def roll_points(self, state, seat, face, points):
        return 10 if face == 6 else points


MODULE = Manifest(id="lucky-six", game="pig", title="Lucky six", summary="A 6 is worth 10.", make=LuckySix)
