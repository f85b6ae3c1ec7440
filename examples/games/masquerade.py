from houserule.rules import Ask, Card, Deck, Ending, Game, PerPlayer, Player, step


class Masquerade(Game, players=(2, 3, 4), minutes=5):
    """Hold one secret card, and unmask the others before they unmask you.

    Draw a card, then play one of your two and do what it says.

    The last player in wins. If the pile runs out first, the highest card wins.
    """

    deck = Deck("masquerade.csv")
    out, veiled = PerPlayer(False), PerPlayer(False)
    choice = Ask("Play one of your cards.")
    picking = Ask("Whom does the {card} visit?", automatic=True, card=Card)
    guessing = Ask("Which card does {target} hold?", target=Player)
    last_one, midnight = Ending("Only one mask is left."), Ending("The pile is empty, so the highest card wins.")

    def begin(self):
        self.deck.pile.move_top(self.deck.aside)
        for player in self.players:
            self.deck.deal(player)
        self.then(self.turn, self.players[0])

    @step
    def turn(self, player):
        guests = [each for each in player.clockwise if not self.out[each]]
        if len(guests) == 1:
            self.end(self.last_one, guests)
        elif not self.deck.pile:
            shown = {each: self.deck.hand(each).show()[0].value for each in guests}
            self.end(self.midnight, [each for each in guests if shown[each] == max(shown.values())])
        else:
            self.veiled[guests[0]] = False
            self.deck.deal(guests[0])
            self.then(self.choice, guests[0])
            self.then(self.turn, guests[0].left)

    @choice.move(card=deck.hand)
    def play(self, player, card: Card):
        self.deck.play(player, card)
        self.say("{player} plays the {card}.", player=player, card=card)
        if card == "host":
            self.unmask(player)
        elif card == "veil":
            self.veiled[player] = True
        else:
            self.then(self.picking, player, card=card)

    @picking.move(target=lambda self, player: [one for one in player.rivals if not (self.out[one] or self.veiled[one])])
    def visit(self, player, card, target: Player):
        mine, theirs = self.deck.hand(player), self.deck.hand(target)
        self.say("The {card} visits {target}.", card=card, target=target)
        if card == "gossip":
            self.then(self.guessing, player, target=target)
        elif card == "juggler":
            mine.swap(theirs)
        else:
            self.say("{target} holds the {seen}.", to=player, target=target, seen=theirs.show(player))
        if card == "duellist" and mine.show(target)[0].value != theirs.top.value:
            self.unmask(player if mine.top.value < theirs.top.value else target)

    @guessing.move(card=deck, when=lambda self, card: card != "gossip")
    def guess(self, player, target, card: Card):
        self.say("{player} guesses the {card}.", player=player, card=card)
        if card in self.deck.hand(target):
            self.unmask(target)

    def unmask(self, player):
        self.out[player] = True
        self.say(
            "{player} is out, with {cards}.",
            player=player,
            cards=self.deck.hand(player).move_all(self.deck.front(player)),
        )
