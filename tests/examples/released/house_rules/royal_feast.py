"""A house rule for The King's Will that adds a decision: a feast between the dues and the gifts."""

from houserule.engine import SEAT, Decision, Manifest, Number, Phrase, Rule, Verb
from houserule.games.kings_will import FOOD, MOOD, KingsWillModule, goods

FEASTED = Phrase("feast", "{seat} holds a feast for the king.", seat=SEAT)


class OfferFeast(Decision):
    def __init__(self, rules):
        super().__init__("feast", "Hold a feast? It costs food and lifts the mood, so you may give more gifts.")
        self.feast = rules.verb(Verb("feast", label="Hold a feast"))
        self.fast = rules.verb(Verb("fast", label="No feast", declines=True))
        self.price = goods(FOOD, rules.setup.number("royal-feast.food"))

    def needed(self, state, seat):
        return state.can_pay(seat, self.price)

    def moves(self, state, seat, out):
        out.add(self.feast.of())
        out.add(self.fast.of())

    def play(self, state, seat, move):
        if self.feast.matches(move):
            state.pay(seat, self.price)
            state.tell(FEASTED, seat)
            state.shift_track(seat, MOOD, 2)


class RoyalFeast(KingsWillModule):
    def __init__(self, rules):
        super().__init__(rules)
        rules.before("gifts", rules.each_seat("feasts", OfferFeast(rules)))


MODULE = Manifest(
    id="royal-feast",
    game="kings-will",
    title="Royal feast",
    summary="After the dues you may feast the king, which lifts the mood just in time for the gifts.",
    make=RoyalFeast,
    settings=(Number("royal-feast.food", "Food for a feast", "What a feast costs.", default=2, low=0, high=9),),
    rules=(Rule("royal-feast-1", "house", "Between the dues and the gifts, each player may pay food to gain 2 mood."),),
)
