"""The constants of the bots' campaigns that training tunes."""

from typing import Final, final

DIALS: Final = [
    "haste", "roaming", "caution", "plague", "arrival", "hunting", "wariness", "rally",
    "rally-troops", "cathedral", "embarking", "patience", "nearness", "staying", "siege-risk", "battle-spoils",
    "battle-risk", "towns", "refuge", "siege-odds", "hunting-nobles",
]  # fmt: skip


@final
class Dials:
    """The factors are in the order of `DIALS`."""

    def __init__(self, factors: list[float]) -> None:
        self.haste = 1.2 * factors[0]  # for each square that is left to a goal
        self.roaming = 0.3 * factors[1]  # and the same without a goal
        self.caution = 0.6 * factors[2]  # on the risk of being beaten where a march ends
        self.plague = 0.03 * factors[3]  # on the stake in a town
        self.arrival = factors[4]  # on a goal's merit, for reaching it
        self.hunting = factors[5]  # on an heir's worth as a goal
        self.wariness = 0.02 * factors[6]  # on the stake of a stack that hunts
        self.rally = 12.0 * factors[7]  # the worth of joining the main army
        self.rally_troops = 0.3 * factors[8]  # and of the troops that join
        self.cathedral = factors[9]  # on the worth of going to a coronation
        self.embarking = factors[10]  # and to a ship
        self.patience = 0.7 * factors[11]  # how much each turn of marching takes off a goal
        self.nearness = 0.02 * factors[12]  # and each square
        self.staying = 15.0 * factors[13]  # the merit of a goal at which a stack waits
        self.siege_risk = 0.04 * factors[14]  # on the stake in a siege
        self.battle_spoils = factors[15]
        self.battle_risk = factors[16]
        self.towns = factors[17]  # on what a place itself is worth in a siege
        self.refuge = 2.0 * factors[18]  # the danger from which a stack takes shelter
        self.siege_odds = 0.85 * factors[19]
        self.hunting_nobles = factors[20]  # on the worth of nobles alone as a goal


USUAL: Final = Dials([1.0] * len(DIALS))
