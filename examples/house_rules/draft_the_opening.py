from houserule.rules import Ask, Counter, HouseRule, Player, before


class DraftTheOpening(HouseRule, game="azul"):
    """Before each round, the players may in turn pay for the right to open it.

    The lowest score is asked first. Whoever pays 2 points opens the round, and nobody else is asked.

    If all pass, the start marker decides as usual.
    """

    _buyer = Counter(holds=Player)
    offer = Ask("Pay 2 points to open the next round?")

    @before("deal")
    def hold_the_draft(self):
        self._buyer = None
        for player in sorted(self.players, key=self.table.score):
            self.then(self.offer, player)

    @offer.when
    def can_pay(self, player):
        return self._buyer is None and self.table.score(player) >= 2

    @offer.move("Pay and open")
    def open(self, player):
        self._buyer = player
        self.table.lose_points(player, 2)
        self.table.open_next_round(player)
        self.say("{player} pays 2 points to open the round.", player=player)

    @offer.move("Pass", declines=True)
    def wait(self):
        pass
