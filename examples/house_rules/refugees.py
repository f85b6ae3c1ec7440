from houserule.rules import HouseRule, Luck


class Refugees(HouseRule, game="rattus"):
    """If you start your turn with the fewest cubes on the board, one more arrives in a random region.

    If you alone have the fewest cubes on the board as your turn begins, one cube of your supply goes to a random
    region. The fewer rats a region has, the likelier it is.
    """

    arrival = Luck("Where do the refugees arrive?", before="turn")

    @arrival.when
    def has_fallen_behind(self, player):
        return self.table.has_fewest_cubes(player) and self.table.cubes_in_supply(player)

    @arrival.outcome(weight=lambda self, region: 4 - self.table.rats(region))
    def refugees(self, player, region):
        self.table.add_cubes(player, region, 1)
        self.say("Refugees bring {player} a cube in {region}.", player=player, region=region)
