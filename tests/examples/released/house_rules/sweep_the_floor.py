"""Azul: once in the game, a player may sweep the floor clean instead of paying for it."""

from houserule.engine import NUMBER, SEAT, Decision, Manifest, Phrase, Rule, Verb
from houserule.games.azul import AzulModule

ASK = Phrase("", "Your floor would cost {points}. Use your broom?", points=NUMBER)
SWEPT = Phrase("swept", "{seat} sweeps the floor, and saves {points}.", seat=SEAT, points=NUMBER)


class UseBroom(Decision):
    def __init__(self, rules):
        super().__init__("broom")
        self.sweep = rules.verb(Verb("sweep", label="Sweep the floor"))
        self.pay = rules.verb(Verb("pay", label="Pay, and keep the broom", declines=True))
        self.brooms = rules.field("brooms", rules.players, initial=1)

    def needed(self, state, seat):
        return self.brooms.get(state, seat) > 0 and state.floor_count(seat) > 0

    def prompt(self, state, seat):
        return ASK.of(state.rules.floor_penalty(state, seat))

    def moves(self, state, seat, out):
        out.add(self.sweep.of())
        out.add(self.pay.of())

    def play(self, state, seat, move):
        if self.sweep.matches(move):
            state.tell(SWEPT, seat, state.rules.floor_penalty(state, seat))
            state.clear_floor(seat)
            self.brooms.add(state, -1, seat)


class SweepTheFloor(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.brooms = rules.before("pay-floor", UseBroom(rules)).brooms

    def view(self, state, seat):
        return {"brooms left": {f"p{each + 1}": count for each, count in enumerate(self.brooms.listed(state))}}

    def value(self, state, seat):
        """Tells the bots to keep the broom for a floor that costs more than this."""
        return 3.5 * self.brooms.get(state, seat)


MODULE = Manifest(
    id="sweep-the-floor",
    game="azul",
    title="Sweep the floor",
    summary="Once in the game, you may clear your floor without paying for it.",
    make=SweepTheFloor,
    rules=(
        Rule(
            "SF-1",
            "house",
            "Once in the game, just before you pay for your floor, you may empty it into the lid for free.",
        ),
    ),
)
