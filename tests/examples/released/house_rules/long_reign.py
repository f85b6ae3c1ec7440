"""A house rule for Kingmaker that adds an ending: keep the only King on the throne, and the realm gives in."""

from houserule.engine import NOBODY, NUMBER, SEAT, Ending, Manifest, Number, Phrase, Rule, Step, bit
from houserule.games.kingmaker import KingmakerModule, numbers

REIGNS = Phrase(
    "reigns", "{seat} has held the only King for {count} of {goal} turns.", seat=SEAT, count=NUMBER, goal=NUMBER
)


class CountReign(Step):
    """As a seat's turn begins."""

    def __init__(self, rules):
        super().__init__("count-reign")
        self.goal = rules.setup.number("long-reign.turns")
        self.turns = rules.field("turns", rules.players)
        self.ending = rules.ending(Ending("long-reign", "One King has reigned so long that the realm gives in."))

    def run(self, state, seat):
        king = state.sole_king()
        holder = NOBODY if king == numbers.NONE else state.owner(king)
        for other in range(state.players):
            if other != holder:
                self.turns.set(state, 0, other)
        if holder == seat:
            self.turns.add(state, 1, seat)
            state.tell(REIGNS, seat, self.turns.get(state, seat), self.goal)
            if self.turns.get(state, seat) == self.goal:
                state.finish(self.ending, bit(seat))


class LongReign(KingmakerModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.reign = rules.after("begin-turn", CountReign(rules))

    def view(self, state, seat):
        return {"turns on the throne": self.reign.turns.listed(state)}

    def value(self, state, seat):
        """Tells the bots that a reign is worth more the longer it lasts."""
        return 60.0 * self.reign.turns.get(state, seat) / self.reign.goal


MODULE = Manifest(
    id="long-reign",
    game="kingmaker",
    title="A long reign",
    summary="A shorter game: you also win by holding the only King for several turns running, so rivals must crown one of their own.",
    make=LongReign,
    settings=(
        Number(
            "long-reign.turns", "Turns to reign", "How many turns running you must begin with the only King.", 6, 2, 40
        ),
    ),
    rules=(Rule("long-reign-1", "house", "You win when you begin that many turns running with the only King."),),
)
