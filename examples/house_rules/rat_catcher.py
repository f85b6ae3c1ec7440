from houserule.games.rattus import NewCard, Region, Spot
from houserule.rules import Ask, HouseRule


class RatCatcher(HouseRule, game="rattus"):
    """A class card that peeks at a rat, and may remove it from the game."""

    card = NewCard("Rat catcher", "Look at one rat. You may remove it from the game.", "peasantry", replaces="witch")
    verdict = Ask("Remove the rat that you saw in {region}?", region=Region, spot=Spot)

    @card.move("Look at a rat", spot=lambda self, region: self.table.rat_spots(region))
    def peek(self, player, region, spot):
        self.say("{player} looks at rat {spot} in {region}.", player=player, spot=spot, region=region)
        self.table.look_at_rat(player, region, spot)
        self.then(self.verdict, player, region=region, spot=spot)

    @verdict.move("Remove it")
    def catch(self, player, region, spot):
        self.table.remove_rat_on(region, spot)
        self.say("{player} removes it from the game.", player=player)

    @verdict.move("Leave it", declines=True)
    def release(self, player):
        self.say("{player} leaves it there.", player=player)
