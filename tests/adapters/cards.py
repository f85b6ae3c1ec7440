"""A tiny game with every kind of secret: a dealt card, an own number, a hidden one, a sealed bid and a sampled throw."""

from pathlib import Path

from houserule.engine import (
    HIDDEN,
    OWN,
    Chance,
    Ending,
    Game,
    Module,
    Rules,
    Simultaneous,
    State,
    Verb,
    bit,
    first,
    numbers,
)

CARDS = 4


class Deal(Chance):
    def moves(self, state, seat, out):
        for card in state.rules.cards.listed(state, 0):
            out.add(state.rules.deal.of(card))

    def play(self, state, seat, move):
        rules = state.rules
        rules.cards.move(state, first(move), seat + 1)
        rules.cards.show(state, first(move), bit(seat))


class Throw(Chance):
    """A secret number for a seat."""

    def random_move(self, state, seat, rng):
        return state.rules.throw.of(rng.below(100))

    def allows(self, state, seat, move):
        return state.rules.throw.matches(move)

    def play(self, state, seat, move):
        state.rules.numbers.set(state, first(move), seat)
        state.rules.total.add(state, first(move))


class Bid(Simultaneous):
    def movers(self, state, seat):
        return 0b11

    def moves(self, state, seat, out):
        for amount in range(3):
            out.add(state.rules.bid.of(amount))

    def play(self, state, seat, move):
        if state.arg == 1 and seat == 1:
            state.finish(state.rules.done, bit(first(move) % 2))


class CardState(State):
    def __init__(self, rules):
        super().__init__(rules.players)
        self.rules = rules


class CardRules(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.cards = self.pieces("cards", CARDS, 3)
        self.numbers = self.field("numbers", 2, seen=OWN)
        self.total = self.field("total", seen=HIDDEN)
        self.deal, self.bid = self.verb(Verb("deal", numbers(CARDS - 1))), self.verb(Verb("bid", numbers(2)))
        self.throw = self.verb(Verb("throw", numbers(99)))
        self.done = self.ending(Ending("done", "The bids are in."))
        self.opening = self.step(Deal("deal", secret=True)), self.step(Throw("throw", secret=True, sampled=True))
        self.bidding = self.step(Bid("bid"))

    def new_state(self):
        return CardState(self)

    def prepare(self, state):
        self.cards.shuffle(state, 0)

    def begin(self, state):
        for step in self.opening:
            state.then(step, 0)
            state.then(step, 1)
        state.then(self.bidding, 0, 0)
        state.then(self.bidding, 0, 1)

    def resample(self, state, seat, rng):
        self.numbers.set(state, rng.below(100), 1 - seat)
        self.total.set(state, sum(self.numbers.listed(state)))


GAME = Game(
    id="cards",
    title="Cards",
    summary="Bid blindly.",
    players=(2,),
    folder=Path(__file__).parent,
    make=CardRules,
    module_class=Module,
    view=lambda state, seat: {},
)
