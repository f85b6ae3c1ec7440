"""The Goth Goth, who steals an enemy's order (O-4 to O-10)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, SEAT, Decision, Entry, Line, Moves, Phrase, Talk, Verb, Words, first, plain
from houserule.games.goths import CHARACTERS, MAX_CLANS, NO_TARGET, NONE, GothsModule, GothsRules, GothsState, Order
from houserule.games.goths.modules._assignment import Assignment

_CARD: Final = Words(["gothgoth"], ["the Goth Goth"])
_WHO_GETS_IT: Final = N_("The Goth Goth steals an enemy's order. Which of your warchiefs gets him for the whole game?")


@final
class Steal(Decision[GothsState]):
    """The clan `arg` chooses whom to rob."""

    def __init__(self, rules: GothsRules, module: GothsModule, spy: Order) -> None:
        super().__init__("steal", "Choose the army whose order you steal.", automatic=True)
        self.module = module
        self.spy = spy
        self.steal = rules.verb(Verb("steal", rules.seating.armies, label="Steal from"))
        # For each clan: who last robbed it, and in which turn.
        self.thieves = rules.field("thieves", MAX_CLANS, NONE)
        self.turns = rules.field("turns", MAX_CLANS, NONE)
        self.thefts = rules.field("thefts")
        self.loot = Phrase("", "{order}", order=rules.order_words)
        self.stolen = Phrase(
            "stolen", "The Goth Goth strikes: {seat} steals the order {order} from {target}.",
            pause=True, seat=SEAT, order=rules.order_words, target=SEAT,
        )  # fmt: skip

    def can_rob(self, state: GothsState, thief: i64, clan: i64) -> bool:
        return state.is_enemy(thief, clan) and state.is_pending(clan) and state.order(clan) != self.spy.index

    def thief(self, state: GothsState, clan: i64) -> i64:
        """Who has robbed a clan in this turn, or NONE."""
        return self.thieves.get(state, clan) if self.turns.get(state, clan) == state.turn else i64(NONE)

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        thief = state.arg
        for clan in range(state.rules.clans):
            if self.can_rob(state, thief, clan):
                out.add(self.steal.of(clan))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        thief, clan = state.arg, first(move)
        self.thieves.set(state, thief, clan)
        self.turns.set(state, state.turn, clan)
        self.thefts.add(state, 1)
        self.module.count_use(state, seat)
        state.tell(self.stolen, seat, state.order(clan), state.chief(clan))

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        clan = first(move)
        return self.loot.of(state.order(clan))

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Only an enemy's successful order can be stolen, and never a Goth Goth.")


@final
class Spy(Order):
    """The clan `arg` sends its Goth Goth."""

    def __init__(self, rules: GothsRules, module: GothsModule) -> None:
        super().__init__(
            "gothgoth", N_("Goth Goth"), N_("Steal the enemy's order"),
            N_("If an enemy clan's order succeeds, you carry it out and they do not, even if it harms you."),
        )  # fmt: skip
        self.steal = rules.step(Steal(rules, module, self))

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        if not state.is_revealed(clan):
            return True
        for other in range(state.rules.clans):
            if self.steal.can_rob(state, clan, other):
                return True
        return False

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return NO_TARGET

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.then(self.steal, state.chief(clan), clan)


class GothGoth(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        data = Entry.read(rules.setup, "goth-goth.toml")
        self.spy = rules.add_order(Spy(rules, self), data["character"].word(CHARACTERS), data["rank"].number(0, 99))
        self.assignment = Assignment(rules, _CARD, _WHO_GETS_IT, self.spy)

    def executor(self, state: GothsState, clan: i64, executor: i64) -> i64:
        thief = self.spy.steal.thief(state, clan)
        return executor if thief == NONE else thief

    def wastes_shot(self, state: GothsState, clan: i64, wastes: bool) -> bool:
        """A stolen Fire with no target cannot be applied, so nothing happens (O-7)."""
        return wastes and state.order(clan) != self.spy.index

    def talk(self, state: GothsState, talk: Talk) -> Talk:
        return self.assignment.talk(state, talk)

    def metrics(self, state: GothsState) -> dict[str, float]:
        return {"thefts": float(self.spy.steal.thefts.get(state))}
