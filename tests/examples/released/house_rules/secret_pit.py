"""A house rule for Goths Save the Queen that adds a secret: each warchief digs a pit in an enemy's lane.

houserule check examples/house_rules/secret_pit.py
houserule serve --rule-file examples/house_rules/secret_pit.py
"""

from houserule.engine import OWN, SEAT, Manifest, Phrase, Rule, Simultaneous, Step, Verb, Words, first
from houserule.games.goths import NONE, PLAINS1, GothsModule

PLAINS = Words(["plains1", "plains2"], ["the first plains", "the second plains"])
FELL = Phrase("pit", "The army of {seat} falls into a pit, and loses a unit.", pause=True, seat=SEAT)


def digger(state, clan):
    """The seat of the warchief opposite a clan: armies 1 and 2 face each other, and so do 3 and 4."""
    return state.chief(clan ^ 1)


class Dig(Simultaneous):
    def __init__(self, rules):
        super().__init__("dig", "Choose in secret where the enemy's lane gets your pit.")
        self.dig = rules.verb(Verb("dig", PLAINS, label="Dig a pit in"))
        self.pits = rules.field("pits", rules.players, NONE, OWN)  # each seat sees only its own cell
        self.open = rules.field("open", rules.players)  # everyone knows who still has a pit

    def movers(self, state, seat):
        return sum(1 << state.chief(clan) for clan in range(state.rules.clans))

    def moves(self, state, seat, out):
        out.add(self.dig.of(0))
        out.add(self.dig.of(1))

    def play(self, state, seat, move):
        self.pits.set(state, first(move), seat)
        self.open.set(state, 1, seat)


class Fall(Step):
    """After the army `state.arg` has moved."""

    def __init__(self, module):
        super().__init__("fall")
        self.module = module

    def run(self, state, seat):
        clan, dig = state.arg, self.module.dig
        enemy = digger(state, clan)
        if not dig.open.get(state, enemy):
            return
        state.revealed = True  # the army has learnt something either way, so there is no undo
        if state.place(clan) == PLAINS1 + dig.pits.get(state, enemy):
            dig.open.set(state, 0, enemy)
            dig.pits.set(state, NONE, enemy)
            state.remove_units(clan, 1)
            state.tell(FELL, seat)
            self.module.count_use(state, enemy)
        elif state.place(clan) == PLAINS1:
            self.module.crossed.set(state, 1, enemy)


class SecretPit(GothsModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.dig = rules.after("setup", Dig(rules))
        self.crossed = rules.field("crossed", rules.players)
        rules.after("march", Fall(self))

    def resample(self, state, seat, rng):
        """Bots and the kit get a guess at the others' pits. Once the first plains proved safe, all know the place."""
        for other in range(state.players):
            if other != seat and self.dig.open.get(state, other):
                self.dig.pits.set(state, 1 if self.crossed.get(state, other) else rng.below(2), other)

    def view(self, state, seat):
        if seat < state.players and self.dig.open.get(state, seat):
            return {"your pit": PLAINS.labels[self.dig.pits.get(state, seat)]}
        return None


MODULE = Manifest(
    id="secret-pit",
    game="goths",
    title="The secret pit",
    summary="Each warchief hides a pit on one of the enemy's plains. It costs the army that walks into it a unit.",
    make=SecretPit,
    rules=(
        Rule(
            "secret-pit-1", "house", "Before the game, each warchief secretly picks a plains card of the opposite lane."
        ),
        Rule("secret-pit-2", "house", "The first time that the army of that lane enters the card, it loses 1 unit."),
    ),
)
