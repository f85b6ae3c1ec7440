from houserule.rules import Ask, HouseRule, Setting


class RoyalFeast(HouseRule, game="kings-will"):
    """After the dues you may feast the king, which lifts the mood just in time for the gifts."""

    food = Setting(2, "What a feast costs.", high=9, label="Food for a feast")
    offer = Ask("Hold a feast? It costs {food} food and lifts the mood, so you may give more gifts.", before="gifts")

    @offer.when
    def has_the_food(self, player):
        return self.table.stock(player, "food") >= self.food

    @offer.move("Hold a feast")
    def feast(self, player):
        self.say("{player} holds a feast for the king.", player=player)
        self.table.lose_resources(player, "food", self.food)
        self.table.gain_mood(player, 2)

    @offer.move("No feast", declines=True)
    def fast(self):
        pass
