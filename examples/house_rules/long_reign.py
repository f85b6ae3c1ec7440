from houserule.rules import Ending, HouseRule, PerPlayer, Setting, before


class LongReign(HouseRule, game="kingmaker", title="A long reign"):
    """A shorter game: you also win by beginning several turns running with the only King."""

    turns = Setting(6, "How many turns running you must begin with the only King.", low=2, high=40)
    reign = PerPlayer(label="Turns on the throne")
    given_in = Ending("One King has reigned so long that the realm gives in.")

    @before("event")
    def count_reign(self, player):
        for each in self.players:
            if not self.table.holds_sole_king(each):
                self.reign[each] = 0
        if self.table.holds_sole_king(player):
            self.reign[player] += 1
            self.say("{player} has held the only King for {reign} of {turns} turns.", player=player)
            if self.reign[player] == self.turns:
                self.end(self.given_in, player)
