from houserule.rules import HouseRule, Luck, Setting


class SavingRoll(HouseRule, game="kingmaker"):
    """A noble survives the plague on a high enough roll of a die."""

    survives_on = Setting(4, "The lowest roll that saves him.", low=1, high=6)
    die = Luck("Roll a die for {piece}.", before="infection", when=lambda self, piece: self.table.is_noble(piece))

    @die.outcome(face=range(1, 7))
    def roll(self, piece, face):
        if face >= self.survives_on:
            self.say("{piece} rolls {face}, and survives the plague.", piece=piece, face=face)
            self.skip("infection")
        else:
            self.say("{piece} rolls {face}, which is not enough.", piece=piece, face=face)
