"""A tiny game with a secret card, a sealed bid and teams, and ways to break it."""

from pathlib import Path

from houserule.engine import (
    SEAT,
    Chance,
    Decision,
    Ending,
    Game,
    Module,
    Phrase,
    Rules,
    Simultaneous,
    State,
    Step,
    Verb,
    Words,
    bit,
    first,
    numbers,
)

CARDS = Words(["ace", "king", "queen", "jack", "ten", "nine"])
DECK, HAND = 0, 1
SAW = Phrase("saw", "You see the {card}.", card=CARDS)
LOOKED = Phrase("looked", "{seat} looks at a card.", seat=SEAT)


class Deal(Chance):
    def moves(self, state, seat, out):
        for card in state.rules.cards.listed(state, DECK):
            out.add(state.rules.deal.of(card))

    def play(self, state, seat, move):
        state.rules.give(state, seat, first(move))


class Peek(Decision):
    def moves(self, state, seat, out):
        out.add(state.rules.peek.of())
        out.add(state.rules.wait.of())

    def play(self, state, seat, move):
        if state.rules.peek.matches(move):
            card = state.rules.cards.first(state, HAND + state.next_seat(seat))
            state.rules.cards.show(state, card, bit(seat))
            state.tell(LOOKED, seat)
            state.whisper(bit(seat), SAW, card)


class Bid(Simultaneous):
    def movers(self, state, seat):
        return bit(state.players) - 1

    def moves(self, state, seat, out):
        for amount in range(3):
            out.add(state.rules.bid.of(amount))

    def play(self, state, seat, move):
        state.rules.bids.set(state, first(move), seat)


class Showdown(Step):
    def run(self, state, seat):
        best = max(range(state.players), key=lambda each: state.rules.bids.get(state, each))
        state.finish(state.rules.shown, sum(bit(each) for each in state.rules.teams[best % 2]))


class ToyState(State):
    def __init__(self, rules):
        super().__init__(rules.players)
        self.rules = rules


class ToyRules(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.teams = [list(range(side, setup.players, 2)) for side in (0, 1)]
        self.cards = self.pieces("cards", len(CARDS), HAND + setup.players)
        self.bids = self.field("bids", setup.players)
        self.deal, self.bid = self.verb(Verb("deal", CARDS)), self.verb(Verb("bid", numbers(2)))
        self.peek, self.wait = self.verb(Verb("peek")), self.verb(Verb("wait", declines=True))
        self.shown = self.ending(Ending("showdown", "The bids are shown."))
        for step in self.flow():
            self.step(step)

    def flow(self):
        return [Deal("deal", secret=True), Peek("peek", window="Peeking"), Bid("bid"), Showdown("showdown")]

    def new_state(self):
        return ToyState(self)

    def begin(self, state):
        self.cards.shuffle(state, DECK)
        for name in ("deal", "peek"):
            for seat in range(self.players):
                state.then(self.steps[name], seat)
        state.then(self.steps["bid"])
        state.then(self.steps["showdown"])

    def give(self, state, seat, card):
        self.cards.move(state, card, HAND + seat)
        self.cards.show(state, card, bit(seat))

    def audit(self, state):
        return [
            f"p{seat + 1} has too many cards"
            for seat in range(self.players)
            if self.cards.count(state, HAND + seat) > 1
        ]


def toy_view(state, seat):
    cards, seats = state.rules.cards, range(state.players)
    return {
        "hands": [[CARDS.ids[card] for card in cards.known(state, HAND + each, seat)] for each in seats],
        "bids": state.rules.bids.listed(state),
    }


def toy(make=ToyRules, view=toy_view):
    return Game(
        id="toy",
        title="Toy",
        summary="",
        players=(2, 4),
        folder=Path(__file__).parent,
        make=make,
        module_class=Module,
        view=view,
    )


def with_step(step):
    """The toy's rules with one step swapped for another of its name."""

    class Swapped(ToyRules):
        def flow(self):
            return [step() if each.name == step().name else each for each in super().flow()]

    return Swapped
