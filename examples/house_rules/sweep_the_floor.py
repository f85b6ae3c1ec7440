from houserule.rules import Ask, HouseRule, PerPlayer


class SweepTheFloor(HouseRule, game="azul"):
    """Once in the game, you may clear your floor without paying for it."""

    brooms = PerPlayer(1)
    broom = Ask("Your floor would cost {count} point(s). Use your broom?", before="pay-floor")

    @broom.when
    def could_sweep(self, player):
        return self.brooms[player] and self.table.floor_pieces(player)

    def count(self, player):
        return self.table.floor_cost(player)

    @broom.move("Sweep the floor")
    def sweep(self, player):
        self.say("{player} sweeps the floor, and saves {count} point(s).", player=player)
        self.brooms[player] -= 1
        self.table.clear_floor(player)

    @broom.move("Pay, and keep the broom", declines=True)
    def pay(self):
        pass
