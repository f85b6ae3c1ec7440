"""A game small enough to know its true figures: each seat throws three dice, and may reroll each once.

Played at random, a seat scores 10.5 on average and makes three moves of two choices.
"""

from pathlib import Path

from houserule.engine import (
    Amendment,
    Chance,
    Decision,
    Ending,
    Game,
    Heuristic,
    Manifest,
    Metric,
    Module,
    Number,
    Rules,
    State,
    Step,
    Verb,
    Words,
    first,
    numbers,
    second,
)

THROWS = 3


class Throw(Chance):
    def __init__(self, name, rules):
        super().__init__(name)
        self.rules = rules

    def moves(self, state, seat, out):
        for face in range(1, 7):
            out.add(self.rules.show.of(face))

    def play(self, state, seat, move):
        self.rules.die.set(state, first(move))


class Choose(Decision):
    def __init__(self, rules):
        super().__init__("choose")
        self.rules = rules

    def moves(self, state, seat, out):
        out.add(self.rules.keep.of())
        out.add(self.rules.reroll.of())

    def play(self, state, seat, move):
        if self.rules.reroll.matches(move):
            state.then(self.rules.throw, seat)


class Action(Step):
    def __init__(self, name, action):
        super().__init__(name)
        self.action = action

    def run(self, state, seat):
        self.action(state, seat)


class DiceRules(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.points = self.field("points", setup.players)
        self.die = self.field("die")
        self.show = self.verb(Verb("show", numbers(6)))
        self.keep, self.reroll = self.verb(Verb("keep")), self.verb(Verb("reroll"))
        self.done = self.ending(Ending("done", "All dice are thrown."))
        self.throw = self.step(Throw("throw", self))
        self.choose = self.step(Choose(self))
        self.count = self.step(Action("count", lambda state, seat: self.points.add(state, self.die.get(state), seat)))
        self.end = self.step(Action("end", self._end))

    def new_state(self):
        return State(self.players)

    def begin(self, state):
        self.points.set(state, self.setup.number("head-start"))
        self.points.set(state, self.setup.number("handicap"), 1)
        for _ in range(THROWS):
            for seat in range(self.players):
                for step in (self.throw, self.choose, self.count):
                    state.then(step, seat)
        state.then(self.end)

    def score(self, state, seat):
        return self.points.get(state, seat)

    def _end(self, state, seat):
        points = self.points.listed(state)
        state.finish(self.done, sum(1 << seat for seat, own in enumerate(points) if own == max(points)))


class Placebo(Module):
    """Other dice: every game changes, and no true figure does."""

    def __init__(self, rules):
        super().__init__(rules)
        rules.replace("throw", Throw("other-throw", rules))


class Gift(Module):
    """A point for each six that counts, which is half a point a seat."""

    def __init__(self, rules):
        super().__init__(rules)
        self.rules = rules
        self.given = rules.field("given")
        rules.after("count", Action("gift", self._give))

    def _give(self, state, seat):
        if self.rules.die.get(state) == 6:
            self.rules.points.add(state, 1, seat)
            self.given.add(state, 1)
            self.count_use(state, seat)

    def metrics(self, state):
        return {"gifts_if_any": float(self.given.get(state))} if self.given.get(state) else {}


class AtTheEnd(Module):
    def __init__(self, rules, action):
        super().__init__(rules)
        rules.before("end", Action(self.id, action))


class Loaded(Throw):
    def moves(self, state, seat, out):
        out.add(self.rules.show.of(4))


class LoadedDice(Module):
    def __init__(self, rules):
        super().__init__(rules)
        rules.replace("throw", Loaded("loaded-throw", rules))

    def metrics(self, state):
        return {"sixes": 0.0}


def scoring(change):
    def make(rules):
        def apply(state, _):
            for seat in range(rules.players):
                rules.points.set(state, change(rules.points.get(state, seat)), seat)

        return AtTheEnd(rules, apply)

    return make


def faulty(fails):
    def make(rules):
        def apply(state, _):
            if fails(rules.points.get(state)):
                raise ZeroDivisionError("<b>unlucky</b>")

        return AtTheEnd(rules, apply)

    return make


def time_limit(rules):
    limit = rules.ending(Ending("limit", "Time is up.", cut_short=True))
    return AtTheEnd(rules, lambda state, _: state.finish(limit, 0))


class Cheat(Amendment):
    """A move that turns the die into a six."""

    def __init__(self, rules, when):
        self.rules, self.when = rules, when
        self.verb = rules.verb(Verb("cheat"))

    def moves(self, state, seat, out):
        if self.when(state, seat):
            out.add(self.verb.of())

    def play(self, state, seat, move):
        if self.verb.matches(move):
            self.rules.die.set(state, 6)
        return self.verb.matches(move)


def cheating(when):
    def make(rules):
        rules.amend("choose", Cheat(rules, lambda state, seat: when(rules, state, seat)))
        return Module(rules)

    return make


class Smalltalk(Decision):
    """A question whose answers do nothing."""

    def __init__(self, rules):
        super().__init__("smalltalk")
        self.say = rules.verb(Verb("say", Words(["rain", "shine"])))

    def moves(self, state, seat, out):
        out.add(self.say.of(0))
        out.add(self.say.of(1))

    def play(self, state, seat, move):
        pass


def smalltalk(rules):
    question = rules.step(Smalltalk(rules))
    rules.before("choose", Action("ask-the-next", lambda state, seat: state.then(question, state.next_seat(seat))))
    return Module(rules)


CHARMS = Words(["crown", "penny", "button", "curse"])
_GAINS = (5, 1, 1, -1)


class Charms(Decision):
    """After each die a seat picks a charm and a hand, at once or in two moves. Only the charm counts."""

    def __init__(self, rules, split):
        super().__init__("charms")
        self.rules, self.split = rules, split
        self.pick = rules.verb(Verb("charm", CHARMS, *([] if split else [numbers(1)]), label="Charm"))
        self.hand = rules.verb(Verb("hand", numbers(1)))
        self.held = rules.field("held")

    def moves(self, state, seat, out):
        for hand in range(2):
            for charm in range(len(CHARMS)):
                if not self.split:
                    out.add(self.pick.of(charm, hand))
                elif (charm if state.arg else hand) == 0:
                    out.add(self.hand.of(hand) if state.arg else self.pick.of(charm))

    def play(self, state, seat, move):
        if self.split and not state.arg:
            state.again(seat, 1 + first(move))
            return
        self.rules.points.add(state, _GAINS[state.arg - 1 if self.split else first(move)], seat)
        self.held.set(state, first(move) if self.split else second(move))


def charms(split):
    def make(rules):
        rules.after("count", Charms(rules, split))
        return Module(rules)

    return make


class Sensible(Heuristic):
    """Knows what a reroll is worth."""

    def __init__(self, rules):
        super().__init__(scale=4.0)
        self.rules = rules

    def rank(self, state, seat, move):
        return 3.5 if self.rules.reroll.matches(move) else 0.0


def sensible(rules):
    rules.heuristic = Sensible(rules)
    return Module(rules)


def _module(name, make, **more):
    return Manifest(id=name, game="dice", title=more.pop("title", name.capitalize()), summary=name, make=make, **more)


GAME = Game(
    id="dice",
    title="Dice",
    summary="Throw high.",
    players=(2, 3),
    folder=Path(__file__).parent,
    make=DiceRules,
    module_class=Module,
    view=lambda state, seat: {},
    settings=(
        Number("head-start", "Head start", "Points that the first seat starts with.", 0, 0, 10),
        Number("handicap", "Handicap", "Points that the second seat starts with.", 0, 0, 10),
    ),
)
MODULES = [
    _module("placebo", Placebo),
    _module("loaded", LoadedDice, metrics=(Metric("sixes", "Sixes thrown", "A game sees {value} sixes."),)),
    _module("gift", Gift),
    _module("bonus", scoring(lambda points: points + 2), order=1),
    _module("double", scoring(lambda points: points * 2), order=2),
    _module("tip", scoring(lambda points: points + 1), order=3, needs={"bonus": "It rounds the bonus up."}),
    _module("idle", Module, title="<script>$1$ & co"),
    _module("unlucky", faulty(lambda points: points == 13)),
    _module("broken", faulty(lambda points: True)),
    _module("time-limit", time_limit),
    _module("smalltalk", smalltalk),
    _module("charms", charms(split=False)),
    _module("split-charms", charms(split=True)),
    _module("sensible", sensible),
    _module("cheat", cheating(lambda rules, state, seat: True)),
    _module("rare-cheat", cheating(lambda rules, state, seat: rules.points.get(state, seat) == 12)),
]
