from houserule.rules import Ask, Counter, Ending, Game, Luck, PerPlayer, Setting, rule_point


class Pig(Game, players=(2, 3, 4), minutes=10, credit="A folk game, in the public domain."):
    """Roll as often as you dare. A 1 loses all that you rolled this turn.

    Roll a die as often as you like, and add each roll to the pot. A 1 empties the pot and ends your turn.

    Hold to bank the pot and end your turn. The first to bank 100 wins.
    """

    goal = Setting(100, "The first to bank this many points wins.", low=10, high=500)
    pot = Counter()
    score = PerPlayer()
    turn = Ask("Roll again, or hold and bank {pot}?")
    die = Luck("What does the die show?")
    won = Ending("The goal is reached.")

    def begin(self):
        self.then(self.turn, self.players[0])

    @turn.move(on=die)
    def roll(self, player):
        self.then(self.die, player)

    @turn.move(on=pot, when=lambda self: self.pot > 0, why_not="The pot is empty.")
    def hold(self, player):
        self.say("{player} holds and banks {pot}.", player=player)
        self.score[player] += self.pot
        self.pot = 0
        if self.score[player] >= self.goal:
            self.end(self.won, player)
        self.then(self.turn, player.left)

    @die.outcome(verb="die", face=range(1, 7))
    def falls(self, player, face):
        if face == 1:
            self.say("{player} rolls a 1 and loses {pot}.", player=player)
            self.pot = 0
            self.then(self.turn, player.left)
        else:
            self.say("{player} rolls a {face}.", player=player, face=face)
            self.pot += self.roll_points(player, face)
            self.then(self.turn, player)

    @rule_point
    def roll_points(self, player, face: int) -> int:
        """What a roll other than 1 adds to the pot."""
        return face
